import type { PixelMap } from '../effect.ts';
import { random } from '../random.ts';
import { MAP_SIZE, paintMap } from './pixel-map.ts';
import { sumWaves } from './spectrum.ts';

const CELLS = 8;

let map: PixelMap | undefined;

/** Red is depth, green is a lace of foam, and blue is the patches in which foam gathers. */
export function foamMap(): PixelMap {
  if (!map) {
    const depth = sumWaves({ seed: 6, waves: 24, lowest: 2, highest: 9, falloff: 1.2 }).height;
    const patches = sumWaves({ seed: 7, waves: 40, lowest: 2, highest: 24, falloff: 0.9 }).height;
    const bend = sumWaves({ seed: 8, waves: 24, lowest: 4, highest: 14, falloff: 1.3 });
    map = paintMap((texel) => {
      const u = (texel % MAP_SIZE) / MAP_SIZE;
      const v = Math.floor(texel / MAP_SIZE) / MAP_SIZE;
      // A shelf runs through the origin, so that a view of it holds both shallow and deep water.
      const shelf = -0.3 * Math.sin(2 * Math.PI * (u + v));
      const foam = lace(u * CELLS + bend.slopeU[texel] * 0.1, v * CELLS + bend.slopeV[texel] * 0.1);
      return [0.5 + shelf + depth[texel] * 0.1, foam, 0.5 + patches[texel] * 0.17];
    });
  }
  return map;
}

/** 1 on the walls between bubbles, falling to 0 at their middles. There is one bubble in each cell of a wrapping grid. */
function lace(x: number, y: number): number {
  let nearest = Number.POSITIVE_INFINITY;
  let second = nearest;
  for (let row = Math.floor(y) - 1; row <= y + 1; row++) {
    for (let column = Math.floor(x) - 1; column <= x + 1; column++) {
      const cell = (row & (CELLS - 1)) * CELLS + (column & (CELLS - 1));
      const squared = (column + 0.1 + 0.8 * random(9, cell) - x) ** 2 + (row + 0.1 + 0.8 * random(10, cell) - y) ** 2;
      second = Math.min(second, Math.max(nearest, squared));
      nearest = Math.min(nearest, squared);
    }
  }
  return nearest / second;
}
