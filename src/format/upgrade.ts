import { type CompiledShader, FORMAT_VERSION, type Pass, type Program, type Uniform } from './shader.ts';

const SCALARS: Record<string, Uniform['scalar']> = { i: 'int', u: 'uint', b: 'bool' };

/** Materials of one stored shader share one upgrade, and so share its programs. */
const upgrades = /* @__PURE__ */ new WeakMap<CompiledShader, CompiledShader>();

/** A shader of any stored version, in the present one. The argument is never changed. Throws if it is no shader. */
export function upgradeShader(stored: CompiledShader): CompiledShader {
  const version = stored?.version;
  const isKnown = version === 1 || version === FORMAT_VERSION;
  if (version === undefined || (isKnown && !stored.passes)) {
    throw new TypeError(
      'ripplelab: "shader" must be a compiled shader: the JSON from `ripplelab compile`, or an import through the bundler plugin',
    );
  }
  if (!isKnown) {
    throw new Error(
      `ripplelab: the shader has format version ${version}, and this release reads up to version ${FORMAT_VERSION}. Compile it again`,
    );
  }
  if (version === FORMAT_VERSION) return stored;
  const upgraded = upgrades.get(stored) ?? {
    ...stored,
    version: FORMAT_VERSION,
    colorSpace: 'gamma',
    passes: stored.passes.map(upgradePass),
  };
  upgrades.set(stored, upgraded);
  return upgraded;
}

function upgradePass(pass: Pass): Pass {
  if (pass.kind === 'grab') return pass;
  return { ...pass, variants: pass.variants.map((each) => ({ ...each, program: upgradeProgram(each.program) })) };
}

/** Version 1 has these facts only in its GLSL, so this is the one place that reads GLSL as text. */
function upgradeProgram(program: Program): Program {
  const { vertex, fragment, uniforms } = program;
  return {
    ...program,
    vertex: vertex.replace(/^uniform mat4 unity_MatrixVP?;$/gm, '#ifndef HOST_VIEW\n$&\n#endif'),
    uniforms: uniforms.map(upgradeUniform),
    writesColor: true,
    ...(/\bdiscard;/.test(fragment) && { discards: true }),
    ...(/\bgl_FragDepth\b/.test(fragment) && { writesDepth: true }),
    ...(/\bunity_(ObjectToWorld|WorldToObject)\b/.test(fragment) && { fragmentReadsObject: true }),
  };
}

function upgradeUniform(uniform: Uniform): Uniform {
  const { type } = uniform;
  const [first, rows = first] = (type.match(/\d/g) ?? []).map(Number);
  const scalar = SCALARS[type[0]];
  return { ...uniform, ...(scalar && { scalar }), ...(rows && { rows }), ...(type[0] === 'm' && { columns: first }) };
}
