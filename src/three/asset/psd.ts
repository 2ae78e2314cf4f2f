// The flattened picture that Photoshop saves after its layers. The libraries that read it right take 300 kB or more.
import type { Pixels } from './pixels.ts';

/** By colour mode, greyscale or RGB: the lanes that each channel fills. As in Unity, the first extra one is alpha. */
const LANES: Record<number, number[][]> = { 1: [[0, 1, 2], [3]], 3: [[0], [1], [2], [3]] };

const MOST_PIXELS = 16384 ** 2;

/** PackBits: a count, then either that many bytes or one byte to repeat. */
function unpack(packed: Uint8Array, length: number): Uint8Array {
  const bytes = new Uint8Array(length + 128);
  let [from, to] = [0, 0];
  while (to < length && from < packed.length) {
    const code = packed[from++];
    if (code === 128) continue;
    const count = code < 128 ? code + 1 : 257 - code;
    if (code < 128) bytes.set(packed.subarray(from, from + count), to);
    else bytes.fill(packed[from], to, to + count);
    from += code < 128 ? count : 1;
    to += count;
  }
  return bytes.subarray(0, to);
}

export function readPsd(file: ArrayBuffer): Pixels {
  const view = new DataView(file);
  const [version, channels, depth, mode] = [4, 12, 22, 24].map((at) => view.getUint16(at));
  const [height, width] = [14, 18].map((at) => view.getUint32(at));
  const lanes = LANES[mode]?.slice(0, channels);
  if (!lanes || (depth !== 8 && depth !== 16)) throw new Error('it is not RGB or grey, of 8 or 16 bits');
  const area = width * height;
  if (area === 0 || area > MOST_PIXELS) throw new Error(`it is ${width}x${height}`);

  // The palette, the resources and the layers are each led by their length. Version 2 has wider lengths.
  const after = (at: number): number => at + 4 + view.getUint32(at);
  const start = after(after(after(26)) + 4 * (version - 1));
  const [compression, size] = [view.getUint16(start), depth / 8];
  if (compression > 1) throw new Error('its pixels are zipped');
  const length = lanes.length * area * size;
  const stored = new Uint8Array(file, start + 2 + compression * channels * height * 2 * version);
  const planes = compression ? unpack(stored, length) : stored;
  if (planes.length < length) throw new Error('it is cut short');

  const data = new Uint8ClampedArray(4 * area).fill(255);
  for (const [channel, filled] of lanes.entries()) {
    for (const lane of filled)
      for (let at = 0; at < area; at++) data[4 * at + lane] = planes[(channel * area + at) * size];
  }
  return { data, width, height };
}
