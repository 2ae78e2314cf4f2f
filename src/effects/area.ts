// The options that say where a photo's water is and how it lies. water.cginc is their side in the shaders.
import { isVector, type OptionSpecs, type OptionType, type Point } from '../runtime/options.ts';
import { type ImageInput, MAP } from './effect.ts';

export type Polygon = readonly Point[];

/** Where the water lies in a photo. */
export interface AreaOptions {
  /** Where the water is in the photo: a picture in which white moves, or a polygon of points. */
  mask: ImageInput | Polygon | null;
  /** The v of the horizon in the photo. Below it the water lies flat, and above it nothing moves. */
  horizon: number | null;
}

/** Left, bottom, width and height, in uv. */
export type Rect = readonly [number, number, number, number];

/** The picture that an effect draws on. */
export interface Layout {
  /** In CSS pixels. */
  width: number;
  height: number;
  /** Where the photo lies in it. Under `cover`, that is past its edges. */
  photo: Rect;
}

export const WHOLE: Rect = [0, 0, 1, 1];

const MASK: OptionType = {
  name: 'mask',
  expected: 'a picture, a polygon of three or more [u, v] points, or null',
  accepts: (value) =>
    Array.isArray(value) ? value.length > 2 && value.every((point) => isVector(point, 2)) : MAP.accepts(value),
};

export const OPTIONAL_NUMBER: OptionType = {
  name: 'optional',
  expected: 'null or a number',
  accepts: (value) => value === null || typeof value === 'number',
};

export const AREA_OPTIONS: OptionSpecs<AreaOptions> = {
  mask: { default: null, type: MASK },
  horizon: { default: null, min: 0, max: 4, type: OPTIONAL_NUMBER },
};

/** The lens that photos are taken to have, against their longer side: about 22 mm on a full-frame camera. */
const FOCAL_LENGTH = 0.6;

/** Below a horizon, things at v are `1 - v * tilt` of their size at the bottom edge. */
export interface Perspective {
  tilt: number;
  /** How many times as wide as tall a ring is at the bottom edge. */
  flattening: number;
}

export function perspectiveOf(horizon: number | null, { width, height, photo }: Layout): Perspective {
  if (horizon === null) return { tilt: 0, flattening: 1 };
  const v = Math.max(photo[1] + horizon * photo[3], 1e-4);
  const focalLength = FOCAL_LENGTH * Math.max(photo[2] * width, photo[3] * height);
  return { tilt: 1 / v, flattening: Math.max(1, focalLength / (v * height)) };
}
