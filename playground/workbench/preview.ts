import { Texture } from 'three';
import { texturesOf, uniformsOf } from '../../src/format/inputs.ts';
import type { CompiledShader, TextureProperty } from '../../src/format/shader.ts';
import { type BasinOptions, basinSubject, squared } from '../../src/stage/basin.ts';
import { studioWall } from '../../src/stage/pictures/patterns.ts';
import { IMAGE_SAMPLING, isMeshName, PICTURE_TEXTURES, TILED, WAVE_TEXTURE } from '../../src/stage/settings.ts';
import { meshSubject, modelSubject, type Subject } from '../../src/stage/subject.ts';
import { sampled } from '../../src/three/asset/texture.ts';
import { UnityMaterial } from '../../src/three/index.ts';
import { attachment } from '../work/attachments.ts';
import { desk } from '../work/desk.ts';
import { type Media, sizeOf } from '../work/media.ts';
import type { ShaderWork, StageName } from '../work/schema.ts';
import { type Loaded, Shelf, type Source } from './shelf.ts';
import {
  isImageEffect,
  readsTime,
  seesThrough,
  suggestPicture,
  suggestSprite,
  suggestStage,
  suggestTexture,
} from './suggest.ts';
import type { Showing } from './viewport.ts';

export interface Preview extends Showing {
  stage: StageName;
  /** What each texture slot holds. */
  slots: Map<string, Loaded>;
  /** The user's own picture, if it is on show. */
  photo?: Media;
}

/** Unlike any slot's, so that the floor has a texture of its own to crop. */
const FLOOR = { ...TILED, wrap: 'clamp', wrapV: 'clamp' } as const;

const MODEL_SLOTS = ['_MainTex', '_BaseMap'];

/** The slots that a user fills: the texture properties, and a picture that is read but is not one of them. */
export function slotsOf(shader: CompiledShader): TextureProperty[] {
  const properties = shader.properties.filter((property) => property.type === 'texture');
  const others = PICTURE_TEXTURES.filter(
    (name) => texturesOf(shader).has(name) && !properties.some((slot) => slot.name === name),
  );
  const implied = { type: 'texture', dimension: '2d', default: 'white', attributes: [] } as const;
  return [...properties, ...others.map((name) => ({ ...implied, attributes: [], name, label: name }))];
}

/** Turns a compiled shader and the user's choices into a material, a subject and a backdrop. */
export class PreviewBuilder {
  readonly #shelf = new Shelf();
  readonly #subjects = new Map<string, Promise<Subject>>();
  readonly #wall = sampled(new Texture(studioWall()), IMAGE_SAMPLING);

  async build(shader: CompiledShader, keywords: string[], work: ShaderWork): Promise<Preview> {
    const stage = work.stage === 'model' && !desk.model ? 'sphere' : (work.stage ?? suggestStage(shader));
    const isScreen = stage === 'screen';
    const hasWater = texturesOf(shader).get(WAVE_TEXTURE) === '2d' && !work.textures[WAVE_TEXTURE];
    const picture: Source = desk.picture ? { file: desk.picture } : { sample: suggestPicture(shader) };
    const sprite = desk.picture ? undefined : suggestSprite(shader);
    const slots = new Map<string, Loaded>();
    let photo: Loaded | undefined;
    for (const slot of slotsOf(shader)) {
      const source = sourceOf(slot, work, sprite ? { sample: sprite } : picture);
      if (!source || (hasWater && slot.name === WAVE_TEXTURE)) continue;
      const sampling =
        ('file' in source && source.sampling) || (source === picture && isScreen ? IMAGE_SAMPLING : TILED);
      slots.set(slot.name, await this.#shelf.get(source, sampling, slot.dimension));
      if (source === picture) photo = slots.get(slot.name);
    }
    // A dropped picture always shows somewhere: in a slot, behind the mesh, or on the pool's floor.
    const floor = desk.picture && stage === 'scene' ? await this.#shelf.get(picture, FLOOR) : undefined;
    const isWanted = desk.picture ? !photo || seesThrough(shader) : seesThrough(shader) && !sprite;
    const showsPicture = isScreen || (stage !== 'scene' && isWanted);
    const behind = showsPicture ? await this.#shelf.get(picture, IMAGE_SAMPLING) : undefined;
    const subject = await this.#subject(stage, {
      floor: floor && squared(floor.texture, sizeOf(floor.media)),
      isDry: stage === 'scene' && isImageEffect(shader),
    });
    const main = MODEL_SLOTS.find((name) => slots.has(name));
    const isFree = main !== undefined && !desk.picture && !Object.hasOwn(work.textures, main);
    wearOwnTextures(subject, isFree ? main : undefined, isFree ? slots.get(main)?.texture : undefined);
    this.#shelf.sweep();

    const material = new UnityMaterial(shader, { keywords, renderQueue: work.queue && Math.round(work.queue) });
    for (const [name, value] of Object.entries(valuesFor(shader, work))) material.set(name, value);
    for (const [name, { texture }] of slots) material.set(name, texture);
    return {
      ...{ material, subject, stage, slots, hasWater },
      backdrop: behind?.texture ?? this.#wall,
      picture: behind?.media,
      photo: (photo ?? behind ?? floor)?.media,
      loaded: [...slots.values(), behind, floor].filter((loaded) => loaded !== undefined),
      readsTime: readsTime(shader),
    };
  }

  dispose(): void {
    this.#shelf.dispose();
  }

  #subject(stage: StageName, basin: BasinOptions): Promise<Subject> {
    const key = [stage, stage === 'model' && desk.model, basin.isDry, basin.floor?.uuid].join();
    const subject = this.#subjects.get(key) ?? makeSubject(stage, basin);
    this.#subjects.set(key, subject);
    return subject;
  }
}

/** The saved values that still fit: an edit may have removed a property, or changed its type. */
export function valuesFor(shader: CompiledShader, { values }: ShaderWork): ShaderWork['values'] {
  const uniforms = uniformsOf(shader);
  const fits = ([name, value]: [string, number | number[]]): boolean => {
    const property = shader.properties.find(
      (known) => (known.type === 'texture' ? `${known.name}_ST` : known.name) === name,
    );
    if (!property) return uniforms.has(name);
    return (typeof property.default === 'number') === (typeof value === 'number');
  };
  return Object.fromEntries(Object.entries(values).filter(fits));
}

/** Each part of a model shows its own texture in `slot`, as on import into Unity. A bare part shows `sample`. */
function wearOwnTextures({ modelTextures }: Subject, slot?: string, sample?: Texture): void {
  for (const [mesh, texture] of modelTextures ?? []) {
    mesh.onBeforeRender = () => {
      const material = mesh.material as UnityMaterial;
      if (slot && material.has(slot)) material.set(slot, texture ?? sample ?? null);
    };
  }
}

function sourceOf(slot: TextureProperty, { textures }: ShaderWork, picture: Source): Source | null {
  if (Object.hasOwn(textures, slot.name)) return textures[slot.name];
  const suggestion = PICTURE_TEXTURES.includes(slot.name) && slot.dimension === '2d' ? 'picture' : suggestTexture(slot);
  return suggestion === 'picture' ? picture : suggestion && { sample: suggestion };
}

async function makeSubject(stage: StageName, basin: BasinOptions): Promise<Subject> {
  if (stage === 'scene') return basinSubject(basin);
  if (isMeshName(stage)) return meshSubject(stage);
  const file = await attachment(desk.model);
  return file ? modelSubject(await file.arrayBuffer(), file.name) : meshSubject('sphere');
}
