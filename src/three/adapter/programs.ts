// three.js's records of linked programs, which it keeps in `renderer.properties`.
import type { Material, WebGLRenderer } from 'three';
import { unsupportedThree } from './requirements.ts';

interface ActiveUniform {
  addr: WebGLUniformLocation;
  /** For a sampler, the texture unit that it was last given. */
  cache: number[];
}

interface LinkedProgram {
  getUniforms(): { map: Record<string, ActiveUniform | undefined> };
  isReady(): boolean;
}

function recordOf(renderer: WebGLRenderer, material: Material): { currentProgram?: LinkedProgram } {
  return renderer.properties.get(material) as { currentProgram?: LinkedProgram };
}

function activeUniform(renderer: WebGLRenderer, material: Material, glslName: string): ActiveUniform | undefined {
  const uniforms = recordOf(renderer, material).currentProgram?.getUniforms?.().map;
  if (!uniforms) throw unsupportedThree("table of a program's uniforms");
  return uniforms[glslName];
}

/** To upload a matrix that is not square, which three.js cannot. Undefined if the driver found it unused. */
export function uniformLocation(
  renderer: WebGLRenderer,
  bound: Material,
  glslName: string,
): WebGLUniformLocation | undefined {
  return activeUniform(renderer, bound, glslName)?.addr;
}

/** To bind a sampler object, which three.js has none of. */
export function textureUnit(renderer: WebGLRenderer, bound: Material, glslName: string): number | undefined {
  return activeUniform(renderer, bound, glslName)?.cache[0];
}

/** A composer tells a pass nothing of the one before it, but that one's program is still in use. */
export function programInUse(renderer: WebGLRenderer): { name: string } | undefined {
  const gl = renderer.getContext();
  const current = gl.getParameter(gl.CURRENT_PROGRAM);
  const programs = renderer.info.programs ?? [];
  for (let i = 0; i < programs.length; i++) if (programs[i].program === current) return programs[i];
  return undefined;
}

/** Makes `compileAsync` wait for `others` as well, as it asks only the program of the material itself. */
export function awaitPrograms(renderer: WebGLRenderer, material: Material, others: readonly Material[]): void {
  const record = recordOf(renderer, material);
  const areReady = (): boolean => others.every((other) => recordOf(renderer, other).currentProgram?.isReady() ?? true);
  let current = record.currentProgram;
  Object.defineProperty(record, 'currentProgram', {
    configurable: true,
    get: () => current,
    set(program: LinkedProgram) {
      current = Object.assign(Object.create(program), { isReady: () => program.isReady() && areReady() });
    },
  });
}
