import type { Program } from '../../format/shader.ts';
import type { Frame } from '../scene/frame.ts';
import type { Lighting } from '../scene/light.ts';
import { bindNumbers, fill, type NumberBinding } from './bindings.ts';

const byProgram = /* @__PURE__ */ new WeakMap<Program, SceneUniforms>();

/** A program's camera, light and fog uniforms. All its materials share them, so they are filled once and not by each. */
export class SceneUniforms {
  private readonly bindings: NumberBinding[];
  private seenFrame = -1;
  private seenLighting: Lighting | undefined;

  static of(program: Program, frame: Frame): SceneUniforms {
    const uniforms = byProgram.get(program) ?? new SceneUniforms(program, frame);
    byProgram.set(program, uniforms);
    return uniforms;
  }

  private constructor(program: Program, frame: Frame) {
    this.bindings = program.uniforms.filter(({ name }) => frame.supplies(name)).map((uniform) => bindNumbers(uniform));
  }

  find(name: string): NumberBinding | undefined {
    return this.bindings.find((binding) => binding.name === name);
  }

  /** Returns false if they were already up to date. */
  refresh(frame: Frame, lighting: Lighting): boolean {
    if (this.seenFrame === frame.revision && this.seenLighting === lighting) return false;
    for (let i = 0; i < this.bindings.length; i++) {
      const binding = this.bindings[i];
      fill(binding, lighting.values.get(binding.name) ?? frame.value(binding.name));
    }
    this.seenFrame = frame.revision;
    this.seenLighting = lighting;
    return true;
  }
}
