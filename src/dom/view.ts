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
  /** The picture, from the top-left corner of the border box. */
  left: number;
  top: number;
  width: number;
  height: number;
  /** Device pixels for each CSS pixel. */
  scale: number;
}

export const px = (length: string): number => Number.parseFloat(length);

/** The CSS `zoom` of the element and its ancestors together. */
export const zoomOf = (element: Element): number => element.currentCSSZoom ?? 1;

export const pixelRatio = (element: Element): number => devicePixelRatio * zoomOf(element);

function isPageBackground(element: HTMLElement): boolean {
  const root = document.documentElement;
  const { backgroundImage, backgroundColor } = getComputedStyle(root);
  return (
    element === root || (element === document.body && backgroundImage + backgroundColor === 'nonergba(0, 0, 0, 0)')
  );
}

export function measure(element: HTMLElement): View {
  const style = getComputedStyle(element);
  const replaced = /^(img|video|canvas)$/.test(element.localName);
  const isPage = isPageBackground(element);
  const rect = element.getBoundingClientRect();

  function axis(size: string, near: string, far: string, offset: number, client: number): number[] {
    const length = (property: string): number => px(style.getPropertyValue(property));
    const start = length(`border-${near}-width`);
    const borders = start + length(`border-${far}-width`);
    const paddings = length(`padding-${near}`) + length(`padding-${far}`);
    // The computed size keeps its fraction, but it is `auto` for inline boxes and leaves out scroll bars.
    const computed = length(size) + (style.boxSizing === 'border-box' ? 0 : borders + paddings);
    const outer = Math.abs(computed - offset) < 1 ? computed : offset;
    if (replaced) return [outer, start + length(`padding-${near}`), outer - borders - paddings];
    return [outer, start, client && outer - borders - client > 1 ? client : outer - borders];
  }

  let [outerWidth, left, width] = axis('width', 'left', 'right', element.offsetWidth, element.clientWidth);
  let [outerHeight, top, height] = axis('height', 'top', 'bottom', element.offsetHeight, element.clientHeight);
  // In right-to-left text, the scroll bar is on the left.
  if (element.clientLeft > left + 1) left = element.clientLeft;
  if (isPage) {
    const viewport = document.scrollingElement as Element;
    [left, top, width, height] = [-rect.x, -rect.y, viewport.clientWidth, viewport.clientHeight];
  }
  return {
    element,
    style,
    isReplaced: replaced,
    isPage,
    rect,
    outerWidth,
    outerHeight,
    left,
    top,
    width,
    height,
    scale: pixelRatio(element),
  };
}

/** The device pixels that a span covers once the browser has snapped both its ends to them. */
export function snappedLength(start: number, length: number, scale: number): number {
  return Math.round((start + length) * scale) - Math.round(start * scale);
}

/** The computed properties whose names match, as CSS. */
export function declarations(style: CSSStyleDeclaration, names: RegExp): string {
  return [...style].map((name) => (names.test(name) ? `${name}:${style.getPropertyValue(name)};` : '')).join('');
}
