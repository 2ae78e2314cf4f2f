// All that decides a shader's picture, as plain data. The stage, the inspector and every export are made from it.
import { texturesOf, uniformsOf } from '../../src/format/inputs.ts';
import type { CompiledShader, TextureProperty } from '../../src/format/shader.ts';
import { expectsSrgb } from '../../src/material/default-textures.ts';
import type { SampleName } from '../../src/stage/pictures/samples.ts';
import { IMAGE_SAMPLING, isImageEffect, TILED, type Triple, WAVE_TEXTURE } from '../../src/stage/settings.ts';
import type { Sampling } from '../../src/three/asset/texture.ts';
import type { ShaderWork, StageName } from '../work/schema.ts';
import { fadesOrCuts, isSampled, slotsOf, takesPicture } from './picture-use.ts';
import { readsTime, seesThrough, suggestPicture, suggestSprite, suggestStage, suggestTexture } from './suggest.ts';

/** `wall` stands behind a mesh, and `clear` shows what is transparent. */
export type Source = { sample: SampleName } | { file: string } | { pattern: 'wall' | 'clear' };

export interface Slot {
  source: Source;
  sampling: Sampling;
}

/** A shader that has compiled. */
export interface Compiled {
  /** What a script would set is among its properties. */
  shader: CompiledShader;
  /** All that are on. */
  keywords: string[];
}

export interface Setup extends Compiled, Pick<ShaderWork, 'values' | 'queue' | 'waterWidth'> {
  textures: Record<string, Slot>;
  stage: StageName;
  /** The user's picture, or the sample in its place. A slot that shows it has this very object as its source. */
  picture: Source;
  /** Those that hold it, and that the shader reads. */
  pictureSlots: string[];
  backdrop: Source;
  /** The picture whose shape the canvas takes. */
  shape?: Source;
  /** The pool's floor, in place of its tiles. */
  floor?: Source;
  model?: string;
  /** The slot in which each part of the model shows its own texture. */
  modelSlot?: string;
  /** It is laid over the whole scene. */
  isOverlay: boolean;
  hasWater: boolean;
  /** Toward the light. */
  light: Triple;
  camera?: { position: Triple; target: Triple };
}

/** The same light as the CLI's default. */
export const DEFAULT_ANGLES: [around: number, height: number] = [30, 50];

const DATA_SAMPLES: SampleName[] = ['normals', 'noise', 'foam'];
/** A shader that reads these reads the backdrop itself. */
const SCREEN_TEXTURES = ['_CameraOpaqueTexture', '_BlitTexture'];
const MODEL_SLOTS = ['_MainTex', '_BaseMap'];

export function setUp({ shader, keywords }: Compiled, work: ShaderWork): Setup {
  const stage = work.stage === 'model' && !work.model ? 'sphere' : (work.stage ?? suggestStage(shader));
  const hasWater = texturesOf(shader).get(WAVE_TEXTURE) === '2d' && !work.textures[WAVE_TEXTURE];
  const values = valuesFor(shader, work);
  const picture: Source = work.picture ? { file: work.picture } : { sample: suggestPicture(shader) };
  const sprite = work.picture ? undefined : suggestSprite(shader);

  const textures: Setup['textures'] = {};
  for (const slot of slotsOf(shader)) {
    const chosen = Object.hasOwn(work.textures, slot.name) ? work.textures[slot.name] : undefined;
    const source = chosen === undefined ? suggestedSource(slot, sprite ? { sample: sprite } : picture) : chosen;
    if (!source || (hasWater && slot.name === WAVE_TEXTURE)) continue;
    const usual = source === picture && stage === 'screen' ? screenSampling(shader, values[`${slot.name}_ST`]) : TILED;
    const saved = chosen && 'file' in chosen ? chosen : undefined;
    const isColor = expectsSrgb(slot) && !('sample' in source && DATA_SAMPLES.includes(source.sample));
    const sampling = { srgb: isColor, ...(saved?.sampling ?? usual) };
    textures[slot.name] = { source: saved ? { file: saved.file } : source, sampling };
  }

  // A dropped picture always shows somewhere: in a slot, behind the mesh, or on the pool's floor.
  const pictureSlots = Object.keys(textures).filter(
    (name) => textures[name].source === picture && isSampled(shader, name),
  );
  const isInSlot = pictureSlots.length > 0;
  const isWanted = work.picture ? !isInSlot || seesThrough(shader) : seesThrough(shader) && !sprite;
  const showsPicture = stage === 'screen' || (stage !== 'scene' && isWanted);
  // Over itself, a picture that is faded or cut away would look untouched.
  const isOverItself = stage === 'screen' && isInSlot && !readsScreen(shader) && fadesOrCuts(shader, values);
  const main = MODEL_SLOTS.find((name) => name in textures);
  return {
    ...{ shader, keywords, values, textures, stage, picture, pictureSlots, hasWater },
    waterWidth: work.waterWidth,
    queue: work.queue && Math.round(work.queue),
    backdrop: isOverItself ? { pattern: 'clear' } : showsPicture ? picture : { pattern: 'wall' },
    shape: showsPicture ? picture : undefined,
    floor: work.picture && stage === 'scene' ? picture : undefined,
    model: stage === 'model' ? work.model : undefined,
    modelSlot: stage === 'model' && main && !work.picture && !Object.hasOwn(work.textures, main) ? main : undefined,
    isOverlay: stage === 'scene' && isImageEffect(shader),
    light: directionOf(work.light ?? DEFAULT_ANGLES),
    camera: work.cameras?.[stage],
  };
}

function suggestedSource(slot: TextureProperty, picture: Source): Source | null {
  if (takesPicture(slot)) return picture;
  const sample = suggestTexture(slot) as SampleName | null;
  return sample && { sample };
}

/** Clamped, a picture that scrolls would smear. An image effect that only sways it must not pull in the far edge. */
function screenSampling(shader: CompiledShader, tiling: unknown): Sampling {
  if (tiling && String(tiling) !== '1,1,0,0') return { ...IMAGE_SAMPLING, wrap: 'repeat' };
  if (!readsTime(shader)) return IMAGE_SAMPLING;
  return { ...IMAGE_SAMPLING, wrap: isImageEffect(shader) ? 'mirror' : 'repeat' };
}

function readsScreen(shader: CompiledShader): boolean {
  return (
    shader.passes.some(({ kind }) => kind === 'grab') || SCREEN_TEXTURES.some((name) => texturesOf(shader).has(name))
  );
}

/** The saved values that still fit: an edit may have removed a property, or changed its type. */
function valuesFor(shader: CompiledShader, { values }: ShaderWork): ShaderWork['values'] {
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

function directionOf(degrees: readonly [around: number, height: number]): Triple {
  const [turn, lift] = degrees.map((angle) => (angle * Math.PI) / 180);
  return [Math.sin(turn) * Math.cos(lift), Math.sin(lift), -Math.cos(turn) * Math.cos(lift)];
}
