import { type CompiledShader, FORMAT_VERSION } from '../format/shader.ts';

/** Throws unless `value` is a compiled shader in the format that this release reads. */
export function assertShader(value: unknown): asserts value is CompiledShader {
  const shader = value as Partial<CompiledShader> | null | undefined;
  if (shader?.version === undefined || (shader.version === FORMAT_VERSION && !shader.passes)) {
    throw new TypeError(
      'ripplelab: "shader" must be a compiled shader: the JSON from `ripplelab compile`, or an import through the bundler plugin',
    );
  }
  if (shader.version !== FORMAT_VERSION) {
    throw new Error(
      `ripplelab: the shader has format version ${shader.version}, and this release reads version ${FORMAT_VERSION}. Compile it again`,
    );
  }
}
