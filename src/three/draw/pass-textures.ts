import type { IUniform, Texture } from 'three';
import type { ColorSpace, DefaultTexture, Program } from '../../format/shader.ts';
import { defaultTextureOf } from '../../material/default-textures.ts';
import type { MaterialModel } from '../../material/model.ts';
import type { PassLight } from '../scene/light.ts';
import { type BoundSampler, needsSamplerObject } from '../textures/samplers.ts';
import { type TextureView, textureViewOf } from '../textures/texture-view.ts';
import { isTexture } from '../values/uniform-value.ts';
import type { View } from '../view/view.ts';
import { registerCell } from './uniform-binding.ts';

/** A texture name that a program samples, or has a uniform such as `_ST` for. */
export interface TextureSlot {
  name: string;
  /** By the material or the globals. */
  assigned: Texture | undefined;
  /** Of the assigned texture. A blit has none, as its picture may take the texture's place. */
  view: TextureView | undefined;
}

interface SamplerSlot extends TextureSlot, BoundSampler {
  fallback: DefaultTexture;
}

/** The textures of one program of one material. */
export class PassTextures {
  readonly samplers: SamplerSlot[];
  needsSamplerObjects = false;

  readonly #model: MaterialModel<Texture>;
  readonly #colorSpace: ColorSpace;
  readonly #slots: TextureSlot[];
  /** The sum of the views' revisions when the samplers were last filled. */
  #seenViews = -1;
  #hasOnlyViews = false;

  constructor(
    model: MaterialModel<Texture>,
    colorSpace: ColorSpace,
    program: Program,
    cells: Record<string, IUniform>,
  ) {
    this.#model = model;
    this.#colorSpace = colorSpace;
    this.samplers = program.samplers.map((sampler) => {
      const { name, glslName = name } = sampler;
      const cell = { value: null };
      registerCell(cells, glslName, cell);
      const fallback = defaultTextureOf(model.properties.get(name));
      return { name, assigned: undefined, view: undefined, sampler, cell, fallback };
    });
    this.#slots = [...this.samplers];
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
    this.#hasOnlyViews = true;
    this.#seenViews = -1;
    for (let i = 0; i < this.#slots.length; i++) {
      const slot = this.#slots[i];
      const value = this.#model.lookUp(slot.name);
      slot.assigned = isTexture(value) ? value : undefined;
      slot.view = slot.assigned && !isBlit ? textureViewOf(slot.assigned, this.#colorSpace) : undefined;
      if (!slot.view) this.#hasOnlyViews = false;
    }
  }

  refresh(view: View, light: PassLight): void {
    const { samplers } = this;
    const slots = this.#slots;
    // Finding a texture can draw the depth of the whole scene, with this very program. So it comes before any filling.
    for (let i = 0; i < samplers.length && !this.#hasOnlyViews; i++) this.find(samplers[i], view, light);

    const converter = view.context.converters[this.#colorSpace];
    let revisions = 0;
    for (let i = 0; i < slots.length; i++) revisions += slots[i].view?.refresh(converter, view.serial) ?? 0;
    if (this.#hasOnlyViews && revisions === this.#seenViews) return;
    this.#seenViews = revisions;
    this.needsSamplerObjects = false;
    for (let i = 0; i < samplers.length; i++) {
      const slot = samplers[i];
      const found = this.find(slot, view, light);
      const isAssigned = found !== undefined && found === slot.assigned && found !== view.textures.source;
      const readable = slot.view ? slot.view.readable : isAssigned ? converter.readable(found, view.serial) : found;
      slot.cell.value = readable ?? view.context.defaults.get(slot.sampler, slot.fallback, this.#colorSpace);
      this.needsSamplerObjects ||= needsSamplerObject(slot);
    }
  }

  find({ name, assigned }: TextureSlot, view: View, light: PassLight): Texture | undefined {
    return view.textures.imposed(name) ?? assigned ?? light.textures.get(name) ?? view.texture(name, this.#colorSpace);
  }
}
