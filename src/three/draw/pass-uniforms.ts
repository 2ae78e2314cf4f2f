import type { DepthTexture, IUniform, Texture } from 'three';
import type { DefaultTexture, Program, Sampler } from '../../format/shader.ts';
import { globals } from '../globals.ts';
import type { UnityMaterial } from '../material.ts';
import { isTimeUniform, timeValues } from '../scene/clock.ts';
import type { Frame } from '../scene/frame.ts';
import type { Lighting } from '../scene/light.ts';
import { TEXTURE_FACTS } from '../textures/texture-facts.ts';
import { TextureView } from '../textures/texture-view.ts';
import { globalSettings } from '../values/settings.ts';
import { isTexture, type NumericValue, type UniformValue } from '../values/uniform-value.ts';
import { bindNumbers, fill, isOblong, lend, type NumberBinding, register } from './bindings.ts';
import { SceneUniforms } from './scene-uniforms.ts';

/** A name that a program reads, and what the material or the globals give it. */
interface Slot<Value> {
  name: string;
  assigned: Value | undefined;
}

/** What a uniform holds if nothing is assigned: the scene's value, the time, a fact about a texture, or else zero. */
interface NumberSlot extends Slot<NumericValue> {
  own: NumberBinding;
  scene: NumberBinding | undefined;
  isTime: boolean;
  describes: { texture: NamedTexture; suffix: string } | undefined;
}

interface NamedTexture extends Slot<Texture> {
  /** Of the assigned texture. */
  view: TextureView | undefined;
}

export interface TextureSlot extends NamedTexture {
  sampler: Sampler;
  fallback: DefaultTexture;
  cell: IUniform<Texture | null>;
}

/** The wrapper works these out from three.js's model matrix. */
const DERIVED = ['unity_ObjectToWorld', 'unity_WorldToObject'];

/** The uniforms of one program of one material. */
export class PassUniforms {
  /** The table that three.js uploads. */
  readonly cells: Record<string, IUniform>;
  readonly textures: TextureSlot[];
  /** The names in `cells` that hold numbers, and in step with them, their cells of the moment. */
  readonly numberNames: string[];
  readonly numberCells: IUniform[] = [];
  readonly oblongs: NumberBinding[] = [];
  /** Whether a sampler must be read in another way than its texture says. */
  overridesSamplers = false;

  private readonly owner: UnityMaterial;
  private readonly scene: SceneUniforms;
  private readonly numbers: NumberSlot[] = [];
  /** Those of them that can change with no `set`, and so are filled each frame. */
  private readonly changing: NumberSlot[] = [];
  private changingCount = 0;
  /** The textures that are sampled, and those that are only described. */
  private readonly named: NamedTexture[] = [];
  /** The first `viewCount` are those of `named`. */
  private readonly views: TextureView[] = [];
  private viewCount = 0;
  /** The sum of the views' revisions when the samplers were last filled. */
  private seenViews = -1;
  private hasOnlyViews = false;
  /** Whether this draws blits, whose picture takes the place of an assigned texture. */
  private readonly isScreen: boolean;

  constructor(owner: UnityMaterial, program: Program, frame: Frame, cells: Record<string, IUniform>) {
    const { properties } = owner.draw;
    this.owner = owner;
    this.isScreen = frame.purpose === 'screen';
    this.cells = cells;
    this.scene = SceneUniforms.of(program, frame);
    for (const uniform of program.uniforms) {
      const { name } = uniform;
      if (DERIVED.includes(name)) continue;
      const own = bindNumbers(uniform, properties.get(name)?.type === 'color');
      const [, texture, suffix] = /^(.+)_(ST|TexelSize|HDR)$/.exec(name) ?? [];
      const describes = texture
        ? { texture: { name: texture, assigned: undefined, view: undefined }, suffix }
        : undefined;
      const scene = this.scene.find(name);
      this.numbers.push({ name, assigned: undefined, own, scene, isTime: isTimeUniform(name), describes });
      if (describes) this.named.push(describes.texture);
      if (isOblong(own)) this.oblongs.push(own);
      else register(this.cells, own.glslName, own.cell);
    }
    this.numberNames = Object.keys(cells);
    this.textures = program.samplers.map((sampler) => {
      const { name, glslName = name } = sampler;
      const property = properties.get(name);
      const cell = { value: null };
      register(this.cells, glslName, cell);
      const fallback = property?.type === 'texture' ? property.default : 'gray';
      return { name, assigned: undefined, view: undefined, sampler, fallback, cell };
    });
    this.named.push(...this.textures);
  }

