import type { ColorSpace, Program } from '../../format/shader.ts';
import type { PassLight } from '../scene/light.ts';
import type { View } from '../view/view.ts';
import { UniformBinding } from './uniform-binding.ts';

const byProgram = /* @__PURE__ */ new WeakMap<Program, SceneUniforms>();

/** Every view has the same. */
let suppliedNames: ReadonlySet<string> | undefined;

export function sceneUniformsOf(program: Program, colorSpace: ColorSpace, view: View): SceneUniforms {
  suppliedNames ??= new Set(view.names);
  const uniforms = byProgram.get(program) ?? new SceneUniforms(program, colorSpace, suppliedNames);
  byProgram.set(program, uniforms);
  return uniforms;
}

/** A program's camera, light and fog uniforms. All its materials share them, so they are filled once and not by each. */
export class SceneUniforms {
  readonly #bindings: UniformBinding[];
  readonly #colorSpace: ColorSpace;
  #seenRevision = -1;
  #seenLight: PassLight | undefined;

  constructor({ uniforms }: Program, colorSpace: ColorSpace, supplied: ReadonlySet<string>) {
    this.#colorSpace = colorSpace;
    this.#bindings = uniforms
      .filter(({ name }) => supplied.has(name))
      .map((each) => new UniformBinding(each, colorSpace));
  }

  find(name: string): UniformBinding | undefined {
    return this.#bindings.find(({ uniform }) => uniform.name === name);
  }

  /** Returns false if they were already up to date. */
  refresh(view: View, light: PassLight): boolean {
    if (this.#seenRevision === view.revision && this.#seenLight === light) return false;
    for (let i = 0; i < this.#bindings.length; i++) {
      const binding = this.#bindings[i];
      const { name } = binding.uniform;
      binding.fill(light.values.get(name) ?? view.value(name, this.#colorSpace));
    }
    this.#seenRevision = view.revision;
    this.#seenLight = light;
    return true;
  }
}
