import type { ImageInput } from '../effects/effect.ts';

/** A picture that has loaded, and will not change. */
export type Still = HTMLImageElement | HTMLCanvasElement | ImageBitmap | ImageData;

/** Browsers do not say which of the two it was. */
export function unreadable(url: string): Error {
  return new Error(
    `ripplelab: cannot read ${url}. It is missing, or cross-origin and needs CORS: an Access-Control-Allow-Origin header, and crossorigin="anonymous"`,
  );
}

/**
 * Loads an image that WebGL is allowed to read. The cache may hold the page's own copy, which was fetched without CORS.
 * Servers such as S3 leave the header off that copy, so a failure is tried once more with a fresh one.
 */
export function loadImage(url: string): Promise<HTMLImageElement> {
  const load = (): Promise<HTMLImageElement> =>
    new Promise((resolve, reject) => {
      const image = new Image();
      image.crossOrigin = 'anonymous';
      image.onload = () => resolve(image);
      image.onerror = reject;
      image.src = url;
    });
  return load()
    .catch(() => fetch(url, { cache: 'reload' }).then(load))
    .catch(() => Promise.reject(unreadable(url)));
}

/**
 * A user's picture as it is now. A file stays an image, since WebKit premultiplies every bitmap, which loses the colour
 * of transparent texels. WebGL cannot flip a bitmap, so one is made upside down.
 */
export async function loadStill(input: ImageInput): Promise<Still> {
  if (typeof input === 'string') return loadImage(input);
  if ('decode' in input) return loadImage(input.currentSrc || input.src);
  return createImageBitmap(input, { imageOrientation: 'flipY', premultiplyAlpha: 'none' });
}
