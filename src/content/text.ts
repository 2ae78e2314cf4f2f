import { px, split, TRANSPARENT, usesAny } from '../dom/css.ts';
import {
  drawRuns,
  forEachWord,
  isSelected,
  matchesLayout,
  rectsOf,
  runOf,
  textNodesIn,
} from '../dom/picture/letters.ts';
import type { View } from '../dom/view.ts';
import { createContext } from '../webgl/device.ts';
import type { Draw, Piece } from './piece.ts';

const HIDDEN = { color: 'transparent', textShadow: 'none' };

/** A shadow is cast by letters that are drawn this far out of sight. */
const AWAY = 10_000;

function boundsOf(rects: DOMRect[]): DOMRect {
  const [left, top] = (['left', 'top'] as const).map((side) => Math.min(...rects.map((rect) => rect[side])));
  const [right, bottom] = (['right', 'bottom'] as const).map((side) => Math.max(...rects.map((rect) => rect[side])));
  return new DOMRect(left, top, right - left, bottom - top);
}

/** The element's own text, without that of its children. */
export function textOf(element: Element, view: View): Piece | undefined {
  const nodes = textNodesIn(element);
  const rects = nodes.flatMap((node) => rectsOf(node));
  if (rects.length === 0) return undefined;
  const piece: Piece = { element, part: 'content', rect: boundsOf(rects) };
  const style = getComputedStyle(element);
  const { textShadow, webkitTextFillColor: fill } = style;
  // Letters that are cut from a background are drawn with that.
  if (fill === TRANSPARENT && textShadow === 'none') return undefined;
  const runs = nodes.map((node) => runOf(node, view));
  const ruler = createContext(1, 1, element.ownerDocument);

  // A list's marker would be hidden along with the letters.
  const hasMarker = style.display.includes('list-item') && style.listStyleType !== 'none';
  const isOutlined = px(style.webkitTextStrokeWidth) > 0 || fill !== style.color;
  const isSpecial =
    isOutlined ||
    usesAny(style, 'text-emphasis-style -webkit-line-clamp') ||
    (element as HTMLElement).isContentEditable;
  if (nodes.some(isSelected) || hasMarker || isSpecial || !runs.every((run) => matchesLayout(ruler, run))) return piece;

  const shadows =
    textShadow === 'none'
      ? []
      : split(textShadow, ',')
          .map((shadow) => split(shadow, ' '))
          .reverse();
  const { scale } = view;
  const draw: Draw = (context) => {
    for (const run of runs) {
      forEachWord(context, run, scale, ({ text, x }, baseline) => {
        context.fillStyle = 'black';
        for (const [color, across, down, blur] of shadows) {
          // A shadow's lengths are not scaled with the rest.
          const { a, d } = context.getTransform();
          const lengths = {
            shadowOffsetX: (px(across) + AWAY) * a,
            shadowOffsetY: px(down) * d,
            shadowBlur: px(blur) * a,
          };
          Object.assign(context, { shadowColor: color, ...lengths }).fillText(text, x - AWAY, baseline);
        }
      });
    }
    drawRuns(context, runs, scale);
  };
  return { ...piece, copy: { key: [runs, textShadow], hidden: HIDDEN, load: async () => draw } };
}
