// The places in a page where a canvas may stand in for an element's picture, best first.
import { isComposited, lineage } from '../css.ts';
import { isWebKit } from '../engine.ts';
import type { View } from '../view.ts';
import { paintsBox } from './overlaps.ts';
import { isStackingContext } from './paint-order.ts';

export interface Placement {
  parent: Element | ShadowRoot;
  /** The canvas goes before this child, or last. */
  next?: Node | null;
  zIndex: number | string;
  /** The canvas is the element's sibling, so it must copy the styles that a child would come under. */
  isBeside?: boolean;
  /** Elements to restyle, so that the canvas is painted, clipped and scrolled where it should be. */
  changes: [Element, Keyframe][];
}

const LOWEST = -1e9;
const ISOLATED = { isolation: 'isolate' };

/** WebKit makes a stacking context of whatever has its position animated, so there we say so. */
const positioned = (): Keyframe => ({ position: 'relative', inset: 'auto', ...(isWebKit() && ISOLATED) });

export function placementsFor(view: View): Placement[] {
  const { element, style, isReplaced } = view;
  const root = element.ownerDocument.documentElement;
  if (view.isPage) return [{ parent: root, zIndex: LOWEST, changes: [] }];
  const ancestors = lineage(element).slice(1);
  const nearest = (test: (style: CSSStyleDeclaration) => boolean): Element =>
    ancestors.find((node) => test(getComputedStyle(node))) ?? root;

  // An ancestor clips and scrolls an absolute canvas only if it is positioned.
  const clipper = nearest(({ position, overflow }) => position !== 'static' || overflow !== 'visible');
  const isClipped =
    !/absolute|fixed/.test(style.position) && clipper !== root && clipper !== element.ownerDocument.body;
  const clipping: Placement['changes'] =
    isClipped && getComputedStyle(clipper).position === 'static' ? [[clipper, positioned()]] : [];

  // Selectors such as `:first-child` can see the canvas, so each way is tried in a few places.
  function inside(zIndex: number, group: Element): Placement[] {
    const parent = element.shadowRoot ?? element;
    const changes: Placement['changes'] = [[group, ISOLATED], ...(style.position === 'static' ? clipping : [])];
    return [null, parent.children[0], parent.children[1]].map((next) => ({ parent, next, zIndex, changes }));
  }
  function beside(zIndex: number | string, ...changes: Placement['changes']): Placement[] {
    const parent = element.parentNode as Element;
    // Right after an image, it would come between the two halves of `img:hover + figcaption`.
    const after = element.nextElementSibling ? [null, element.nextSibling] : [element.nextSibling];
    const places = isReplaced ? [...after, element, parent.firstChild] : [element, parent.firstChild, null];
    return places.map((next) => ({ parent, next, zIndex, isBeside: true, changes: [...changes, ...clipping] }));
  }

  // Under everything in the flow, the canvas must still be over the nearest background.
  const backdrop = nearest((own) => paintsBox(own) || isStackingContext(own));
  const isStatic = style.position === 'static';
  const zIndex = isStatic && !/flex|grid/.test(getComputedStyle(ancestors[0]).display) ? 'auto' : style.zIndex;
  const underLifted = isStatic ? beside(zIndex, [element, { ...positioned(), zIndex }]) : beside(zIndex);
  if (isReplaced) return [...beside(zIndex), ...underLifted, ...beside(-1, [backdrop, ISOLATED])];

  // Isolating the element would trap a menu that hangs out of it, and a child would scroll with its content.
  const contained = inside(LOWEST, element);
  const outside = [...(isComposited(style) ? [] : underLifted), ...inside(-1, backdrop)];
  const hasLevels = [...element.querySelectorAll('*')].some((node) => getComputedStyle(node).zIndex !== 'auto');
  const scrolls = /auto|scroll/.test(style.overflow) && element.scrollHeight > element.clientHeight;
  const clipsReflection = view.below > view.above && style.overflow !== 'visible';
  const prefersOutside = (hasLevels && !isStackingContext(style)) || scrolls || clipsReflection;
  return prefersOutside ? [...outside, ...contained] : [...contained, ...outside];
}
