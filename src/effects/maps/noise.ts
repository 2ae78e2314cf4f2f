import type { PixelMap } from '../effect.ts';
import { paintMap } from './pixel-map.ts';
import { sumWaves } from './spectrum.ts';

let map: PixelMap | undefined;

/** Smooth noise around 0.5, unrelated in each channel. */
export function noiseMap(): PixelMap {
  if (!map) {
    const channels = [3, 4, 5].map((seed) => sumWaves({ seed, waves: 32, lowest: 2, highest: 10, falloff: 1 }).height);
    map = paintMap((texel) => channels.map((channel) => 0.5 + channel[texel] * 0.16));
  }
  return map;
}
