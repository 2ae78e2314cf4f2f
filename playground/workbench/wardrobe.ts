import { Texture } from 'three';
import { texturesOf, uniformsOf } from '../../src/format/inputs.ts';
import type { CompiledShader, TextureProperty } from '../../src/format/shader.ts';
import { studioWall } from '../../src/stage/pictures/patterns.ts';
import { IMAGE_SAMPLING, isMeshName, PICTURE_TEXTURES, TILED, WAVE_TEXTURE } from '../../src/stage/settings.ts';
import { meshSubject, modelSubject, type Subject } from '../../src/stage/subject.ts';
import { sampled } from '../../src/three/asset/texture.ts';
import { UnityMaterial } from '../../src/three/index.ts';
import { attachment } from '../work/attachments.ts';
import { desk } from '../work/desk.ts';
import type { ShaderWork, StageName } from '../work/schema.ts';
import { basinSubject } from './basin.ts';
import { type Loaded, Shelf, type Source } from './shelf.ts';
import { seesThrough, suggestPicture, suggestStage, suggestTexture } from './suggest.ts';
import type { Showing } from './viewport.ts';

export interface Dressed extends Showing {
  stage: StageName;
  /** What each texture slot holds. */
  slots: Map<string, Loaded>;
}

const TIME_UNIFORM = /^_(Sin|Cos)?Time/;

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
export class Wardrobe {
  readonly #shelf = new Shelf();
  readonly #subjects = new Map<string, Promise<Subject>>();
  readonly #wall = sampled(new Texture(studioWall()), IMAGE_SAMPLING);

  async dress(shader: CompiledShader, keywords: string[], work: ShaderWork): Promise<Dressed> {
    const stage = work.stage === 'model' && !desk.model ? 'sphere' : (work.stage ?? suggestStage(shader));
    const isScreen = stage === 'screen';
    const hasWater = texturesOf(shader).get(WAVE_TEXTURE) === '2d' && !work.textures[WAVE_TEXTURE];
    const picture: Source = desk.picture ? { file: desk.picture } : { sample: suggestPicture(shader) };
    const slots = new Map<string, Loaded>();
    for (const slot of slotsOf(shader)) {
      const source = sourceOf(slot, work, picture);
      if (!source || (hasWater && slot.name === WAVE_TEXTURE)) continue;
      const sampling =
        ('file' in source && source.sampling) || (source === picture && isScreen ? IMAGE_SAMPLING : TILED);
      slots.set(slot.name, await this.#shelf.get(source, sampling, slot.dimension));
    }
    const showsPicture = isScreen || (stage !== 'scene' && seesThrough(shader));
    const behind = showsPicture ? await this.#shelf.get(picture, IMAGE_SAMPLING) : undefined;
    const subject = await this.#subject(stage);
    this.#shelf.sweep();

    const material = new UnityMaterial(shader, { keywords, renderQueue: work.queue && Math.round(work.queue) });
    for (const [name, value] of Object.entries(valuesFor(shader, work))) material.set(name, value);
    for (const [name, { texture }] of slots) material.set(name, texture);
    return {
      ...{ material, subject, stage, slots, hasWater },
      backdrop: behind?.texture ?? this.#wall,
      picture: behind?.media,
      media: [...slots.values(), ...(behind ? [behind] : [])].map(({ media }) => media),
      readsTime: [...uniformsOf(shader).keys()].some((name) => TIME_UNIFORM.test(name)),
    };
  }

  dispose(): void {
    this.#shelf.dispose();
  }

  #subject(stage: StageName): Promise<Subject> {
    const key = stage === 'model' ? `model ${desk.model}` : stage;
    const subject = this.#subjects.get(key) ?? makeSubject(stage);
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

function sourceOf(slot: TextureProperty, { textures }: ShaderWork, picture: Source): Source | null {
  if (Object.hasOwn(textures, slot.name)) return textures[slot.name];
  const suggestion = PICTURE_TEXTURES.includes(slot.name) && slot.dimension === '2d' ? 'picture' : suggestTexture(slot);
  return suggestion === 'picture' ? picture : suggestion && { sample: suggestion };
}

async function makeSubject(stage: StageName): Promise<Subject> {
  if (isMeshName(stage)) return meshSubject(stage);
  if (stage === 'scene') return basinSubject();
  const file = await attachment(desk.model);
  return file ? modelSubject(await file.arrayBuffer(), file.name) : meshSubject('sphere');
}
