import type { Size } from '../../src/stage/job.ts';
import { paint } from '../../src/stage/pictures/paint.ts';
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

function toBlob(media: Media, longest: number, type = 'image/png'): Promise<Blob> {
  const size = shrunk(sizeOf(media), longest);
  const canvas = paint(...size, (brush) => {
    brush.imageSmoothingQuality = 'high';
    brush.drawImage(media, 0, 0, ...size);
  });
  return canvas.convertToBlob({ type, quality: 0.92 });
}

/** Small enough to paste into code. */
export async function toDataUrl(media: Media): Promise<string> {
  const blob = await toBlob(media, LONGEST_INLINE, 'image/webp');
  const reader = new FileReader();
  await new Promise((done) => Object.assign(reader, { onload: done }).readAsDataURL(blob));
  return reader.result as string;
}

/** An element for a page effect to draw on. Revoke its `src` when it is done with. */
export async function toElement(media: Media, longest: number): Promise<HTMLImageElement | HTMLVideoElement> {
  if (media instanceof HTMLVideoElement) return media;
  const image = h('img', { alt: '', src: URL.createObjectURL(await toBlob(media, longest)) });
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
