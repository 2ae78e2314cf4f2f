import { linearToSrgb } from '../../material/srgb.ts';
import { readerFor, readTga } from './formats.ts';
import { AS_STORED, isFloat, type Pixels, pixelsOf } from './pixels.ts';

/** Upright, as a viewer would show it: a bitmap if the browser knows the format, and otherwise its pixels. */
export async function decodeFile(file: Blob): Promise<ImageBitmap | Pixels> {
  const start = await file.slice(0, 40).text();
  if (start.startsWith('version https://git-lfs')) throw new Error('it is a Git LFS pointer; run `git lfs pull`');
  const read = readerFor(start);
  if (read) return read(await file.arrayBuffer());
  const image = await createImageBitmap(file, AS_STORED).catch(() => undefined);
  if (image) return settled(image, file);
  return readTga(await file.arrayBuffer()).catch((cause) => {
    throw new Error('use PNG, JPEG, WebP, AVIF, GIF, BMP, TGA, TIFF, PSD, EXR or HDR', { cause });
  });
}

/** Light, as the sRGB numbers that would show it. Alpha stays. */
export function encoded({ data, ...size }: Pixels): Pixels {
  return { ...size, data: data.map((value, at) => (at % 4 < 3 ? linearToSrgb(value) : value)) };
}

export async function decodeImage(file: Blob, name: string): Promise<ImageBitmap> {
  try {
    const image = await decodeFile(file);
    if (!('data' in image)) return image;
    const bytes = Uint8ClampedArray.from(isFloat(image) ? encoded(image).data.map((value) => 255 * value) : image.data);
    return await createImageBitmap(new ImageData(bytes, image.width, image.height), AS_STORED);
  } catch (cause) {
    throw new Error(`${name} is not an image that can be read: ${(cause as Error).message}`, { cause });
  }
}

/**
 * Chromium keeps a photo's EXIF rotation beside its pixels, and then flips it along the wrong axis. A copy through a
 * canvas has the rotation built in, but it premultiplies alpha, as WebKit does in any bitmap. So a picture that is not
 * opaque is read from an image element, except in a worker, which has none.
 */
async function settled(image: ImageBitmap, file: Blob): Promise<ImageBitmap | Pixels> {
  const canvas = new OffscreenCanvas(image.width, image.height);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.drawImage(image, 0, 0);
  const pixels = context.getImageData(0, 0, image.width, image.height);
  const isOpaque = pixels.data.every((byte, at) => at % 4 < 3 || byte === 255);
  if (!isOpaque && typeof Image === 'undefined') return image;
  image.close();
  if (isOpaque) return createImageBitmap(pixels, AS_STORED);
  const element = Object.assign(new Image(), { src: URL.createObjectURL(file) });
  await element.decode().finally(() => URL.revokeObjectURL(element.src));
  return pixelsOf(element);
}

/** What to call a file in a message. */
export function nameOf(url: string): string {
  return url.startsWith('data:') ? 'an inline texture' : decodeURIComponent(url.slice(url.lastIndexOf('/') + 1));
}

export async function download(url: string): Promise<Blob> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${nameOf(url)} could not be loaded: ${response.status} ${response.statusText}`);
  return response.blob();
}

export async function loadImage(url: string): Promise<ImageBitmap> {
  return decodeImage(await download(url), nameOf(url));
}
