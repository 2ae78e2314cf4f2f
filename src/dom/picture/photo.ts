import { loadImage } from '../../webgl/load-image.ts';
import type { SizedImage } from '../../webgl/painter.ts';
import { isWebKit } from '../engine.ts';
import { Mismatch } from '../mismatch.ts';
import type { Box } from '../view.ts';

/** An image, and what CSS needs to know to size it. */
export interface Photo extends SizedImage {
  isVector?: boolean;
  /** An SVG may have a shape but no size. A gradient has neither. */
  lacksSize?: boolean;
  lacksShape?: boolean;
  /** An SVG with a `viewBox` keeps its shape in a box of any other, though a canvas would stretch it. */
  keepsShape?: boolean;
}

/** The marks of an animated GIF, PNG, WebP, AVIF and SVG. A canvas draws only their first frame. */
const ANIMATED = /^(GIF8.*NETSCAPE2|.PNG.*?acTL|RIFF.{20,30}ANIM|.{4}ftypavis)|<animate|@keyframes/s;

/** The start of the file, where its format says what it holds. It is empty if the page may not fetch it. */
async function headerOf(url: string): Promise<string> {
  if (/\.jpe?g($|\?)/i.test(url)) return '';
  return fetch(url, { cache: 'force-cache' })
    .then((response) => response.blob())
    .then((file) => file.slice(0, 16384).text())
    .catch(() => '');
}

export async function loadPhoto(url: string, shown?: HTMLImageElement): Promise<Photo> {
  const image = shown ?? (await loadImage(url));
  const header = await headerOf(url);
  if (ANIMATED.test(header)) {
    throw new Mismatch('its image is animated, and only the first frame can be read', 'Use a still or a <video>');
  }
  const tag = /^[^\0]*?(<svg[^>]*)/.exec(header)?.[1] ?? '';
  const lacksSize = !!tag && !/\s(width|height)=.[^%"']+["']/.test(tag);
  if (tag && url.includes('#') && !url.startsWith('data:') && isWebKit()) {
    throw new Mismatch('WebKit cannot draw one view of an SVG file to a canvas', 'Give the view a file of its own');
  }
  // A fragment picks one of the file's views.
  const view = header.match(/<view [^>]*/g)?.find((each) => each.includes(`id="${url.split('#')[1]}"`));
  const viewBox = /viewBox=.(.*?)["']/
    .exec(`${view}${tag}`)?.[1]
    .split(/[\s,]+/)
    .map(Number);
  const [width, height] = (lacksSize && viewBox?.slice(-2)) || [image.naturalWidth, image.naturalHeight];
  const hasShape = viewBox && !/Ratio=.none/.test(tag);
  const keepsShape = hasShape && !isWebKit();
  return { image, width, height, isVector: !!tag, lacksSize, lacksShape: lacksSize && !hasShape, keepsShape };
}

/** The photo's own shape, as large as fits in a box (`Math.min`) or as small as covers it (`Math.max`). */
export function scaleTo(photo: Photo, width: number, height: number, pick: typeof Math.min): number[] {
  const ratio = pick(width / photo.width, height / photo.height);
  return photo.lacksShape ? [width, height] : [photo.width * ratio, photo.height * ratio];
}

export function drawPhoto(context: CanvasRenderingContext2D, photo: Photo, [x, y, width, height]: Box): void {
  const [w, h] = photo.keepsShape ? scaleTo(photo, width, height, Math.min) : [width, height];
  context.drawImage(photo.image, x + (width - w) / 2, y + (height - h) / 2, w, h);
}

export function setSmoothing(context: CanvasRenderingContext2D, imageRendering: string): void {
  context.imageSmoothingEnabled = !/pixelated|crisp/.test(imageRendering);
  context.imageSmoothingQuality = 'medium';
}
