import type { Size } from '../../src/stage/job.ts';
import { decodeImage } from '../../src/three/asset/image.ts';
import { h } from '../ui/dom.ts';

export type Media = ImageBitmap | HTMLVideoElement;

export const MEDIA_TYPES = 'image/*,video/*,.tga';
const LONGEST_INLINE = 1024;
const VIDEO_FILE = /\.(mp4|m4v|webm|mov|ogv)$/i;

export function isVideo(file: File): boolean {
  return file.type.startsWith('video/') || VIDEO_FILE.test(file.name);
}

/** A video comes back playing, muted and looped. */
export async function openMedia(file: File): Promise<Media> {
  if (!isVideo(file)) return decodeImage(file, file.name);
  const video = h('video', { muted: true, loop: true, playsInline: true, src: URL.createObjectURL(file) });
  await video.play().catch(() => undefined);
  if (video.videoWidth > 0) return video;
  closeMedia(video);
  throw new Error(`${file.name} is not a video that this browser can play`);
}

export function closeMedia(media: Media): void {
  if (!(media instanceof HTMLVideoElement)) return;
  media.pause();
  URL.revokeObjectURL(media.src);
}

export function sizeOf(media: Media): Size {
  return media instanceof HTMLVideoElement ? [media.videoWidth, media.videoHeight] : [media.width, media.height];
}

/** The same shape, with no side longer than `longest`. */
export function shrunk([width, height]: Size, longest: number): Size {
  const scale = Math.min(1, longest / Math.max(width, height));
  return [Math.max(1, Math.round(width * scale)), Math.max(1, Math.round(height * scale))];
}

/** At once: `toBlob` waits for idle time, and a page with moving water may have none for seconds. */
function encode(media: Media, longest: number, type: string): string {
  const [width, height] = shrunk(sizeOf(media), longest);
  const canvas = h('canvas', { width, height });
  const brush = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  brush.imageSmoothingQuality = 'high';
  brush.drawImage(media, 0, 0, width, height);
  return canvas.toDataURL(type, 0.92);
}

/** Small enough to paste into code. */
export async function toDataUrl(media: Media): Promise<string> {
  // Each picture in a task of its own, so that the page answers in between.
  await new Promise((done) => setTimeout(done));
  return encode(media, LONGEST_INLINE, 'image/webp');
}

/** An element for a page effect to draw on. */
export async function toElement(media: Media, longest: number): Promise<HTMLImageElement | HTMLVideoElement> {
  if (media instanceof HTMLVideoElement) return media;
  const image = h('img', { alt: '', src: encode(media, longest, 'image/png') });
  await image.decode();
  return image;
}

/** Holds a video at a time, for an export that is slower or faster than playback. */
export async function seek(media: Media, time: number): Promise<void> {
  if (!(media instanceof HTMLVideoElement) || !Number.isFinite(media.duration)) return;
  media.pause();
  media.currentTime = time % media.duration;
  await new Promise((done) => media.addEventListener('seeked', done, { once: true }));
}

/** A pause that comes before playback has begun is no failure. */
export function resume(media: Media): void {
  if (media instanceof HTMLVideoElement) media.play().catch(() => undefined);
}
