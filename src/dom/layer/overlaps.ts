// What is painted over or under an element, and so could show if a canvas changed the order.
import { hasBackground, lineage } from '../css.ts';
import { rectsOf, textNodesIn } from '../picture/letters.ts';
import type { View } from '../view.ts';
import type { Mark } from './paint-order.ts';

export type Overlap = [Mark, Mark];

export const paintsBox = (style: CSSStyleDeclaration): boolean => hasBackground(style) || style.borderWidth !== '0px';

/** Things that only touch do not count. Nor do the edges of a line of text, which reach past its letters. */
export function intersects(a: DOMRect, b: DOMRect, margin = 1): boolean {
  return a.left + 1 < b.right && b.left + 1 < a.right && a.top + margin < b.bottom && b.top + margin < a.bottom;
}

interface Measured {
  element: Element;
  rect: DOMRect;
  /** It is fixed or sticky, so scrolling can bring it over anything above or below it. */
  travels: boolean;
}

const measured = (element: Element): Measured => ({
  element,
  rect: element.getBoundingClientRect(),
  travels: /fixed|sticky/.test(getComputedStyle(element).position),
});

/** What these elements paint within `area`. A pseudo-element cannot be measured, so it counts wherever its owner does. */
function marksWithin(area: DOMRect, candidates: Measured[]): Mark[] {
  return candidates.flatMap(({ element, rect, travels }) => {
    if (travels && rect.left < area.right && area.left < rect.right) return [{ element }];
    if (!intersects(area, rect)) return [];
    const marks: Mark[] = [];
    const style = getComputedStyle(element);
    const lines = textNodesIn(element).flatMap((node) => rectsOf(node));
    const isImage = /^(img|video|canvas|svg|iframe)$/.test(element.localName);
    if (paintsBox(style)) marks.push({ element });
    if (isImage || lines.some((line) => intersects(area, line, line.height / 4)))
      marks.push({ element, part: 'content' });
    for (const part of ['::before', '::after'] as const) {
      const pseudo = getComputedStyle(element, part);
      const canOverlap = pseudo.position !== 'static' || style.display.includes('grid');
      const paints = paintsBox(pseudo) || pseudo.content !== '""';
      if (canOverlap && paints && !/^(none|normal)/.test(pseudo.content)) marks.push({ element, part });
    }
    return marks;
  });
}

/** The element's picture, as a mark. */
export const pictureOf = ({ element, isReplaced }: View): Mark => ({
  element,
  part: isReplaced ? 'content' : undefined,
  isPicture: true,
});

/** What overlaps the picture, and what overlaps the `lifted` elements, or anything positioned in them, from outside. */
export function findOverlaps(view: View, lifted: Element[], canvas: Element): Overlap[] {
  const { element, isReplaced } = view;
  const roots = new Set(lineage(element).map((node) => node.getRootNode() as ParentNode));
  const others = [...roots].flatMap((root) =>
    [...root.querySelectorAll('*')].filter((node) => node !== canvas).map(measured),
  );
  const isOwn = (mark: Mark): boolean => mark.element === element && (isReplaced || !mark.part);
  const marks = marksWithin(element.getBoundingClientRect(), others).filter((mark) => !isOwn(mark));
  const overlaps = marks.map((mark): Overlap => [pictureOf(view), mark]);

  for (const group of lifted) {
    const family = lineage(group);
    const inside = others.filter((other) => group.contains(other.element));
    const outside = others.filter(
      (other) => other.rect.width > 0 && !family.includes(other.element) && !group.contains(other.element),
    );
    // Most of a page is nowhere near the group.
    const shown = inside.map(({ rect }) => rect).filter(({ height }) => height > 0);
    const top = shown.reduce((least, rect) => Math.min(least, rect.top), Infinity);
    const bottom = shown.reduce((most, rect) => Math.max(most, rect.bottom), -Infinity);
    const near = outside.filter(({ rect, travels }) => travels || (rect.top < bottom && rect.bottom > top));
    const isLayer = (node: Element): boolean => node === group || getComputedStyle(node).position !== 'static';
    for (const inner of near.length > 0 ? inside.filter((each) => isLayer(each.element)) : []) {
      for (const mark of marksWithin(inner.rect, near)) overlaps.push([{ element: inner.element }, mark]);
    }
  }
  return overlaps;
}
