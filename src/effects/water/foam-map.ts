import type { PixelMap } from '../effect.ts';
import { random } from '../random.ts';

const SIZE = 256;

let map: PixelMap | undefined;

/**
 * Green is a lace of foam, blue is the patches in which it gathers, and red is a second such noise. Each is spread
 * evenly from 0 to 1, so a threshold leaves just that share of it.
 */
export function seaFoamMap(): PixelMap {
  if (map) return map;
  const [bendU, bendV, patches, gusts] = [1, 2, 3, 4].map((seed) => clouds(seed, seed < 3 ? 8 : 4));
  const nets = [4, 9, 23].map(bubbles);
  const lace = patches.map((_, texel) => {
    const u = (texel % SIZE) / SIZE + 0.06 * bendU[texel];
    const v = Math.floor(texel / SIZE) / SIZE + 0.06 * bendV[texel];
    const walls = nets[0](u, v) + 0.85 * nets[1](u, v) + 0.5 * nets[2](u, v);
    return walls + 0.3 * gusts[texel] + 0.12 * random(5, texel);
  });
  const pixels = new Uint8Array(4 * SIZE * SIZE).fill(255);
  for (const [channel, values] of [gusts, lace, patches].entries()) equalize(values, pixels.subarray(channel));
  map = { width: SIZE, height: SIZE, pixels };
  return map;
}

/** Four octaves of tiling value noise, around zero. */
function clouds(seed: number, coarsest: number): Float32Array {
  const values = new Float32Array(SIZE * SIZE);
  for (let cells = coarsest, weight = 1; cells <= coarsest * 8; cells *= 2, weight *= 0.55) {
    const knots = Float32Array.from({ length: cells * cells }, (_, i) => random(seed * 97 + cells, i) - 0.5);
    const knot = (column: number, row: number): number => knots[(row % cells) * cells + (column % cells)];
    for (let texel = 0; texel < values.length; texel++) {
      const x = ((texel % SIZE) * cells) / SIZE;
      const y = (Math.floor(texel / SIZE) * cells) / SIZE;
      const [column, row, across, down] = [x | 0, y | 0, ease(x % 1), ease(y % 1)];
      const upper = knot(column, row) * (1 - across) + knot(column + 1, row) * across;
      const lower = knot(column, row + 1) * (1 - across) + knot(column + 1, row + 1) * across;
      values[texel] += weight * (upper * (1 - down) + lower * down);
    }
  }
  return values;
}

function ease(share: number): number {
  return share * share * (3 - 2 * share);
}

/** Round holes about a tiling grid of scattered points, from 0 at each point to 1 on the walls between. */
function bubbles(cells: number): (u: number, v: number) => number {
  const points = Float32Array.from({ length: 2 * cells * cells }, (_, i) => random(cells, i));
  return (u, v) => {
    const x = (u + 1) * cells;
    const y = (v + 1) * cells;
    let nearest = 9;
    let second = 9;
    for (let row = (y | 0) - 1; row <= y + 1; row++) {
      for (let column = (x | 0) - 1; column <= x + 1; column++) {
        const at = 2 * ((row % cells) * cells + (column % cells));
        const dx = column + points[at] - x;
        const dy = row + points[at + 1] - y;
        second = Math.min(second, Math.max(nearest, dx * dx + dy * dy));
        nearest = Math.min(nearest, dx * dx + dy * dy);
      }
    }
    return nearest / second;
  };
}

/** Writes each value's rank among the others to every fourth byte. */
function equalize(values: Float32Array, bytes: Uint8Array): void {
  const binOf = (value: number): number => Math.floor((value + 4) * 512);
  const below = new Uint32Array(binOf(4));
  for (const value of values) below[binOf(value)]++;
  for (let bin = 1; bin < below.length; bin++) below[bin] += below[bin - 1];
  for (let i = 0; i < values.length; i++) bytes[4 * i] = (255 * below[binOf(values[i])]) / values.length;
}
