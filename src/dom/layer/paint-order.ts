// The order in which CSS paints a page (CSS 2, appendix E), as keys that can be compared.
import { isComposited, lineage, usesAny } from '../css.ts';

/** One thing that is painted: an element's box, its text or image, or a pseudo-element. */
export interface Mark {
  element: Element;
  part?: 'content' | '::before' | '::after';
  /** It is the picture that a canvas stands in for. */
  isPicture?: boolean;
}

/** What is in the flow is painted between `z-index` -1 and 0: first the boxes of blocks, then all the rest. */
const BLOCK = -0.6;
const INLINE = -0.3;
/** Ends a path, so that an ancestor sorts before what is in it. */
const END = -2;

export function isStackingContext(style: CSSStyleDeclaration, isItem?: boolean): boolean {
  return (
    (style.zIndex !== 'auto' && (isItem || style.position !== 'static')) ||
    isComposited(style) ||
    usesAny(style, 'isolation transform translate rotate scale perspective clip-path view-transition-name') ||
    /fixed|sticky/.test(style.position) ||
    /transform|opacity|filter/.test(style.willChange) ||
    /layout|paint|strict|content/.test(style.contain)
  );
}

/** For each group that holds the mark, outermost first: its level, and its path in the tree. */
export function paintKey({ element, part }: Mark): number[] {
  const steps = lineage(element)
    .reverse()
    .slice(1)
    .map((node) => ({
      style: getComputedStyle(node),
      index: [...(node.parentNode as ParentNode).children].indexOf(node),
    }));
  if (part?.[0] === ':')
    steps.push({ style: getComputedStyle(element, part), index: part === '::after' ? Infinity : -1 });

  const path: number[] = [];
  let key: number[] = [];
  let context = key;
  let group = key;
  let isItem = false;
  for (const { style, index } of steps) {
    path.push(index);
    const isContext = isStackingContext(style, isItem);
    const isPositioned = style.position !== 'static';
    if (isContext || isPositioned) {
      key = group = [...context, ((isItem || isPositioned) && Number(style.zIndex)) || 0, ...path, END];
      if (isContext) context = key;
    } else if (isItem || style.float !== 'none' || style.display.startsWith('inline')) {
      key = group = [...group, INLINE, ...path, END];
    } else {
      key = [...group, BLOCK, ...path, END];
    }
    if (style.display !== 'contents') isItem = /flex|grid/.test(style.display);
  }
  return part === 'content' ? [...group, INLINE, ...path, END] : key;
}

/** Negative if `a` is painted first. */
export function comparePaintKeys(a: number[], b: number[]): number {
  const at = a.findIndex((value, index) => value !== b[index]);
  return at < 0 || a[at] < b[at] ? -1 : 1;
}

export const isPaintedBefore = (a: Mark, b: Mark): boolean => comparePaintKeys(paintKey(a), paintKey(b)) < 0;
