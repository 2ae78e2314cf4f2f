import type { PixelMap } from '../effect.ts';
import { paintNormals } from '../maps/pixel-map.ts';
import { sumWaves } from '../maps/spectrum.ts';

let map: PixelMap | undefined;

/** A normal map of wind waves. Seen at a slant, a few waves look woven, so this has many. */
export function chopNormals(): PixelMap {
  if (!map) {
    const { slopeU, slopeV } = sumWaves({ seed: 11, waves: 256, lowest: 3, highest: 56, falloff: 1.25 });
    map = paintNormals(slopeU, slopeV, 0.35);
  }
  return map;
}
