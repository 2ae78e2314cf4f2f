import { drawPasses } from '../format/inputs.ts';
import { chooseKeywords, findVariant } from '../format/keywords.ts';
import type {
  CompiledShader,
  DrawPass,
  Program,
  Property,
  TextureDimension,
  Variant,
  VariantCompiler,
} from '../format/shader.ts';

/** What a name accepts: numbers, or a texture of one dimension. */
export type NameKind = 'numbers' | TextureDimension;

const interfaces = /* @__PURE__ */ new WeakMap<CompiledShader, ShaderInterface>();

/** A shader's names and variants, shared by all its materials. Both grow as variants are compiled on demand. */
export class ShaderInterface {
  readonly properties: ReadonlyMap<string, Property>;
  readonly kinds = new Map<string, NameKind>();

  readonly #shader: CompiledShader;
  readonly #variants = new Map<DrawPass, Variant[]>();

  static of(shader: CompiledShader): ShaderInterface {
    const known = interfaces.get(shader) ?? new ShaderInterface(shader);
    interfaces.set(shader, known);
    return known;
  }

  private constructor(shader: CompiledShader) {
    this.#shader = shader;
    this.properties = new Map(shader.properties.map((property) => [property.name, property]));
    for (const property of shader.properties) {
      this.#addName(property.name, property.type === 'texture' ? property.dimension : 'numbers');
    }
    for (const { variants } of drawPasses(shader)) for (const { program } of variants) this.#addNames(program);
  }

  /** Throws if the combination was not compiled, and there is no compiler. */
  variantOf(pass: DrawPass, wanted: ReadonlySet<string>, compileVariant: VariantCompiler | undefined): Variant {
    const { keywordSets } = pass;
    const variants = this.#variants.get(pass) ?? pass.variants;
    const known = findVariant({ keywordSets, variants }, wanted);
    if (known) return known;
    if (!compileVariant) {
      const keywords = [...chooseKeywords(keywordSets, wanted)].join(', ') || 'all its keywords off';
      throw new Error(
        `ripplelab: ${this.#shader.name} was not compiled with ${keywords}. Compile it with those keywords, or give a UnityMaterial "compileVariant"`,
      );
    }
    const variant = compileVariant(this.#shader.passes.indexOf(pass), wanted);
    this.#variants.set(pass, [...variants, variant]);
    this.#addNames(variant.program);
    return variant;
  }

  #addNames({ uniforms, samplers }: Program): void {
    for (const { name } of uniforms) this.#addName(name, 'numbers');
    for (const { name, dimension } of samplers) this.#addName(name, dimension);
  }

  #addName(name: string, kind: NameKind): void {
    this.kinds.set(name, kind);
    if (kind !== 'numbers') this.kinds.set(`${name}_ST`, 'numbers');
  }
}
