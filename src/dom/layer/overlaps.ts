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

/** What these elements paint within `area`. A pseudo-element cannot be measured, so it counts wherever its owner does. */
function marksWithin(area: DOMRect, elements: Element[]): Mark[] {
  return elements.flatMap((element) => {
    const marks: Mark[] = [];
    if (!intersects(area, element.getBoundingClientRect())) return marks;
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
  const others = [...roots].flatMap((root) => [...root.querySelectorAll('*')]).filter((node) => node !== canvas);
  const isOwn = (mark: Mark): boolean => mark.element === element && (isReplaced || !mark.part);
  const marks = marksWithin(element.getBoundingClientRect(), others).filter((mark) => !isOwn(mark));
  const overlaps = marks.map((mark): Overlap => [pictureOf(view), mark]);

  for (const group of lifted) {
    const family = lineage(group);
    const outside = others.filter(
      (node) => !family.includes(node) && !group.contains(node) && node.getClientRects().length,
    );
    const isPositioned = (node: Element): boolean => getComputedStyle(node).position !== 'static';
    for (const node of outside.length > 0 ? [group, ...[...group.querySelectorAll('*')].filter(isPositioned)] : []) {
      for (const mark of marksWithin(node.getBoundingClientRect(), outside)) overlaps.push([{ element: node }, mark]);
    }
  }
  return overlaps;
}
