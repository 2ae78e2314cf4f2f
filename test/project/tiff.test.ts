// The images were written by ImageMagick. Each has one colour above and another below.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unitOf } from '../../src/three/asset/pixels.ts';
import { readTiff } from '../../src/three/asset/tiff.ts';

const read = (name) => readTiff(new Uint8Array(readFileSync(`test/project/tiff/${name}.tif`)).buffer);

const COLORS = [
  [204, 102, 51, 204],
  [0, 51, 153, 51],
];
const GREYS = [204, 51].map((level) => Array(4).fill(level));

test.each([
  ['rgba-zipped-large', COLORS],
  ['rgba-planes', COLORS],
  ['rgba-16-big-endian', COLORS],
  ['rgba-float', COLORS],
  ['grey-alpha', GREYS],
  ['grey-alpha-16', GREYS],
])('%s.tif has its colours in every pixel', (name, halves) => {
  const pixels = read(name);
  const [{ data, width, height }, scale] = [pixels, 255 / unitOf(pixels)];
  const isWrong = (value, at) => Math.round(value * scale) !== halves[Number(at >= 2 * width * height)][at % 4];
  expect([data.length, data.findIndex(isWrong)]).toEqual([4 * width * height, -1]);
});

test.each([
  ['refused-float-predictor', /compression is not supported/],
  ['refused-lab', /not RGB or grey/],
])('%s.tif is refused', (name, message) => expect(() => read(name)).toThrow(message));
