import type { EffectName } from '../../effects/catalog.ts';
import { foamMap } from '../../effects/maps/foam.ts';
import { noiseMap } from '../../effects/maps/noise.ts';
import { waterNormals } from '../../effects/maps/water-normals.ts';
import { checker, cutout, fromMap, ramp, SHEET_CELLS, sky, sprites } from './patterns.ts';
import { bricks, dusk, lanes, pool } from './scenes.ts';

export const SAMPLES = {
  dusk: { label: 'Dusk', paint: dusk },
  pool: { label: 'Pool', paint: pool },
  lanes: { label: 'Pool lanes', paint: lanes },
  bricks: { label: 'Bricks', paint: bricks },
  checker: { label: 'UV checker', paint: checker },
  noise: { label: 'Noise', paint: () => fromMap(noiseMap()) },
  normals: { label: 'Water normals', paint: () => fromMap(waterNormals()) },
  foam: { label: 'Depth and foam', paint: () => fromMap(foamMap()) },
  sprites: { label: 'Sprite sheet, 4×4', paint: sprites },
  cutout: { label: 'Sprite with alpha', paint: cutout },
  ramp: { label: 'Ramp', paint: ramp },
  sky: { label: 'Sky', paint: sky },
};

export type SampleName = keyof typeof SAMPLES;
export const SAMPLE_NAMES = Object.keys(SAMPLES) as SampleName[];

/** What each effect is shown on when it is given no picture. The sea needs none. */
export const EFFECT_PICTURES: Record<EffectName, SampleName | undefined> = {
  ripples: 'pool',
  waves: 'dusk',
  emitters: 'pool',
  distort: 'dusk',
  reflection: 'dusk',
  sea: undefined,
  lit: 'bricks',
  sprite: 'sprites',
};

/** The options that an effect needs for that picture. */
export const PICTURE_OPTIONS: Partial<Record<EffectName, Record<string, number>>> = {
  reflection: { waterline: 0.45 },
  sprite: { rows: SHEET_CELLS, columns: SHEET_CELLS },
};

const painted = new Map<SampleName, ImageBitmap>();

export function sample(name: SampleName): ImageBitmap {
  const image = painted.get(name) ?? SAMPLES[name].paint().transferToImageBitmap();
  painted.set(name, image);
  return image;
}
