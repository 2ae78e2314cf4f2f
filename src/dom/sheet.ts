import * as GL from '../webgl/constants.ts';
import { loadImage } from '../webgl/load-image.ts';
import { mediaSource, naturalSize, readableMedia, type Source } from './source.ts';
import { declarations, type View } from './view.ts';

function backgroundUrl({ style }: View): string | undefined {
  return /url\("((?:\\.|[^"])*)"\)/.exec(style.backgroundImage)?.[1].replace(/\\(.)/g, '$1');
}

/** The element's image, or its first background image, whole and at its own size. */
export const sheetSource: Source = {
  key: (view) => (view.isReplaced ? mediaSource.key(view) : declarations(view.style, /^(background|image)-/)),
  async load(view) {
    const { element, isReplaced, style } = view;
    const { backgroundColor, imageRendering } = style;
    const url = backgroundUrl(view);
    if (!isReplaced && !url) throw new Error('ripplelab: sprite: the element has no image to use as the sheet');
    const sheet = await (isReplaced ? readableMedia(element) : loadImage(url as string));
    if (!sheet) return;
    // An <img> reports its size in CSS pixels, which is too few for a dense `srcset` candidate.
    const isDense = sheet.localName === 'img' && (sheet.srcset || sheet.currentSrc !== sheet.src);
    const [width, height] = naturalSize(isDense ? await loadImage(sheet.currentSrc) : sheet);
    return {
      size: (limit) => ({ width: Math.min(width, limit), height: Math.min(height, limit) }),
      filter: /pixelated|crisp/.test(imageRendering) ? GL.NEAREST : GL.LINEAR,
      paint(context) {
        const area = [0, 0, context.canvas.width, context.canvas.height] as const;
        context.resetTransform();
        // The colour is hidden along with the rest of the background.
        context.fillStyle = backgroundColor;
        if (!isReplaced) context.fillRect(...area);
        context.drawImage(sheet, ...area);
      },
    };
  },
};
