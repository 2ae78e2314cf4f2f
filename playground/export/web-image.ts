import { encode as encodePng } from 'fast-png';
import type { TextureImport } from '../../src/format/material.ts';
import { decodeImage } from '../../src/three/asset/image.ts';
import { changesPixels, importPixels } from '../../src/three/asset/importer.ts';
import { type Pixels, pixelsOf } from '../../src/three/asset/pixels.ts';
import { closeMedia, encode, openMedia, webTypeOf } from '../work/media.ts';

/** Not through a canvas, which loses the colour wherever alpha is 0. */
export function pngOf(pixels: Pixels, name: string): File {
  return new File([encodePng(pixels as ImageData) as BlobPart], name, { type: 'image/png' });
}

/** Whether it has colour under an alpha of 0, which a page loses from an element's picture. */
export async function hidesColor(file: File): Promise<boolean> {
  if (file.type === 'image/jpeg') return false;
  // One that is too large for a texture cannot be read back, and a page shrinks it anyway.
  const { data } = await decodeImage(file, file.name)
    .then(pixelsOf)
    .catch(() => ({ data: [] }));
  for (let at = 0; at < data.length; at += 4) {
    if (data[at + 3] === 0 && data[at] + data[at + 1] + data[at + 2] > 0) return true;
  }
  return false;
}

/** The texels that Unity's importer would make, in a format that any browser reads. A video gives one frame. */
export async function webImage(file: File, settings: TextureImport = {}): Promise<File> {
  const type = webTypeOf(file);
  const original = type && new File([file], file.name, { type });
  if (original && Object.keys(settings).length === 0) return original;
  const name = `${file.name}.png`;
  const media = await openMedia(file);
  try {
    if (!(media instanceof ImageBitmap)) return encode(media, name, 'image/png');
    if (original && !changesPixels(media, settings)) return original;
    return pngOf(importPixels(pixelsOf(media), settings), name);
  } finally {
    closeMedia(media);
  }
}
