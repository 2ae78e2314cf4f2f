import { loadImage, unreadable } from '../webgl/load-image.ts';
import { declarations, px, snappedLength, type View } from './view.ts';

/** An element's picture, as the browser would draw it. */
export interface Picture {
  /** Draws in device pixels, from the top-left corner of the view. */
  paint(context: CanvasRenderingContext2D, view: View): void;
  /** Nothing shows through it. */
  isOpaque?: boolean;
  /** Scrolling moves the view across it. */
  scrolls?: boolean;
  /** Its own size, if it is not to be drawn at the view's. Neither side is over `limit`. */
  size?(limit: number): { width: number; height: number };
  /** How it is filtered when it is stretched. */
  filter?: number;
}

export interface Source {
  /** Changes whenever the picture has to be loaded again. */
  key(view: View): string;
  /** Undefined while the element has nothing to show. */
  load(view: View): Promise<Picture | undefined>;
}

type Media = HTMLImageElement & HTMLVideoElement;

export function createContext(): CanvasRenderingContext2D {
  return document.createElement('canvas').getContext('2d') as CanvasRenderingContext2D;
}

/** The one read-back, made when a picture loads: a thumbnail's pixels. It throws if WebGL may not read the picture. */
export function thumbnail(image: CanvasImageSource): Uint8ClampedArray {
  const context = createContext();
  context.drawImage(image, -1, -1, 34, 34);
  return context.getImageData(0, 0, 32, 32).data;
}

export function naturalSize(media: Element): number[] {
  const { naturalWidth, naturalHeight, videoWidth, videoHeight, width, height } = media as Media;
  return [naturalWidth ?? videoWidth ?? width, naturalHeight ?? videoHeight ?? height];
}

function visiblePoster({ poster, played, currentTime }: Media): string {
  return poster && !played.length && !currentTime ? poster : '';
}

/** What to draw for an `<img>`, `<video>` or `<canvas>`, in a form that WebGL may read. */
export async function readableMedia(element: HTMLElement): Promise<Media | undefined> {
  const media = element as Media;
  const { currentSrc, complete } = media;
  if (visiblePoster(media)) return (await loadImage(media.poster)) as Media;
  if (media.error || (complete && currentSrc && !media.naturalWidth)) throw unreadable(currentSrc);
  if (complete === false || media.readyState < 2 || naturalSize(media).includes(0)) return;
  try {
    thumbnail(media);
    return media;
  } catch {
    if (!complete) throw unreadable(currentSrc ?? 'the canvas');
    // The server may well allow what the markup did not ask for.
    return (await loadImage(currentSrc)) as Media;
  }
}

/** A computed position, such as `25%`, `10px` or `calc(100% - 10px)`, in pixels. */
function resolvePosition(position: string, room: number): number {
  const terms = position.replace(/ /g, '').match(/-?[\d.]+(e[+-]\d+)?%?/g) ?? [];
  return terms.reduce((sum, term) => sum + px(term) * (term.endsWith('%') ? room / 100 : 1), 0);
}

/** An SVG with a `viewBox` keeps its shape in a box of any other, though a canvas would stretch it. */
async function keepsShape(url: string): Promise<boolean> {
  const markup = /[./]svg/.test(url) && (await fetch(url).then((response) => response.text(), String));
  return /<svg(?![^>]*Ratio=.none)[^>]*viewBox/.test(`${markup}`);
}

export const mediaSource: Source = {
  key({ element, style }) {
    const media = element as Media;
    const { currentSrc, complete, readyState, error } = media;
    const state = [currentSrc, complete, readyState > 1, error, visiblePoster(media), naturalSize(media)];
    return state + declarations(style, /^(object|image)-/);
  },
  async load({ element, style }) {
    let { objectFit, objectPosition, imageRendering } = style;
    const { complete, currentSrc } = element as Media;
    if (objectFit === 'fill' && (await keepsShape(currentSrc))) [objectFit, objectPosition] = ['contain', '50% 50%'];
    const positions = objectPosition.match(/calc\(.*?\)|\S+/g) as string[];
    const media = await readableMedia(element);
    return (
      media && {
        paint(context, { rect, left, top, width, height, scale }) {
          // A copy of an <img> lacks the density that `srcset` gave the original.
          const [naturalWidth, naturalHeight] = naturalSize(complete ? element : media);
          const ratios = [width / naturalWidth, height / naturalHeight];
          const contain = Math.min(...ratios);
          const zoom = { contain, cover: Math.max(...ratios), none: 1, 'scale-down': Math.min(contain, 1) }[objectFit];
          const w = zoom ? naturalWidth * zoom : width;
          const h = zoom ? naturalHeight * zoom : height;
          const x = resolvePosition(positions[0], width - w);
          const y = resolvePosition(positions[1], height - h);
          context.imageSmoothingEnabled = !/pixelated|crisp/.test(imageRendering);
          context.imageSmoothingQuality = 'medium';
          context.drawImage(
            media,
            snappedLength(rect.x + left, x, scale),
            snappedLength(rect.y + top, y, scale),
            snappedLength(rect.x + left + x, w, scale),
            snappedLength(rect.y + top + y, h, scale),
          );
        },
      }
    );
  },
};
