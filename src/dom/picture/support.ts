// What the browser draws in ways that we cannot copy.
import { Mismatch } from '../mismatch.ts';
import type { View } from '../view.ts';

/** Their backgrounds are drawn by the system, or not on their own box. */
const SPECIAL = /^(input|textarea|select|progress|meter|fieldset|details|iframe|object|embed|audio)$/;

const ON_CONTENT: Record<string, RegExp> = {
  'object-view-box': /\(/,
  'image-orientation': /none/,
  content: /\(/,
};

const ON_BACKGROUND: Record<string, RegExp> = {
  'background-image': /(^|[ -])(paint|element|cross-fade|filter|canvas)\(/,
  'background-clip': /border-area/,
  'border-image-slice': /fill/,
  display: /contents|table-(row|column|header|footer)/,
};

/** Throws a `Mismatch` unless the element's own styles are ones that we can match. */
export function checkSupport({ element, style, isReplaced, isPage }: View): void {
  const cure = 'Put the effect on another element';
  for (const [property, pattern] of Object.entries(isReplaced ? ON_CONTENT : ON_BACKGROUND)) {
    const value = style.getPropertyValue(property);
    if (pattern.test(value)) throw new Mismatch(`"${property}: ${value}" cannot be copied`, `${cure}, or drop that`);
  }
  const isCollapsed = style.borderCollapse === 'collapse' && style.display.includes('table');
  if (SPECIAL.test(element.localName) || isCollapsed || (element as HTMLTableElement).caption) {
    throw new Mismatch(`the background of this <${element.localName}> cannot be copied`, cure);
  }
  if (!isPage && element.getClientRects().length > 1) {
    throw new Mismatch('it is split over lines or columns', 'Give it "display: inline-block"');
  }
  if (isReplaced && element.matches(':is(:modal,:popover-open,:fullscreen)')) {
    throw new Mismatch('it is in the top layer', 'Put it inside the popover or full-screen element instead');
  }
}
