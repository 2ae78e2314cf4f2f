import { chooseKeywords, findVariant } from '../../format/keywords.ts';
import type { CompiledShader, DrawPass, Variant, VariantCompiler } from '../../format/shader.ts';

/** Variants compiled on demand are shared by every material of the shader, which itself is never changed. */
const extended = /* @__PURE__ */ new WeakMap<DrawPass, Variant[]>();

export function knownVariants(pass: DrawPass): Variant[] {
  return extended.get(pass) ?? pass.variants;
}

export function resolveVariant(
  shader: CompiledShader,
  pass: DrawPass,
  wanted: ReadonlySet<string>,
  compileVariant: VariantCompiler | undefined,
): Variant {
  const variants = knownVariants(pass);
  const known = findVariant({ keywordSets: pass.keywordSets, variants }, wanted);
  if (known) return known;
  if (!compileVariant) {
    const keywords = [...chooseKeywords(pass.keywordSets, wanted)].join(', ') || 'all its keywords off';
    throw new Error(
      `ripplelab: ${shader.name} was not compiled with ${keywords}. Compile it with those keywords, or give the material "compileVariant"`,
    );
  }
  const variant = compileVariant(shader.passes.indexOf(pass), wanted);
  extended.set(pass, [...variants, variant]);
  return variant;
}
