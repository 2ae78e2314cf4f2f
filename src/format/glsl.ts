// What the WebGL hosts share in running a program's GLSL. None of it reads the text.
import type { Uniform } from './shader.ts';

export const GLSL_VERSION = '#version 300 es';

/** A stage without its `#version` line. */
export function withoutVersion(stage: string): string {
  return stage.slice(GLSL_VERSION.length);
}

/** A stage whose `main` has become `host_shaderMain`, for a host to put its own code around. */
export function withMainRenamed(stage: string): string {
  return `#define main host_shaderMain${withoutVersion(stage)}\n#undef main`;
}

/** Uploads to the program that is in use. `data` has the uniform's size. */
export function uniformUploader(
  gl: WebGL2RenderingContext,
  { scalar, rows = 1, columns }: Uniform,
): (location: WebGLUniformLocation | null, data: Float32Array | Int32Array | Uint32Array) => void {
  if (columns) {
    const method = `uniformMatrix${columns}${rows === columns ? '' : `x${rows}`}fv` as 'uniformMatrix4fv';
    return (location, data) => gl[method](location, false, data as Float32Array);
  }
  const method = `uniform${rows}${scalar === 'uint' ? 'ui' : scalar ? 'i' : 'f'}v` as 'uniform4fv';
  return (location, data) => gl[method](location, data as Float32Array);
}
