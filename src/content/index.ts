// An element's whole content as its picture. Each piece is either drawn by us and hidden, or left to the browser on top.
// So nothing is ever lost: a control, a selection or a filter simply stays still.
import { type Override, override } from '../dom/css.ts';
import { isHidden } from '../dom/layer/cover.ts';
import { intersects } from '../dom/layer/overlaps.ts';
import { BACKDROP_SOURCE } from '../dom/picture/element.ts';
import { holdColors } from '../dom/picture/letters.ts';
import type { Source } from '../dom/picture/picture.ts';
import type { Capture } from '../dom/playback.ts';
import type { Draw } from './piece.ts';
import { descendantsOf, overhangOf, type PlacedPiece, survey } from './survey.ts';

/** What hidden text passes on: to what is inside it, or to what takes its colour from it. */
const KEPT = ['color', 'textShadow', 'borderColor', 'outlineColor', 'textDecorationColor'] as const;

/** A native control loses its look in Firefox when its border is given a colour, even the same one. */
const keepColors = (element: Element): Override[] =>
  holdColors([element], element.matches('input,select,textarea,button') ? ['color'] : KEPT);

/** An `!important` rule beats our hiding, and the piece would then show twice. */
function canHide({ element, part, copy }: PlacedPiece): boolean {
  const pseudo = part?.[0] === ':' ? part : undefined;
  const style = getComputedStyle(element, pseudo);
  const trial = override(element, copy?.hidden ?? {}, pseudo);
  const hasWorked = isHidden(style, copy?.hidden ?? {});
  trial.cancel();
  return hasWorked;
}

const source: Source = {
  key(view) {
    const pieces = view.isReplaced ? [] : survey(view).map(({ copy, opacity }) => [copy?.key, opacity]);
    return [BACKDROP_SOURCE.key(view), view.element.ownerDocument.fonts.status, JSON.stringify(pieces)];
  },
  async load(view, loadPhoto) {
    if (view.isReplaced || view.isPage) return BACKDROP_SOURCE.load(view, loadPhoto);
    const pieces = survey(view);
    const overhang = overhangOf(view);
    const [background, ...drawings] = await Promise.all([
      BACKDROP_SOURCE.load(view, loadPhoto),
      ...pieces.map((piece) =>
        piece.copy && canHide(piece) ? piece.copy.load(loadPhoto).catch(() => undefined) : undefined,
      ),
    ]);

    // The canvas is under all that the browser draws, so what lies over any of that must stay the browser's too.
    const left: DOMRect[] = [];
    const drawn: [PlacedPiece, Draw][] = [];
    for (const [at, piece] of pieces.entries()) {
      const { rect } = piece;
      const draw = drawings[at];
      if (draw && rect && !left.some((other) => intersects(rect, other, 4))) drawn.push([piece, draw]);
      else if (rect) left.push(rect);
    }
    const hidden = drawn.map(
      ([{ element, part, copy }]): Override => [element, copy?.hidden ?? {}, part?.[0] === ':' ? part : undefined],
    );

    return {
      ...background,
      overhang,
      paint(context, current, standIn) {
        const photo = background?.paint(context, current, standIn);
        for (const [{ opacity }, draw] of drawn) {
          context.save();
          context.globalAlpha = opacity;
          draw(context);
          context.restore();
        }
        return photo;
      },
      // The later of two animations wins.
      hideContent: () =>
        [...[view.element, ...descendantsOf(view.element)].flatMap(keepColors), ...hidden].map((each) =>
          override(...each),
        ),
    };
  },
};

/** For an effect's `capture` option: the element's text, boxes and images move along with its background. */
export const content: Capture = { name: 'content', ...source };
