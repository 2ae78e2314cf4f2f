// What of an element has to be hidden while a canvas stands in for its picture.
import { isComposited, px, split, TRANSPARENT } from '../css.ts';
import type { View } from '../view.ts';
import type { Placement } from './placements.ts';

export type Styles = Record<string, string>;

export interface Cover {
  /** The element's own picture stays, under the canvas. */
  isOverlay: boolean;
  /** The canvas takes over an image's background and border. */
  takesBox: boolean;
  hidden: Styles;
}

export const NO_CONTENT = { objectPosition: '-100000px 0px' };
export const NO_BACKGROUND = { backgroundImage: 'none', backgroundColor: TRANSPARENT };
/** With no image at all on the root, the body's background would spread over the page. */
const BLANK_PAGE = { backgroundImage: `linear-gradient(${TRANSPARENT}, ${TRANSPARENT})`, backgroundColor: TRANSPARENT };

/** An `!important` rule beats an animation. */
export function isHidden(style: CSSStyleDeclaration, hidden: Styles): boolean {
  const names = ['objectPosition', 'backgroundImage', 'backgroundColor'] as const;
  return names.every((name) => !hidden[name] || split(style[name], ',').every((value) => value === hidden[name]));
}

/** A video's controls and captions, and an outline that is drawn inward, must stay over the canvas. */
function paintsOverContent({ element, style }: View): boolean {
  const { controls, textTracks } = element as HTMLVideoElement;
  return controls || textTracks?.length > 0 || (style.outlineStyle !== 'none' && px(style.outlineOffset) < 0);
}

/** Undefined if something would be lost. `isOnTop` says that the canvas is painted after the element's picture. */
export function planCover(view: View, { isBeside }: Placement, isOnTop: boolean, isOpaque: boolean): Cover | undefined {
  const { style, isReplaced, isPage } = view;
  if (isReplaced && isOnTop && paintsOverContent(view)) return undefined;

  // Two of anything translucent would show, as at a round corner. A sticky box would part from its canvas, and an
  // inline one paints over it.
  const isDoubled = isBeside
    ? isComposited(style) || style.borderRadius !== '0px' || style.position === 'sticky'
    : style.display === 'inline';
  if (isOpaque && isOnTop && !isDoubled) return { isOverlay: true, takesBox: false, hidden: {} };

  if (isReplaced) {
    // A canvas that runs on beneath the image has outgrown its box.
    const takesBox = !isOnTop || view.below === 0;
    const hidden = { ...NO_CONTENT, ...(takesBox && { ...NO_BACKGROUND, borderColor: TRANSPARENT }) };
    return { isOverlay: false, takesBox, hidden };
  }
  // Hiding the background also takes it from under the border. That shows if the border is see-through, and no hairline.
  const isSeeThrough = /rgba|\//.test(style.borderColor) || /dashed|dotted|double/.test(style.borderStyle);
  const hasOpenBorder = isSeeThrough && Math.max(...view.borders) > 1;
  if (hasOpenBorder && style.backgroundClip.includes('border') && !isPage) return undefined;
  const outerShadows = split(style.boxShadow, ',').filter((shadow) => !shadow.includes('inset'));
  const hidden = isPage ? BLANK_PAGE : { ...NO_BACKGROUND, boxShadow: outerShadows.join() || 'none' };
  return { isOverlay: false, takesBox: false, hidden };
}
