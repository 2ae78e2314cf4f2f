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
  /** What a map was uploaded from. */
  source?: object;
}

/** Uniforms and samplers, by their names in the shader. */
export type Values = Record<string, number | ArrayLike<number> | Texture | undefined>;

/** Sends one uniform or sampler. All are sent for every draw, since elements share programs. */
export type Setter = (values: Values) => void;

export interface Drawable extends LeanProgram {
  /** Needed unless every uniform is a sampler, a float or a vector of floats, under its name in the shader. */
  findSetters?(gl: WebGL2RenderingContext, handle: WebGLProgram): Setter[];
}

export interface LinkedProgram {
  handle: WebGLProgram;
  setters: Setter[];
}

export function linkProgram(gl: WebGL2RenderingContext, program: Drawable): LinkedProgram {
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
  gl.useProgram(handle);
  return { handle, setters: (program.findSetters ?? findPlainSetters)(gl, handle) };
}

function findPlainSetters(gl: WebGL2RenderingContext, handle: WebGLProgram): Setter[] {
  return Array.from({ length: gl.getProgramParameter(handle, GL.ACTIVE_UNIFORMS) }, (_, index) => {
    const { name, type } = gl.getActiveUniform(handle, index) as WebGLActiveInfo;
    const location = gl.getUniformLocation(handle, name);
    if (type === GL.SAMPLER_2D) return samplerSetter(gl, location, name, index);
    if (type === GL.FLOAT) return (values) => gl.uniform1f(location, values[name] as number);
    const size = type - GL.FLOAT_VEC2 + 2;
    const method = `uniform${size}fv` as 'uniform4fv';
    return (values) => gl[method](location, values[name] as Float32Array, 0, size);
  });
}

/** The program must be in use. */
export function samplerSetter(
  gl: WebGL2RenderingContext,
  location: WebGLUniformLocation | null,
  name: string,
  unit: number,
): Setter {
  gl.uniform1i(location, unit);
  return (values) => {
    gl.activeTexture(GL.TEXTURE0 + unit);
    gl.bindTexture(GL.TEXTURE_2D, (values[name] as Texture | undefined)?.handle ?? null);
  };
}
