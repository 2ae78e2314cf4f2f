import type { LeanProgram } from '../effects/effect.ts';
import * as GL from './constants.ts';

/** An attribute's location is its index here. */
export const ATTRIBUTES = ['POSITION', 'TEXCOORD0', 'NORMAL', 'TANGENT', 'COLOR'];

export interface Texture {
  handle: WebGLTexture;
  width: number;
  height: number;
  /** Present if the texture can be drawn into. */
  framebuffer?: WebGLFramebuffer;
}

/** Uniforms and samplers, by their names in the shader. */
export type Values = Record<string, number | ArrayLike<number> | Texture | undefined>;

export interface LinkedProgram {
  handle: WebGLProgram;
  /** One for each uniform and sampler. */
  setters: ((values: Values) => void)[];
}

/** The most numbers in one value: a 4×4 matrix. */
export const MAX_COMPONENTS = 16;

export function linkProgram(gl: WebGL2RenderingContext, program: LeanProgram): LinkedProgram {
  const handle = gl.createProgram();
  for (const [source, kind] of [
    [program.vertex, GL.VERTEX_SHADER],
    [program.fragment, GL.FRAGMENT_SHADER],
  ] as const) {
    const stage = gl.createShader(kind) as WebGLShader;
    gl.shaderSource(stage, source);
    gl.compileShader(stage);
    gl.attachShader(handle, stage);
    gl.deleteShader(stage);
  }
  for (const [location, semantic] of ATTRIBUTES.entries()) gl.bindAttribLocation(handle, location, `in_${semantic}`);
  gl.linkProgram(handle);
  if (!gl.getProgramParameter(handle, GL.LINK_STATUS)) throw new Error(`ripplelab: ${gl.getProgramInfoLog(handle)}`);

  const uniforms = program.uniforms.map(({ name, glslName = name, type, length = 1 }) => {
    const location = gl.getUniformLocation(handle, glslName);
    const size = type.replace(/\D+/, '') || '1';
    const isMatrix = type[0] === 'm';
    const suffix = type[0] === 'u' ? 'ui' : 'ib'.includes(type[0]) ? 'i' : 'f';
    const method = `uniform${isMatrix ? 'Matrix' : ''}${size}${suffix}v`;
    const count = length * Number(size[0]) * Number(isMatrix ? size.at(-1) : 1);
    // WebGL reads a typed array as it is, but boxes each number of any other.
    const data = new (suffix === 'f' ? Float32Array : Int32Array)(length * MAX_COMPONENTS) as Float32Array;
    // Every uniform is set for every draw, since elements share programs. What is not given is zero.
    return (values: Values): void => {
      const value = values[name] ?? 0;
      if (typeof value === 'number') data.fill(value);
      else data.fill(0).set(value as number[]);
      if (isMatrix) gl[method as 'uniformMatrix4fv'](location, false, data, 0, count);
      else gl[method as 'uniform4fv'](location, data, 0, count);
    };
  });

  gl.useProgram(handle);
  const samplers = program.samplers.map(({ name, glslName = name }, unit) => {
    gl.uniform1i(gl.getUniformLocation(handle, glslName), unit);
    return (values: Values): void => {
      gl.activeTexture(GL.TEXTURE0 + unit);
      gl.bindTexture(GL.TEXTURE_2D, (values[name] as Texture | undefined)?.handle ?? null);
    };
  });
  return { handle, setters: [...uniforms, ...samplers] };
}
