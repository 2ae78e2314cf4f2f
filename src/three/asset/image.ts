/** The file's own numbers: a texture may hold normals or a mask, and a colour profile must not change them. */
export const AS_STORED = { premultiplyAlpha: 'none', colorSpaceConversion: 'none' } as const;

/** Whatever the browser decodes, and TGA, which Unity projects are full of. Upright, as a viewer would show it. */
export async function decodeImage(file: Blob, name: string): Promise<ImageBitmap> {
  try {
    if (!/\.tga\b/i.test(name) && !file.type.endsWith('tga'))
      return await settled(await createImageBitmap(file, AS_STORED));
    const { TGALoader } = await import('three/addons/loaders/TGALoader.js');
    const { data, width = 0, height } = new TGALoader().parse(await file.arrayBuffer());
    return await createImageBitmap(new ImageData(new Uint8ClampedArray(data as Uint8Array), width, height), AS_STORED);
  } catch (cause) {
    throw new Error(`${name} is not an image that can be read: use PNG, JPEG, WebP, AVIF, GIF, BMP or TGA`, { cause });
  }
}

/**
 * Chromium keeps a photo's EXIF rotation beside its pixels, and then flips it along the wrong axis. A copy through a
 * canvas has the rotation built in. It would also premultiply alpha, so only an opaque image is copied.
 */
async function settled(image: ImageBitmap): Promise<ImageBitmap> {
  const pixels = contextOf(image).getImageData(0, 0, image.width, image.height);
  for (let at = 3; at < pixels.data.length; at += 4) if (pixels.data[at] < 255) return image;
  image.close();
  return createImageBitmap(pixels, AS_STORED);
}

export function contextOf(image: ImageBitmap): OffscreenCanvasRenderingContext2D {
  const canvas = new OffscreenCanvas(image.width, image.height);
  const context = canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
  context.drawImage(image, 0, 0);
  return context;
}

/** What to call a file in a message. */
export function nameOf(url: string): string {
  return url.startsWith('data:') ? 'an inline texture' : decodeURIComponent(url.slice(url.lastIndexOf('/') + 1));
}

export async function loadImage(url: string): Promise<ImageBitmap> {
  const name = nameOf(url);
  const response = await fetch(url);
  if (!response.ok) throw new Error(`${name} could not be loaded: ${response.status} ${response.statusText}`);
  return decodeImage(await response.blob(), name);
}
