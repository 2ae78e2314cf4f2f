// The picture of an <img>, a <video> or a <canvas>.
import { createContext } from '../../webgl/device.ts';
import { unreadable } from '../../webgl/load-image.ts';
import { declarations, resolveLength, split } from '../css.ts';
import { snap } from '../view.ts';
import { drawPhoto, type Photo, scaleTo, setSmoothing } from './photo.ts';
import type { PhotoLoader, Source } from './picture.ts';

type Media = HTMLImageElement & HTMLVideoElement;

function naturalSize({ naturalWidth, naturalHeight, videoWidth, videoHeight, width, height }: Media): number[] {
  return [naturalWidth ?? videoWidth ?? width, naturalHeight ?? videoHeight ?? height];
}

function visiblePoster({ poster, played, currentTime }: Media): string {
  return poster && !played.length && !currentTime ? poster : '';
}

/** A foreign image taints a canvas even when it lands outside it, and that spares decoding it. */
function isReadable(media: Media): boolean {
  const context = createContext(1, 1, document, { willReadFrequently: true });
  try {
    context.drawImage(media, 2, 2, 1, 1);
    return !!context.getImageData(0, 0, 1, 1);
  } catch {
    return false;
  }
}

/** What the element shows, in a form that WebGL may read. Undefined while it has nothing. */
export async function mediaPhoto(element: Element, load: PhotoLoader): Promise<Photo | undefined> {
  const media = element as Media;
  const { currentSrc, complete, localName } = media;
  const [width, height] = naturalSize(media);
  if (localName === 'img') {
    if (!complete || !currentSrc) return;
    // Only an SVG can have loaded and have no size.
    if (!width && !/[./]svg/.test(currentSrc)) throw unreadable(currentSrc);
    // The server may allow what the markup did not ask for. A copy lacks the density that `srcset` gave the original.
    const photo = await load(currentSrc, isReadable(media) ? media : undefined);
    return photo.lacksSize ? photo : { ...photo, width, height };
  }
  if (visiblePoster(media)) return load(media.poster);
  if (media.error) throw unreadable(currentSrc);
  if (media.readyState < 2 || !(width * height)) return;
  if (!isReadable(media)) throw unreadable(currentSrc ?? 'the canvas');
  return { image: media, width, height };
}

/** The size that `object-fit` gives a photo in a box. */
function objectSize(fit: string, photo: Photo, width: number, height: number): number[] {
  const contained = scaleTo(photo, width, height, Math.min);
  const natural = photo.lacksSize ? contained : [photo.width, photo.height];
  if (fit === 'fill') return [width, height];
  if (fit === 'cover') return scaleTo(photo, width, height, Math.max);
  return fit === 'none' || (fit === 'scale-down' && natural[0] < contained[0]) ? natural : contained;
}

export const mediaSource: Source = {
  key({ element, style }) {
    const media = element as Media;
    const { currentSrc, complete, readyState, error, paused, currentTime } = media;
    const state = [currentSrc, complete, readyState > 1, error, paused && currentTime, visiblePoster(media)];
    return [state, naturalSize(media), declarations(style, /^(object|image)-/)];
  },
  async load({ element, style: { objectFit, objectPosition, imageRendering } }, load) {
    const own = await mediaPhoto(element, load);
    const [across, down] = split(objectPosition, ' ');
    return (
      own && {
        paint(context, view, photo = own) {
          const [width, height] = objectSize(objectFit, photo, view.width, view.height);
          const [x, y] = [resolveLength(across, view.width - width), resolveLength(down, view.height - height)];
          const box = snap(view, [x, y, width, height]);
          setSmoothing(context, imageRendering);
          drawPhoto(context, photo, box);
          return box;
        },
        isLive: element.localName === 'img' ? undefined : () => !(element as Media).paused,
      }
    );
  },
};
