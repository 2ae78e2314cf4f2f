import type { PixelMap } from '../effect.ts';

/** The side of every generated map. A power of two, so that `& (MAP_SIZE - 1)` wraps. */
export const MAP_SIZE = 256;

/** Builds an opaque map from the red, green and blue of each texel, from 0 to 1. */
export function paintMap(colorAt: (texel: number) => number[]): PixelMap {
  const clamped = new Uint8ClampedArray(MAP_SIZE * MAP_SIZE * 4).fill(255);
  for (let texel = 0; texel < MAP_SIZE * MAP_SIZE; texel++) {
    const color = colorAt(texel);
    for (let channel = 0; channel < 3; channel++) clamped[texel * 4 + channel] = color[channel] * 255;
  }
  return { width: MAP_SIZE, height: MAP_SIZE, pixels: new Uint8Array(clamped.buffer) };
}

/** A plain RGB normal map of a surface with these slopes, made `steepness` times as steep. */
export function paintNormals(slopeU: Float32Array, slopeV: Float32Array, steepness: number): PixelMap {
  return paintMap((texel) => {
    const x = -slopeU[texel] * steepness;
    const y = -slopeV[texel] * steepness;
    const half = 0.5 / Math.sqrt(x * x + y * y + 1);
    return [0.5 + x * half, 0.5 + y * half, 0.5 + half];
  });
}