  /** Looks each name up again, after a `set`. */
  reassign(): void {
    this.viewCount = 0;
    for (let i = 0; i < this.named.length; i++) {
      const slot = this.named[i];
      const value = this.lookUp(slot.name);
      slot.assigned = isTexture(value) ? value : undefined;
      slot.view = slot.assigned && !this.isScreen ? TextureView.of(slot.assigned) : undefined;
      if (slot.view) this.views[this.viewCount++] = slot.view;
    }
    this.hasOnlyViews = this.viewCount === this.named.length;
    this.seenViews = -1;
    this.changingCount = 0;
    for (let i = 0; i < this.numbers.length; i++) {
      const slot = this.numbers[i];
      const value = this.lookUp(slot.name);
      slot.assigned = isTexture(value) ? undefined : value;
      if (slot.scene) this.cells[slot.own.glslName] = slot.assigned === undefined ? slot.scene.cell : slot.own.cell;
      if (lend(slot.own, slot.assigned ?? slot.describes?.texture.view?.facts[slot.describes.suffix])) continue;
      const follows = slot.assigned === undefined && !slot.scene && (slot.isTime || slot.describes);
      if (follows || typeof slot.assigned === 'object') this.changing[this.changingCount++] = slot;
      else fill(slot.own, slot.assigned);
    }
    for (let i = 0; i < this.numberNames.length; i++) this.numberCells[i] = this.cells[this.numberNames[i]];
  }

  refreshScene(frame: Frame, lighting: Lighting): boolean {
    return this.scene.refresh(frame, lighting);
  }

  refreshOwn(frame: Frame, lighting: Lighting): void {
    if (!this.hasOnlyViews) this.makeSceneTextures(frame, lighting);
    let revisions = 0;
    for (let i = 0; i < this.viewCount; i++) revisions += this.views[i].refresh(frame);
    if (!this.hasOnlyViews || revisions !== this.seenViews) this.fillSamplers(frame, lighting);
    this.seenViews = revisions;
    for (let i = 0; i < this.changingCount; i++) {
      const { name, assigned, own, isTime, describes } = this.changing[i];
      if (assigned !== undefined) fill(own, assigned);
      else if (isTime) fill(own, timeValues(this.owner.time ?? globals.time).get(name));
      else if (describes) fill(own, TEXTURE_FACTS[describes.suffix](findTexture(describes.texture, frame, lighting)));
    }
  }

  /** Finding a texture can draw the depth of the whole scene, with this very program. So it comes before any filling. */
  private makeSceneTextures(frame: Frame, lighting: Lighting): void {
    const { textures } = this;
    for (let i = 0; i < textures.length; i++) if (!textures[i].assigned) findTexture(textures[i], frame, lighting);
  }

  private fillSamplers(frame: Frame, lighting: Lighting): void {
    const { textures } = this;
    this.overridesSamplers = false;
    for (let i = 0; i < textures.length; i++) {
      const { sampler, cell, fallback, view } = textures[i];
      const readable = view ? view.readable : findReadable(textures[i], frame, lighting);
      cell.value = readable ?? frame.host.defaults.get(sampler, fallback);
      const compares = Boolean((cell.value as DepthTexture).compareFunction);
      if (sampler.state || Boolean(sampler.shadow) !== compares) this.overridesSamplers = true;
    }
  }

  /** As in Unity, a global never reaches a property. */
  private lookUp(name: string): UniformValue | undefined {
    const { settings, draw } = this.owner;
    return settings.values.get(name) ?? (draw.properties.has(name) ? undefined : globalSettings.values.get(name));
  }
}

function findReadable(slot: Slot<Texture>, frame: Frame, lighting: Lighting): Texture | undefined {
  const found = findTexture(slot, frame, lighting);
  return found && found !== frame.source ? frame.host.textures.readable(found, frame) : found;
}

function findTexture({ name, assigned }: Slot<Texture>, frame: Frame, lighting: Lighting): Texture | undefined {
  return frame.imposed(name) ?? assigned ?? lighting.textures.get(name) ?? frame.texture(name);
}
