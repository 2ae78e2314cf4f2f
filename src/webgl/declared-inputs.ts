// Uniforms of every type, for programs that list their own. A page with only `ripples` never downloads this.
import type { LeanProgram } from '../effects/effect.ts';
import { uniformUploader } from '../format/glsl.ts';
import type { Sampler, Uniform } from '../format/shader.ts';
import { createUniformData } from '../material/uniform-data.ts';
import { type Drawable, type Setter, samplerSetter } from './program.ts';

export interface DeclaredProgram extends LeanProgram {
  uniforms: Uniform[];
  samplers: Pick<Sampler, 'name' | 'glslName'>[];
}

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
  const { name, glslName = name } = uniform;
  const location = gl.getUniformLocation(handle, glslName);
  const upload = uniformUploader(gl, uniform);
  const data = createUniformData(uniform);
  // What is too long is cut, and what is not given is zero.
  return (values) => {
    const value = (values[name] ?? 0) as number | ArrayLike<number>;
    for (let i = 0; i < data.length; i++) data[i] = typeof value === 'number' ? value : (value[i] ?? 0);
    upload(location, data);
  };
}
