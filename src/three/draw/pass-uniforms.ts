import type { IUniform } from 'three';
import type { Program } from '../../format/shader.ts';
import type { NumericValue } from '../../material/numeric-value.ts';
import { globals } from '../globals.ts';
import { isTimeUniform, timeValues } from '../scene/clock.ts';
import type { PassLight } from '../scene/light.ts';
import { TEXTURE_UNIFORMS } from '../textures/texture-info.ts';
import { toneMappingOf } from '../values/features.ts';
import { isTexture } from '../values/uniform-value.ts';
import { MAPPED_FOG, type View } from '../view/view.ts';
import { colorSpaceOf, type PassOwner } from './pass-owner.ts';
import { PassTextures, type TextureSlot } from './pass-textures.ts';
import { type SceneUniforms, sceneUniformsOf } from './scene-uniforms.ts';
import { registerCell, UniformBinding } from './uniform-binding.ts';

/** If nothing is assigned, a uniform holds the scene's value, the time, a fact about a texture, or else zero. */
interface NumberSlot {
  name: string;
  assigned: NumericValue | undefined;
  own: UniformBinding;
  scene: UniformBinding | undefined;
  isTime: boolean;
  describes: { texture: TextureSlot; suffix: string } | undefined;
}

/** transform.glsl works these out from three.js's model matrix. */
const DERIVED = ['unity_ObjectToWorld', 'unity_WorldToObject'];

/** The uniforms of one program of one material. */
export class PassUniforms {
  readonly textures: PassTextures;
  readonly scene: SceneUniforms;
  readonly oblongs: UniformBinding[] = [];

  readonly #owner: PassOwner;
  /** The table that three.js uploads. */
  readonly #cells: Record<string, IUniform>;
  readonly #numbers: NumberSlot[] = [];
  /** The first `#changingCount` are those that can change with no `set`, and so are filled for each view. */
  readonly #changing: NumberSlot[] = [];
  #changingCount = 0;

  constructor(owner: PassOwner, program: Program, features: number, view: View, cells: Record<string, IUniform>) {
    const { model } = owner;
    const colorSpace = colorSpaceOf(owner);
    this.#owner = owner;
    this.#cells = cells;
    this.textures = new PassTextures(model, colorSpace, program, cells);
    this.scene = sceneUniformsOf(program, colorSpace, view);
    for (const uniform of program.uniforms) {
      const { name } = uniform;
      if (DERIVED.includes(name)) continue;
      const own = new UniformBinding(uniform, colorSpace, model.properties.get(name));
      const [, texture, suffix] = /^(.+)_(ST|TexelSize|HDR)$/.exec(name) ?? [];
      const scene = name === MAPPED_FOG && !toneMappingOf(features) ? undefined : this.scene.find(name);
      const describes = texture && !scene ? { texture: this.textures.slotOf(texture), suffix } : undefined;
      this.#numbers.push({ name, assigned: undefined, own, scene, isTime: isTimeUniform(name), describes });
      if (own.isOblong) this.oblongs.push(own);
      else registerCell(cells, own.glslName, own.cell);
    }
  }

  /** Looks each name up again, after a `set`. */
  reassign(isBlit: boolean): void {
    this.textures.reassign(isBlit);
    this.#changingCount = 0;
    for (let i = 0; i < this.#numbers.length; i++) {
      const slot = this.#numbers[i];
      const { own, scene, describes } = slot;
      const value = this.#owner.model.lookUp(slot.name);
      const assigned = isTexture(value) ? undefined : value;
      slot.assigned = assigned;
      if (scene) this.#cells[own.glslName] = assigned === undefined ? scene.cell : own.cell;
      if (own.readInPlace(assigned ?? describes?.texture.view?.uniforms[describes.suffix])) continue;
      const changes = assigned === undefined ? slot.isTime || describes : typeof assigned === 'object';
      if (changes) this.#changing[this.#changingCount++] = slot;
      else own.fill(assigned);
    }
  }

  /** All but the scene's, which its other materials share. */
  refresh(view: View, light: PassLight): void {
    this.textures.refresh(view, light);
    for (let i = 0; i < this.#changingCount; i++) {
      const { name, assigned, own, isTime, describes } = this.#changing[i];
      if (assigned !== undefined) own.fill(assigned);
      else if (isTime) own.fill(timeValues(this.#owner.time ?? globals.time).get(name));
      else if (describes)
        own.fill(TEXTURE_UNIFORMS[describes.suffix](this.textures.find(describes.texture, view, light)));
    }
  }
}
