import type { PixelMap } from '../effect.ts';
import { paintNormals } from './pixel-map.ts';
import { sumWaves } from './spectrum.ts';

let map: PixelMap | undefined;

/** A normal map of a softly uneven wall. */
export function plasterNormals(): PixelMap {
  if (!map) {
    const { slopeU, slopeV } = sumWaves({ seed: 2, waves: 96, lowest: 5, highest: 44, falloff: 0.9 });
    map = paintNormals(slopeU, slopeV, 0.3);
  }
  return map;
}
