import { loadImage } from '../webgl/load-image.ts';
import { mediaSource, naturalSize, readableMedia, type Source } from './source.ts';
import type { View } from './view.ts';

function backgroundUrl({ style }: View): string | undefined {
  return /url\("((?:\\.|[^"])*)"\)/.exec(style.backgroundImage)?.[1].replace(/\\(.)/g, '$1');
}

/** The element's image, or its first background image, whole and at its own size. */
export const sheetSource: Source = {
  key: (view) => (view.isReplaced ? mediaSource.key(view) : `${backgroundUrl(view)}`),
  async load(view) {
    const url = backgroundUrl(view);
    if (!view.isReplaced && !url) throw new Error('ripplelab: sprite: the element has no image to use as the sheet');
    const sheet = await (view.isReplaced ? readableMedia(view.element) : loadImage(url as string));
    if (!sheet) return;
    // An <img> reports its size in CSS pixels, which is too few for a dense `srcset` candidate.
    const isDense = sheet === view.element && (sheet as HTMLImageElement).srcset;
    const [width, height] = naturalSize(isDense ? await loadImage((sheet as HTMLImageElement).currentSrc) : sheet);
    return {
      size: { width, height },
      paint(context) {
        context.resetTransform();
        context.drawImage(sheet, 0, 0, width, height);
      },
    };
  },
};
