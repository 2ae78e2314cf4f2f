import type { Texture } from 'three';
import type { ColorSpace, DefaultTexture, Sampler } from '../../format/shader.ts';
import { defaultTextureOf } from '../../material/default-textures.ts';
import type { MaterialModel } from '../../material/model.ts';
import type { PassLight } from '../scene/light.ts';
import { needsSamplerObject } from '../textures/samplers.ts';
import { type TextureView, textureViewOf } from '../textures/texture-view.ts';
import { isTexture } from '../values/uniform-value.ts';
import type { View } from '../view/view.ts';

/** A texture name that a program samples, or has a uniform such as `_ST` for. */
export interface TextureSlot {
  name: string;
  /** By the material or the globals. */
  assigned: Texture | undefined;
  /** Of the assigned texture. A blit has none, as its picture may take the texture's place. */
  view: TextureView | undefined;
}

interface SamplerSlot extends TextureSlot {
  sampler: Sampler;
  fallback: DefaultTexture;
}

/** The textures of one program of one material. */
export class PassTextures {
  needsSamplerObjects = false;

  readonly #model: MaterialModel<Texture>;
  readonly #colorSpace: ColorSpace;
  readonly #samplers: SamplerSlot[];
  readonly #slots: TextureSlot[];
  /** The first `#viewCount` are those of the slots. */
  readonly #views: TextureView[];
  #viewCount = 0;
  /** The sum of the views' revisions when the samplers were last filled. */
  #seenViews = -1;
  #hasOnlyViews = false;

  constructor(model: MaterialModel<Texture>, colorSpace: ColorSpace, samplers: readonly Sampler[]) {
    this.#model = model;
    this.#colorSpace = colorSpace;
    this.#samplers = samplers.map((sampler) => {
      const fallback = defaultTextureOf(model.properties.get(sampler.name));
      return { name: sampler.name, assigned: undefined, view: undefined, sampler, fallback };
    });
    this.#slots = [...this.#samplers];
    this.#views = new Array(samplers.length);
  }

  slotOf(name: string): TextureSlot {
    const known = this.#slots.find((slot) => slot.name === name);
    if (known) return known;
    const slot = { name, assigned: undefined, view: undefined };
    this.#slots.push(slot);
    return slot;
  }

  /** Looks each name up again, after a `set`. */
  reassign(isBlit: boolean): void {
    this.#viewCount = 0;
    this.#seenViews = -1;
    for (let i = 0; i < this.#slots.length; i++) {
      const slot = this.#slots[i];
      const value = this.#model.lookUp(slot.name);
      slot.assigned = isTexture(value) ? value : undefined;
      slot.view = slot.assigned && !isBlit ? textureViewOf(slot.assigned, this.#colorSpace) : undefined;
      if (slot.view) this.#views[this.#viewCount++] = slot.view;
    }
    this.#hasOnlyViews = this.#viewCount === this.#slots.length;
  }

  /** Writes what each sampler reads to the end of `values`. */
  refresh(view: View, light: PassLight, values: unknown[]): void {
    const views = this.#views;
    // Finding a texture can draw the depth of the whole scene, with this very program. So it comes before any filling.
    if (!this.#hasOnlyViews) for (let i = 0; i < this.#samplers.length; i++) this.find(this.#samplers[i], view, light);

    const converter = view.context.converters[this.#colorSpace];
    let revisions = 0;
    for (let i = 0; i < this.#viewCount; i++) revisions += views[i].refresh(converter, view.serial);
    if (this.#hasOnlyViews && revisions === this.#seenViews) return;
    this.#seenViews = revisions;
    this.needsSamplerObjects = false;
    for (let i = 0; i < this.#samplers.length; i++) {
      const slot = this.#samplers[i];
      const found = this.find(slot, view, light);
      const isAssigned = found !== undefined && found === slot.assigned && found !== view.textures.source;
      const readable = slot.view ? slot.view.readable : isAssigned ? converter.readable(found, view.serial) : found;
      const texture = readable ?? view.context.defaults.get(slot.sampler, slot.fallback, this.#colorSpace);
      values[values.length - this.#samplers.length + i] = texture;
      this.needsSamplerObjects ||= needsSamplerObject(slot.sampler, texture);
    }
  }

  find({ name, assigned }: TextureSlot, view: View, light: PassLight): Texture | undefined {
    return view.textures.imposed(name) ?? assigned ?? light.textures.get(name) ?? view.texture(name, this.#colorSpace);
  }
}
