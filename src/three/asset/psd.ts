// The flattened picture that Photoshop saves after its layers. The libraries that read it right take 300 kB or more.
import { fromChannels, type Pixels } from './pixels.ts';

const [GREY, RGB] = [1, 3];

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
  if ((mode !== GREY && mode !== RGB) || (depth !== 8 && depth !== 16))
    throw new Error('it is not RGB or grey, of 8 or 16 bits');
  const area = width * height;
  if (area === 0 || area > MOST_PIXELS) throw new Error(`it is ${width}x${height}`);

  // The palette, the resources and the layers are each led by their length. Version 2 has wider lengths.
  const after = (at: number): number => at + 4 + view.getUint32(at);
  const start = after(after(after(26)) + 4 * (version - 1));
  const [compression, size] = [view.getUint16(start), depth / 8];
  if (compression > 1) throw new Error('its pixels are zipped');
  const isGrey = mode === GREY;
  const count = Math.min(channels, isGrey ? 2 : 4);
  const length = count * area * size;
  const stored = new Uint8Array(file, start + 2 + compression * channels * height * 2 * version);
  const planes = compression ? unpack(stored, length) : stored;
  if (planes.length < length) throw new Error('it is cut short');

  return fromChannels({ width, height, count, isGrey }, (channel, at) => planes[(channel * area + at) * size]);
}
