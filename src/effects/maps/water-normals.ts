import type { PixelMap } from '../effect.ts';
import { paintNormals } from './pixel-map.ts';
import { sumWaves } from './spectrum.ts';

let map: PixelMap | undefined;

/** A normal map of wind waves that run mostly along v. */
export function waterNormals(): PixelMap {
  if (!map) {
    const { slopeU, slopeV } = sumWaves({ seed: 1, waves: 96, lowest: 2, highest: 30, falloff: 1.2, spread: 2.4 });
    map = paintNormals(slopeU, slopeV, 0.35);
  }
  return map;
}
