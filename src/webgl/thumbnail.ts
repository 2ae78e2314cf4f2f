// Whether a picture is opaque, in two steps: reading it back waits for the GPU, so that can be left for later.
import { createContext } from './device.ts';

const SIZE = 64;

/** With no picture, it is transparent. */
export function createThumbnail(picture?: HTMLCanvasElement): CanvasRenderingContext2D {
  const thumbnail = createContext(SIZE, SIZE);
  thumbnail.imageSmoothingQuality = 'medium';
  if (picture) thumbnail.drawImage(picture, 0, 0, SIZE, SIZE);
  return thumbnail;
}

export function isOpaque(thumbnail: CanvasRenderingContext2D): boolean {
  return thumbnail.getImageData(0, 0, SIZE, SIZE).data.every((byte, at) => at % 4 < 3 || byte > 250);
}
