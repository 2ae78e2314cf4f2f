import type { Texture } from 'three';
import type { MaterialModel } from '../../material/model.ts';
import type { NumericValue } from '../../material/numeric-value.ts';
import { globals, globalValues } from '../globals.ts';
import { isTimeUniform, timeValues } from '../scene/clock.ts';
import type { PassLight } from '../scene/light.ts';
import { TEXTURE_UNIFORMS } from '../textures/texture-info.ts';
import { isTexture } from '../values/uniform-value.ts';
import type { View } from '../view/view.ts';
import { colorSpaceOf, type PassOwner } from './pass-owner.ts';
import { PassTextures, type TextureSlot } from './pass-textures.ts';
import { UniformBinding } from './uniform-binding.ts';
import type { UniformTable } from './uniform-table.ts';

/** If nothing is assigned, a uniform holds the scene's value, the time, a fact about a texture, or else zero. */
interface NumberSlot {
  index: number;
  name: string;
  assigned: NumericValue | undefined;
  binding: UniformBinding;
  isScene: boolean;
  isTime: boolean;
  describes: { texture: TextureSlot; suffix: string } | undefined;
}

const NO_SIZE: readonly number[] = [0, 0, 0, 0];

/** One material's values for one program. */
export class PassUniforms {
  /** In the order of the table's numbers, and then of its samplers. `undefined` stands for the scene's value. */
  readonly values: unknown[];
  readonly textures: PassTextures;

  readonly #owner: PassOwner;
  readonly #model: MaterialModel<Texture>;
  readonly #numbers: NumberSlot[];
  /** The first `#changingCount` are those that can change with no `set`, and so are filled for each view. */
  readonly #changing: NumberSlot[] = [];
  #changingCount = 0;
  // What the values were last made for.
  #viewRevision = -1;
  #valuesRevision = -1;
  #light: PassLight | undefined;
  #time: number | undefined;

  constructor(owner: PassOwner, { numbers, samplers }: UniformTable) {
    const { model } = owner;
    const colorSpace = colorSpaceOf(owner);
    this.#owner = owner;
    this.#model = model;
    this.values = [...numbers, ...samplers].map(() => undefined);
    this.textures = new PassTextures(
      model,
      colorSpace,
      samplers.map(({ sampler }) => sampler),
    );
    this.#numbers = numbers.map(({ uniform, scene }, index) => {
      const { name } = uniform;
      const [, texture, suffix] = /^(.+)_(ST|TexelSize|HDR)$/.exec(name) ?? [];
      return {
        index,
        name,
        assigned: undefined,
        binding: new UniformBinding(uniform, colorSpace, model.properties.get(name)),
        isScene: scene !== undefined,
        isTime: isTimeUniform(name),
        describes: texture && !scene ? { texture: this.textures.slotOf(texture), suffix } : undefined,
      };
    });
  }

  /** Returns false if they were already up to date. */
  refresh(view: View, light: PassLight): boolean {
    const { time } = this.#owner;
    const revision = this.#model.revision + globalValues.revision;
    const isSameView = this.#viewRevision === view.revision && this.#light === light;
    if (isSameView && this.#valuesRevision === revision && this.#time === time) return false;
    if (this.#valuesRevision !== revision) this.#reassign(view.purpose === 'screen');

    this.textures.refresh(view, light, this.values);
    for (let i = 0; i < this.#changingCount; i++) {
      const { index, name, assigned, binding, describes } = this.#changing[i];
      const fact = describes && this.#describe(describes, view, light);
      this.values[index] = binding.convert(assigned ?? fact ?? timeValues(time ?? globals.time).get(name));
    }
    this.#viewRevision = view.revision;
    this.#valuesRevision = revision;
    this.#light = light;
    this.#time = time;
    return true;
  }

  #describe({ texture, suffix }: NonNullable<NumberSlot['describes']>, view: View, light: PassLight): NumericValue {
    const found = this.textures.find(texture, view, light);
    // Unity gives a size to a property's default texture, but not to a global that was never set.
    const isUnset = !found && suffix === 'TexelSize' && !this.#model.properties.has(texture.name);
    return isUnset ? NO_SIZE : TEXTURE_UNIFORMS[suffix](found);
  }

  /** Looks each name up again, after a `set`. */
  #reassign(isBlit: boolean): void {
    this.textures.reassign(isBlit);
    this.#changingCount = 0;
    for (let i = 0; i < this.#numbers.length; i++) {
      const slot = this.#numbers[i];
      const { binding, describes } = slot;
      const found = this.#model.lookUp(slot.name);
      const assigned = isTexture(found) ? undefined : found;
      const live = assigned ?? describes?.texture.view?.uniforms[describes.suffix];
      const changes = assigned === undefined ? slot.isTime || describes !== undefined : typeof assigned === 'object';
      slot.assigned = assigned;
      if (binding.takesAsItIs(live)) this.values[i] = live;
      else if (changes) this.#changing[this.#changingCount++] = slot;
      else this.values[i] = assigned === undefined && slot.isScene ? undefined : binding.convert(assigned);
    }
  }
}
