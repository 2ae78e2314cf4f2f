import { fromBase64 } from '@exodus/bytes/base64.js';
import type { Size } from '../../src/stage/job.ts';
import { decodeImage } from '../../src/three/asset/image.ts';
import { h } from '../ui/dom.ts';

export type Media = ImageBitmap | HTMLVideoElement;
export type Drawable = Media | HTMLImageElement | HTMLCanvasElement;

export const MEDIA_TYPES = 'image/*,video/*,.jfif,.tga,.psd,.exr,.hdr';
const VIDEO_FILE = /\.(mp4|m4v|webm|mov|ogv)$/i;
const WEB_IMAGES: Record<string, RegExp> = {
  'image/png': /\.a?png$/i,
  'image/jpeg': /\.(jpe?g|jfif|jpe|pjpeg|pjp)$/i,
  'image/webp': /\.webp$/i,
  'image/avif': /\.avif$/i,
  'image/gif': /\.gif$/i,
  'image/bmp': /\.bmp$/i,
};
const THUMBNAIL_SIDE = 320;

export function isVideo(file: File): boolean {
  return file.type.startsWith('video/') || VIDEO_FILE.test(file.name);
}

export function isSvg(file: File): boolean {
  return file.type === 'image/svg+xml' || /\.svg$/i.test(file.name);
}

/** The MIME type of an image that every browser's `<img>` shows. */
export function webTypeOf({ name, type }: File): string | undefined {
  return Object.keys(WEB_IMAGES).find((known) => known === type || WEB_IMAGES[known].test(name));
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

export function closeMedia(media: Drawable): void {
  if (media instanceof HTMLVideoElement) media.pause();
  if ('src' in media) URL.revokeObjectURL(media.src);
}

export async function openImage(blob: Blob): Promise<HTMLImageElement> {
  const image = h('img', { alt: '', src: URL.createObjectURL(blob) });
  await image.decode();
  return image;
}

export function sizeOf(media: Drawable): Size {
  if (media instanceof HTMLVideoElement) return [media.videoWidth, media.videoHeight];
  return media instanceof HTMLImageElement ? [media.naturalWidth, media.naturalHeight] : [media.width, media.height];
}

/** The same shape, with no side longer than `longest`. */
export function shrunk([width, height]: Size, longest: number): Size {
  const scale = Math.min(1, longest / Math.max(width, height));
  return [Math.max(1, Math.round(width * scale)), Math.max(1, Math.round(height * scale))];
}

export function canvasOf(media: Drawable, [width, height]: Size = sizeOf(media)): HTMLCanvasElement {
  const canvas = h('canvas', { width, height });
  const brush = canvas.getContext('2d', { willReadFrequently: true }) as CanvasRenderingContext2D;
  brush.imageSmoothingQuality = 'high';
  brush.drawImage(media, 0, 0, width, height);
  return canvas;
}

/** At once: `toBlob` waits for idle time, and a page with moving water may have none for seconds. */
export function encode(media: Drawable, name: string, type: string): File {
  const base64 = canvasOf(media).toDataURL(type, 0.97).split(',')[1];
  return new File([fromBase64(base64)], name, { type });
}

export function thumbnailOf(media: Drawable): string {
  return canvasOf(media, shrunk(sizeOf(media), THUMBNAIL_SIDE)).toDataURL('image/jpeg', 0.8);
}

/** Holds a video at a time, for an export that is slower or faster than playback. */
export async function seek(media: Drawable, time: number): Promise<void> {
  if (!(media instanceof HTMLVideoElement) || !Number.isFinite(media.duration)) return;
  media.pause();
  media.currentTime = time % media.duration;
  await new Promise((done) => media.addEventListener('seeked', done, { once: true }));
}

/** A pause that comes before playback has begun is no failure. */
export function resume(media: Drawable): void {
  if (media instanceof HTMLVideoElement) media.play().catch(() => undefined);
}
