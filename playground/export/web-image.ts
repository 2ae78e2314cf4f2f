import { encode as encodePng } from 'fast-png';
import type { TextureImport } from '../../src/format/material.ts';
import { changesPixels, importPixels } from '../../src/three/asset/importer.ts';
import { type Pixels, pixelsOf } from '../../src/three/asset/pixels.ts';
import { closeMedia, encode, openMedia, webTypeOf } from '../work/media.ts';

/** Not through a canvas, which loses the colour wherever alpha is 0. */
export function pngOf(pixels: Pixels, name: string): File {
  return new File([encodePng(pixels as ImageData) as BlobPart], name, { type: 'image/png' });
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
