// A texture that Unity saved as text, such as a `.cubemap`: its pixels are one line of hexadecimal.
import { DataUtils } from 'three';
import { blankLike, crop, type Pixels } from './pixels.ts';

/** By Unity's `TextureFormat`: the order of the channels, and the bytes in each. */
const FORMATS: Record<number, [channels: string, bytes: 1 | 2 | 4]> = {
  1: ['a', 1],
  3: ['rgb', 1],
  4: ['rgba', 1],
  5: ['argb', 1],
  14: ['bgra', 1],
  15: ['r', 2],
  16: ['rg', 2],
  17: ['rgba', 2],
  18: ['r', 4],
  19: ['rg', 4],
  20: ['rgba', 4],
  62: ['rg', 1],
  63: ['r', 1],
};

/** A `Texture3D` names its `GraphicsFormat` instead. These are the same formats, by that enum. */
const GRAPHICS_FORMATS: Record<number, number> = { 4: 4, 5: 63, 8: 4, 45: 15, 48: 17, 49: 18, 52: 20 };

/** A cube map comes back as a column of its faces, and a volume as a column of its slices. */
export function readSavedTexture(file: ArrayBuffer): Pixels {
  const text = new TextDecoder().decode(file);
  const field = (name: string): number => Number(new RegExp(`^ +m_${name}: (\\d+)`, 'm').exec(text)?.[1]);
  const format = FORMATS[field('TextureFormat') || GRAPHICS_FORMATS[field('Format')]];
  if (!format) throw new Error('its pixels are compressed');
  const [channels, size] = format;
  const hex = /_typelessdata: *(\w*)/.exec(text)?.[1] ?? '';
  const view = new DataView(
    Uint8Array.from({ length: hex.length / 2 }, (_, at) => Number.parseInt(hex.slice(2 * at, 2 * at + 2), 16)).buffer,
  );
  const read = (at: number): number =>
    size === 1
      ? view.getUint8(at)
      : size === 2
        ? DataUtils.fromHalfFloat(view.getUint16(at, true))
        : view.getFloat32(at, true);

  const isCube = /^Cubemap:/m.test(text);
  const [width, height, layers] = [field('Width'), field('Height'), isCube ? 6 : field('Depth') || 1];
  const stride = channels.length * size;
  if (!(width * height * layers * stride <= view.byteLength)) throw new Error('its pixels are missing');
  const kind: Pixels = { data: size === 1 ? new Uint8ClampedArray() : new Float32Array(), width: 0, height: 0 };
  const image = blankLike(kind, width, height * layers);
  for (let layer = 0; layer < layers; layer++) {
    // Each face of a cube is followed by its mipmaps.
    const start = layer * (isCube ? view.byteLength / 6 : width * height * stride);
    const face = blankLike(kind, width, height);
    for (let at = 0; at < face.data.length; at++) {
      const channel = channels.indexOf('rgba'[at % 4]);
      const absent = at % 4 < 3 ? 0 : size === 1 ? 255 : 1;
      face.data[at] = channel < 0 ? absent : read(start + stride * (at >> 2) + size * channel);
    }
    image.data.set(crop(face, 0, 0, width, height, !isCube).data, layer * face.data.length);
  }
  return image;
}
