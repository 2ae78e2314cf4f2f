// Lists what an element's content paints, in the order that it is painted.
import { lineage, px, usesAny } from '../dom/css.ts';
import { comparePaintKeys, paintKey } from '../dom/layer/paint-order.ts';
import { isMismatch, Mismatch } from '../dom/mismatch.ts';
import { isUpright } from '../dom/picture/letters.ts';
import type { View } from '../dom/view.ts';
import { boxesOf, isLeaf, isRunning, pseudosOf } from './boxes.ts';
import type { Piece } from './piece.ts';
import { textOf } from './text.ts';

const MAX_ELEMENTS = 1000;

export interface PlacedPiece extends Piece {
  opacity: number;
}

export function descendantsOf(element: Element): Element[] {
  const children = [...element.children].filter(
    (child) => !child.matches('canvas[aria-hidden]') && getComputedStyle(child).display !== 'none',
  );
  return children.flatMap((child) => [child, ...(isLeaf(child) ? [] : descendantsOf(child))]);
}

function contains(outer: DOMRect, inner: DOMRect, overhang = 0): boolean {
  const [across, down] = [1, 1 + overhang];
  return (
    inner.left > outer.left - across &&
    inner.right < outer.right + across &&
    inner.top > outer.top - down &&
    inner.bottom < outer.bottom + down
  );
}

/** The room above and below the element, for letters that stand out of their lines. */
export function overhangOf({ element, style }: View): number {
  const isClipped = style.overflow !== 'visible' || style.borderRadius !== '0px' || style.backgroundImage !== 'none';
  return isClipped
    ? 0
    : Math.ceil(Math.max(...[element, ...element.children].map((node) => px(getComputedStyle(node).fontSize))) * 0.4);
}

/** A piece is left to the browser if anything between it and the element filters, cuts, turns or animates it. */
function place(piece: Piece, view: View, overhang: number): PlacedPiece {
  const { element, part, rect } = piece;
  const family = lineage(element);
  const between = family.slice(0, family.indexOf(view.element));
  const styles = [
    ...(part?.[0] === ':' ? [getComputedStyle(element, part)] : []),
    ...between.map((node) => getComputedStyle(node)),
  ];
  const isCut = (node: Element): boolean => {
    const { overflow, borderRadius } = getComputedStyle(node);
    const isOwnBox = node === element && (!part || element.matches('img,svg'));
    return (
      overflow !== 'visible' &&
      !isOwnBox &&
      (borderRadius !== '0px' || !contains(node.getBoundingClientRect(), rect as DOMRect))
    );
  };
  const isFree =
    rect &&
    contains(view.rect, rect, part === 'content' ? overhang : 0) &&
    isUpright(element) &&
    !styles.some((style) =>
      usesAny(style, 'filter backdrop-filter -webkit-backdrop-filter mix-blend-mode mask-image clip-path scale'),
    ) &&
    !styles.some(
      ({ transform, position }) => !/^(none|matrix\(1, 0, 0, 1,)/.test(transform) || /fixed|sticky/.test(position),
    ) &&
    !between.some((node) => isCut(node) || node.getAnimations().some(isRunning));
  const isVisible = (styles[0] ?? view.style).visibility === 'visible';
  const opacity = styles.reduce((product, style) => product * px(style.opacity), Number(isVisible));
  return { ...piece, copy: isFree ? piece.copy : undefined, opacity };
}

function piecesOf(element: Element, view: View): Piece[] {
  try {
    const boxes = element === view.element ? [] : boxesOf(element, view);
    const text = isLeaf(element) ? undefined : textOf(element, view);
    return [...boxes, ...(text ? [text] : []), ...pseudosOf(element, view)];
  } catch (problem) {
    if (!isMismatch(problem)) throw problem;
    return [{ element, rect: element.getBoundingClientRect() }];
  }
}

export function survey(view: View): PlacedPiece[] {
  const { element } = view;
  if (element.querySelectorAll('*').length > MAX_ELEMENTS) {
    throw new Mismatch(
      `its content has over ${MAX_ELEMENTS} elements`,
      'Capture a smaller part, or leave out `capture`',
    );
  }
  const background = paintKey({ element });
  const overhang = overhangOf(view);
  return [element, ...descendantsOf(element)]
    .flatMap((node) => piecesOf(node, view))
    .map((piece) => ({ piece: place(piece, view, overhang), key: paintKey(piece) }))
    .filter(({ piece, key }) => piece.opacity > 0 && comparePaintKeys(background, key) < 0)
    .sort((a, b) => comparePaintKeys(a.key, b.key))
    .map(({ piece }) => piece);
}
