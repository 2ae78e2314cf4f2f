// Uniforms of every type, for programs that list their own. A page with only `ripples` never downloads this.
import type { LeanProgram } from '../effects/effect.ts';
import type { Sampler, Uniform } from '../format/shader.ts';
import { type Drawable, type Setter, samplerSetter } from './program.ts';

export interface DeclaredProgram extends LeanProgram {
  uniforms: Uniform[];
  samplers: Pick<Sampler, 'name' | 'glslName'>[];
}

/** The most numbers in one value: a 4×4 matrix. */
export const MAX_COMPONENTS = 16;

/** Devices know a linked program by its identity. */
const drawables = /* @__PURE__ */ new WeakMap<DeclaredProgram, Drawable>();

export function toDrawable(program: DeclaredProgram): Drawable {
  const { vertex, fragment, uniforms, samplers } = program;
  const drawable = drawables.get(program) ?? {
    vertex,
    fragment,
    findSetters: (gl, handle) => [
      ...uniforms.map((uniform) => uniformSetter(gl, handle, uniform)),
      ...samplers.map(({ name, glslName = name }, unit) =>
        samplerSetter(gl, gl.getUniformLocation(handle, glslName), name, unit),
      ),
    ],
  };
  drawables.set(program, drawable);
  return drawable;
}

function uniformSetter(gl: WebGL2RenderingContext, handle: WebGLProgram, uniform: Uniform): Setter {
  const { name, glslName = name, type, length = 1 } = uniform;
  const location = gl.getUniformLocation(handle, glslName);
  const size = type.replace(/\D+/, '') || '1';
  const isMatrix = type[0] === 'm';
  const suffix = type[0] === 'u' ? 'ui' : 'ib'.includes(type[0]) ? 'i' : 'f';
  const method = `uniform${isMatrix ? 'Matrix' : ''}${size}${suffix}v`;
  const count = length * Number(size[0]) * Number(isMatrix ? size.at(-1) : 1);
  // WebGL reads a typed array as it is, but boxes each number of any other.
  const data = new (suffix === 'f' ? Float32Array : Int32Array)(length * MAX_COMPONENTS) as Float32Array;
  // What is not given is zero.
  return (values) => {
    const value = values[name] ?? 0;
    if (typeof value === 'number') data.fill(value);
    else data.fill(0).set(value as number[]);
    if (isMatrix) gl[method as 'uniformMatrix4fv'](location, false, data, 0, count);
    else gl[method as 'uniform4fv'](location, data, 0, count);
  };
}
