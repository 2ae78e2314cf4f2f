// What Unity's texture importer does to pixels.
import type { TextureImport } from '../../format/material.ts';
import { blankLike, type Pixels, unitOf } from './pixels.ts';

const ROUNDINGS = {
  nearest: (side: number) => 2 ** Math.floor(Math.log2((4 * side) / 3)),
  larger: (side: number) => 2 ** Math.ceil(Math.log2(side)),
  smaller: (side: number) => 2 ** Math.floor(Math.log2(side)),
};

function importedSize(image: { width: number; height: number }, settings: TextureImport): [number, number] {
  const round = settings.powerOfTwo ? ROUNDINGS[settings.powerOfTwo] : Math.round;
  const [width, height] = [image.width, image.height].map(round);
  const scale = Math.min(1, (settings.maxSize ?? Infinity) / Math.max(width, height));
  return [Math.max(1, Math.round(width * scale)), Math.max(1, Math.round(height * scale))];
}

/** Resamples the rows with a tent filter, and turns them into columns. Twice is the whole image. */
function resizeAcross(source: Pixels, size: number): Pixels {
  const { data, width, height } = source;
  const result = blankLike(source, height, size);
  const reach = Math.max(1, width / size);
  for (let x = 0; x < size; x++) {
    const centre = ((x + 0.5) * width) / size - 0.5;
    const [first, last] = [Math.max(0, Math.ceil(centre - reach)), Math.min(width - 1, Math.floor(centre + reach))];
    const weights = Array.from({ length: last - first + 1 }, (_, at) => 1 - Math.abs(first + at - centre) / reach);
    const total = weights.reduce((sum, weight) => sum + weight);
    for (let at = 0; at < 4 * height; at++) {
      const start = 4 * ((at >> 2) * width + first) + (at & 3);
      let sum = 0;
      for (let tap = 0; tap < weights.length; tap++) sum += weights[tap] * data[start + 4 * tap];
      result.data[4 * x * height + at] = sum / total;
    }
  }
  return result;
}

function setAlpha(pixels: Pixels, source: 'none' | 'gray'): void {
  const { data } = pixels;
  const one = unitOf(pixels);
  for (let at = 0; at < data.length; at += 4)
    data[at + 3] = source === 'none' ? one : (data[at] + data[at + 1] + data[at + 2]) / 3;
}

/** A flood from every pixel that shows. */
function bleed({ data, width, height }: Pixels): void {
  const isDone = Uint8Array.from({ length: width * height }, (_, at) => Number(data[4 * at + 3] > 0));
  const queue = new Uint32Array(isDone.length);
  let length = 0;
  for (let at = 0; at < isDone.length; at++) if (isDone[at]) queue[length++] = at;
  const spread = (from: number, to: number): void => {
    if (isDone[to] !== 0) return;
    data.copyWithin(4 * to, 4 * from, 4 * from + 3);
    isDone[to] = 1;
    queue[length++] = to;
  };
  for (let next = 0; next < length && length < queue.length; next++) {
    const at = queue[next];
    if (at % width > 0) spread(at, at - 1);
    if (at % width < width - 1) spread(at, at + 1);
    spread(at, at - width);
    spread(at, at + width);
  }
}

function swizzle(pixels: Pixels, pattern: string): void {
  const { data } = pixels;
  const one = unitOf(pixels);
  const sources = Array.from(pattern, (letter) => 'rgbaRGBA01'.indexOf(letter));
  const choices = [0, 0, 0, 0, 0, 0, 0, 0, 0, one];
  for (let at = 0; at < data.length; at += 4) {
    for (let lane = 0; lane < 4; lane++) [choices[lane], choices[lane + 4]] = [data[at + lane], one - data[at + lane]];
    for (let lane = 0; lane < 4; lane++) data[at + lane] = choices[sources[lane]];
  }
}

/** Slopes wrap around the edges. At a bumpiness of 1, white is as high as the image is wide, over 8. */
function normalsFromHeights(source: Pixels, { bumpiness, smooth }: NonNullable<TextureImport['heights']>): Pixels {
  const { data, width, height } = source;
  const one = unitOf(source);
  const heights = Float32Array.from(
    { length: width * height },
    (_, at) => (data[4 * at] + data[4 * at + 1] + data[4 * at + 2]) / (3 * one),
  );
  const level = (x: number, y: number): number => heights[((y + height) % height) * width + ((x + width) % width)];
  const [middle, side] = smooth ? [1 / 4, 1 / 8] : [1 / 2, 0];
  const steepness = (bumpiness * Math.max(width, height)) / 8;
  const result = blankLike(source, width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [rising, falling] = [level(x + 1, y - 1) - level(x - 1, y + 1), level(x + 1, y + 1) - level(x - 1, y - 1)];
      const right = steepness * (middle * (level(x + 1, y) - level(x - 1, y)) + side * (rising + falling));
      const up = steepness * (middle * (level(x, y - 1) - level(x, y + 1)) + side * (rising - falling));
      const scale = one / (2 * Math.sqrt(1 + right * right + up * up));
      const at = 4 * (y * width + x);
      result.data[at] = one / 2 - scale * right;
      result.data[at + 1] = one / 2 - scale * up;
    }
  }
  return result;
}

function completeNormals(pixels: Pixels): void {
  const { data } = pixels;
  const half = unitOf(pixels) / 2;
  for (let at = 0; at < data.length; at += 4) {
    data[at + 2] = half + Math.sqrt(Math.max(0, half * half - (data[at] - half) ** 2 - (data[at + 1] - half) ** 2));
    data[at + 3] = 2 * half;
  }
}

/** Whether `importPixels` has anything to do to an image of this size. `cube` and `slices` only lay it out. */
export function changesPixels(image: { width: number; height: number }, settings: TextureImport): boolean {
  const { maxSize, powerOfTwo, cube, slices, ...changes } = settings;
  const [width, height] = importedSize(image, settings);
  return width !== image.width || height !== image.height || Object.values(changes).some(Boolean);
}

/** Changes `source`, and may give it back. */
export function importPixels(source: Pixels, settings: TextureImport): Pixels {
  if (settings.alpha) setAlpha(source, settings.alpha);
  if (settings.bleed) bleed(source);
  if (settings.swizzle) swizzle(source, settings.swizzle);
  const [width, height] = importedSize(source, settings);
  const sized =
    width === source.width && height === source.height ? source : resizeAcross(resizeAcross(source, width), height);
  const pixels = settings.heights ? normalsFromHeights(sized, settings.heights) : sized;
  if (settings.normalMap) completeNormals(pixels);
  return pixels;
}
