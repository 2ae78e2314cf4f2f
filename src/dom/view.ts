import { hasBackground, lineage, px } from './css.ts';

/** Top, right, bottom and left. */
export type Sides = number[];

/** Left, top, width and height. */
export type Box = number[];

/** Where an element's picture lies. Lengths are CSS pixels, before any transform. */
export interface View {
  element: HTMLElement;
  /** Live. */
  style: CSSStyleDeclaration;
  /** The picture is the content of an `<img>`, `<video>` or `<canvas>`, rather than a background. */
  isReplaced: boolean;
  /** The background is the page's, which the browser spreads over the whole viewport. */
  isPage: boolean;
  /** On screen, after transforms. */
  rect: DOMRect;
  /** The border box. */
  outerWidth: number;
  outerHeight: number;
  borders: Sides;
  paddings: Sides;
  /** The picture, from the top-left corner of the border box. */
  left: number;
  top: number;
  width: number;
  height: number;
  /** Room that is drawn in beyond the picture: for letters that stand out of their box, or for a reflection. */
  above: number;
  below: number;
  /** Device pixels for each CSS pixel. */
  scale: number;
}

/** The CSS `zoom` of the element and its ancestors together. */
export function zoomOf(element: Element): number {
  return (
    element.currentCSSZoom ?? lineage(element).reduce((zoom, node) => zoom * (px(getComputedStyle(node).zoom) || 1), 1)
  );
}

/** Its client size is the viewport's, less scroll bars. */
export const viewportOf = ({ ownerDocument }: Element): Element =>
  ownerDocument.scrollingElement ?? ownerDocument.documentElement;

export const isReplacedElement = ({ localName }: Element): boolean => /^(img|video|canvas)$/.test(localName);

export function measure(element: HTMLElement): View {
  const { documentElement: root, body } = element.ownerDocument;
  const style = getComputedStyle(element);
  const rect = element.getBoundingClientRect();
  const isReplaced = isReplacedElement(element);
  const isPage = element === root || (element === body && !hasBackground(getComputedStyle(root)));
  const sides = (property: string): Sides =>
    ['top', 'right', 'bottom', 'left'].map((side) => px(style.getPropertyValue(property.replace('*', side))) || 0);
  const borders = sides('border-*-width');
  const paddings = sides('padding-*');

  /** The outer size, and the picture's start and size, between two sides. */
  function axis(near: number, far: number, size: string, offset: number, client: number): number[] {
    const border = borders[near] + borders[far];
    const padding = paddings[near] + paddings[far];
    // The computed size keeps its fraction, but it is `auto` for inline boxes and leaves out scroll bars.
    const computed = px(size) + (style.boxSizing === 'border-box' ? 0 : border + padding);
    const outer = Math.abs(computed - offset) < 1 ? computed : offset;
    if (isReplaced) return [outer, borders[near] + paddings[near], outer - border - padding];
    return [outer, borders[near], client && outer - border - client > 1 ? client : outer - border];
  }

  let [outerWidth, left, width] = axis(3, 1, style.width, element.offsetWidth, element.clientWidth);
  let [outerHeight, top, height] = axis(0, 2, style.height, element.offsetHeight, element.clientHeight);
  // In right-to-left text, the scroll bar is on the left.
  if (element.clientLeft > left + 1) left = element.clientLeft;
  if (isPage) {
    const { clientWidth, clientHeight } = viewportOf(element);
    [left, top, width, height] = [-rect.x, -rect.y, clientWidth, clientHeight];
  }
  const scale = devicePixelRatio * zoomOf(element);
  return {
    ...{ element, style, isReplaced, isPage, rect, outerWidth, outerHeight, borders, paddings },
    ...{ left, top, width, height, above: 0, below: 0, scale },
  };
}

/**
 * A box that is measured from the picture's corner, in the device pixels that the browser snaps its edges to. Its exact
 * width and height follow.
 */
export function snap({ element, rect, left, top, scale }: View, [x, y, width, height]: Box): Box {
  const ratio = element.currentCSSZoom ? devicePixelRatio : scale;
  const along = (origin: number, start: number, length: number): number[] => {
    const from = Math.round(origin + start * scale);
    return [from - Math.round(origin), Math.round(origin + (start + length) * scale) - from];
  };
  const [snappedX, snappedWidth] = along(rect.x * ratio + left * scale, x, width);
  const [snappedY, snappedHeight] = along(rect.y * ratio + top * scale, y, height);
  return [snappedX, snappedY, snappedWidth, snappedHeight, width * scale, height * scale];
}

export function inset([x, y, width, height]: Box, [top, right, bottom, left]: Sides): Box {
  return [x + left, y + top, width - left - right, height - top - bottom];
}
