// Gives a canvas the shape and the place of an element's picture.
import { declarations } from '../css.ts';
import type { View } from '../view.ts';
import type { Placement } from './placements.ts';

/** What a child would come under, and a sibling has to copy. `translate` is left to the margins. */
const EFFECTS =
  /^(transform|rotate|scale|offset-|zoom|opacity|filter|mix-blend|clip|mask|visibility|backface|-webkit-(mask|box-reflect))/;
const CORNERS = /^(border-.*radius|corner-)/;

/** Margins move the canvas from where it would stand in the flow, so that it goes on moving with the page. */
export interface Shift {
  x: number;
  y: number;
}

/** With `takesBox` it has the element's background and border. False if the canvas cannot be brought over it. */
export function fitCanvas(
  canvas: HTMLElement,
  view: View,
  placement: Placement,
  shift: Shift,
  takesBox?: boolean,
): boolean {
  const { element, style, isPage, width, height, left, top, above, below, borders } = view;
  // A box that scrolls rounds the canvas itself, and would count the canvas's borders as something to scroll to.
  const holdsCanvas = style.position !== 'static' || style.transform !== 'none';
  const scrolls = !placement.isBeside && holdsCanvas && /auto|scroll/.test(style.overflow);
  const isBare = isPage || scrolls;
  const insets = [top, view.outerWidth - left - width, view.outerHeight - top - height, left];
  const inPixels = (sides: number[]): string => sides.map((side) => `${isBare ? 0 : Math.max(side, 0)}px`).join(' ');
  const shape = [
    'all:revert',
    'pointer-events:none',
    `position:${isPage || (placement.isBeside && style.position === 'fixed') ? 'fixed' : 'absolute'}`,
    `z-index:${placement.zIndex}`,
    `width:${width}px`,
    'border:solid transparent',
    `border-width:${inPixels(borders)}`,
    `padding:${inPixels(insets.map((inset, side) => inset - borders[side]))}`,
    ...(isBare ? [`left:${isPage ? 0 : element.scrollLeft}px`, `top:${isPage ? 0 : element.scrollTop}px`] : []),
    ...(isBare || above + below > 0 ? [] : declarations(style, CORNERS)),
    ...(placement.isBeside ? declarations(style, EFFECTS) : []),
    ...(takesBox ? declarations(style, /^(background|border)-/) : []),
    // Without a filter, WebKit fades a canvas and its background one by one.
    ...(takesBox && style.opacity !== '1' && style.filter === 'none' ? ['filter:opacity(1)'] : []),
    '',
  ];
  canvas.style.cssText = shape.join('!important;');

  /** Moves the canvas, and tells how far that leaves it from the element on the screen. */
  function gapAt(x: number, y: number, above = 0, below = 0): number[] {
    const tall = height + above + below;
    canvas.style.setProperty('height', `${tall}px`, 'important');
    canvas.style.setProperty(
      'margin',
      `${y - above}px ${-x - view.outerWidth}px ${above - y - tall}px ${x}px`,
      'important',
    );
    const [wanted, actual] = [element.getBoundingClientRect(), canvas.getBoundingClientRect()];
    return (['x', 'y', 'width', 'height'] as const).map((key) => wanted[key] - actual[key]);
  }

  // Newton's method sees through any transform: two small moves show how the margins map to the screen.
  let gap = isBare ? [0, 0] : gapAt(shift.x, shift.y);
  for (let round = 0; round < 3 && Math.hypot(gap[0], gap[1]) > 0.05; round++) {
    const [afterLeft, afterUp] = [gapAt(shift.x - 8, shift.y), gapAt(shift.x, shift.y - 8)];
    const slopes = [afterLeft[0] - gap[0], afterLeft[1] - gap[1], afterUp[0] - gap[0], afterUp[1] - gap[1], 0, 0];
    const step = new DOMMatrix(slopes).inverse().transformPoint({ x: gap[0], y: gap[1] });
    shift.x += step.x * 8 || 0;
    shift.y += step.y * 8 || 0;
    gap = gapAt(shift.x, shift.y);
  }
  if (isBare || above + below > 0) gapAt(shift.x, shift.y, above, below);
  return gap.every((distance) => Math.abs(distance) < 1);
}
