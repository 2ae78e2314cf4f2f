import { expect, test } from 'vitest';
import { changesPixels, importPixels } from '../../src/three/asset/importer.ts';

const image = () => ({
  width: 3,
  height: 2,
  data: Uint8ClampedArray.from({ length: 24 }, (_, at) => (at === 3 ? 0 : 10 * at + 5)),
});

test.each([
  {},
  { maxSize: 4 },
  { maxSize: 2 },
  { powerOfTwo: 'larger' },
  { alpha: 'gray' },
  { bleed: true },
  { swizzle: 'bgra' },
  { normalMap: true },
  { heights: { bumpiness: 1, smooth: false } },
  { cube: 'panorama' },
  { slices: [3, 1] },
])('`changesPixels` tells whether %j does', (settings) => {
  const isChanged = String(importPixels(image(), settings).data) !== String(image().data);
  expect(changesPixels(image(), settings)).toBe(isChanged);
});
