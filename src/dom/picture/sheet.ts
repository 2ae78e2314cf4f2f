import * as GL from '../../webgl/constants.ts';
import { loadImage } from '../../webgl/load-image.ts';
import { declarations, urlIn } from '../css.ts';
import { mediaPhoto, mediaSource } from './media.ts';
import type { Source } from './picture.ts';

/** The element's image, or its first background image, whole and at its own size. */
export const sheetSource: Source = {
  key: (view) => (view.isReplaced ? mediaSource.key(view) : declarations(view.style, /^(background|image)-/)),
  async load({ element, isReplaced, style: { backgroundImage, backgroundColor, imageRendering } }, loadPhoto) {
    const url = urlIn(backgroundImage);
    if (!isReplaced && !url) throw new Error('ripplelab: sprite: the element has no image to use as the sheet');
    let sheet = await (isReplaced ? mediaPhoto(element, loadPhoto) : loadPhoto(url as string));
    // An <img> reports its size in CSS pixels, which is too few for a dense `srcset` candidate.
    const { complete, srcset, currentSrc, src } = element as HTMLImageElement & HTMLVideoElement;
    if (sheet && complete && (srcset || currentSrc !== src)) {
      const image = await loadImage(currentSrc);
      sheet = { image, width: image.width, height: image.height };
    }
    if (!sheet) return;
    const { image, width, height } = sheet;
    return {
      size: [width, height],
      filter: /pixelated|crisp/.test(imageRendering) ? GL.NEAREST : GL.LINEAR,
      isLive: isReplaced && complete === undefined ? () => !(element as HTMLVideoElement).paused : undefined,
      paint(context) {
        const area = [0, 0, context.canvas.width, context.canvas.height] as const;
        context.resetTransform();
        // The colour is hidden along with the rest of the background.
        context.fillStyle = backgroundColor;
        if (!isReplaced) context.fillRect(...area);
        context.drawImage(image, ...area);
        return undefined;
      },
    };
  },
};
