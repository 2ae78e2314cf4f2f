import type { IUniform, Texture } from 'three';
import type { ColorSpace, Program, Uniform } from '../../format/shader.ts';
import type { PassLight } from '../scene/light.ts';
import type { BoundSampler } from '../textures/samplers.ts';
import { toneMappingOf } from '../values/features.ts';
import { MAPPED_FOG, type View } from '../view/view.ts';
import { UniformBinding } from './uniform-binding.ts';

/** three.js skips a cell whose `needsUpdate` is false. */
type Cell = IUniform & { needsUpdate?: boolean };

export interface NumberCell {
  uniform: Uniform;
  cell: Cell;
  /** Present if the view has a value for it. */
  scene: UniformBinding | undefined;
  sceneValue: unknown;
}

/** transform.glsl works these out from three.js's model matrix. */
const DERIVED = ['unity_ObjectToWorld', 'unity_WorldToObject'];

/** The uniforms that a view supplies. Every view has the same. */
let suppliedNames: ReadonlySet<string> | undefined;

/** The cells through which three.js uploads one program's uniforms. The scene's values are kept here for all materials. */
export class UniformTable {
  readonly numbers: NumberCell[];
  readonly samplers: BoundSampler[];
  /** Matrices that are not square, which three.js cannot upload. */
  readonly oblongs: NumberCell[];

  readonly #colorSpace: ColorSpace;
  #viewRevision = -1;
  #light: PassLight | undefined;

  /** Adds its cells to `cells`. */
  constructor(program: Program, colorSpace: ColorSpace, features: number, view: View, cells: Record<string, IUniform>) {
    suppliedNames ??= new Set(view.names);
    const isSupplied = (name: string): boolean =>
      name === MAPPED_FOG ? toneMappingOf(features) !== 0 : suppliedNames?.has(name) === true;
    this.#colorSpace = colorSpace;
    this.numbers = program.uniforms
      .filter(({ name }) => !DERIVED.includes(name))
      .map((uniform) => ({
        uniform,
        cell: { value: undefined, needsUpdate: true },
        scene: isSupplied(uniform.name) ? new UniformBinding(uniform, colorSpace) : undefined,
        sceneValue: undefined,
      }));
    this.samplers = program.samplers.map((sampler) => ({ sampler, cell: { value: null } }));
    this.oblongs = this.numbers.filter(({ uniform }) => uniform.columns && uniform.columns !== uniform.rows);
    for (const number of this.numbers) {
      if (!this.oblongs.includes(number)) register(cells, number.uniform.glslName ?? number.uniform.name, number.cell);
    }
    for (const { sampler, cell } of this.samplers) register(cells, sampler.glslName ?? sampler.name, cell);
  }

  /** Returns false if the scene's values were already up to date. */
  refreshScene(view: View, light: PassLight): boolean {
    if (this.#viewRevision === view.revision && this.#light === light) return false;
    for (let i = 0; i < this.numbers.length; i++) {
      const number = this.numbers[i];
      const { name } = number.uniform;
      if (number.scene)
        number.sceneValue = number.scene.convert(light.values.get(name) ?? view.value(name, this.#colorSpace));
    }
    this.#viewRevision = view.revision;
    this.#light = light;
    return true;
  }

  /**
   * Takes one material's values, where `undefined` stands for the scene's. If `hasScene`, the program still holds the
   * scene's values from the last load.
   */
  load(values: readonly unknown[], hasScene: boolean): void {
    const { numbers, samplers } = this;
    for (let i = 0; i < numbers.length; i++) {
      const { cell, sceneValue } = numbers[i];
      const own = values[i];
      cell.needsUpdate = own !== undefined || !hasScene || cell.value !== sceneValue;
      cell.value = own ?? sceneValue;
    }
    for (let i = 0; i < samplers.length; i++) samplers[i].cell.value = values[numbers.length + i] as Texture;
  }
}

/** three.js takes `lights[1].color` as nested objects under the cell of `lights`. */
function register(cells: Record<string, IUniform>, glslName: string, cell: IUniform): void {
  const [root, ...path] = glslName.split(/[.[\]]+/).filter(Boolean);
  const member = path.pop();
  if (member === undefined) {
    cells[root] = cell;
    return;
  }
  cells[root] ??= { value: {} };
  let parent = cells[root].value;
  for (const key of path) {
    parent[key] ??= {};
    parent = parent[key];
  }
  Object.defineProperty(parent, member, { get: () => cell.value });
}
