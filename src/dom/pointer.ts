import type { Playback } from './playback.ts';
import { surfaces } from './surface.ts';
import { type View, zoomOf } from './view.ts';
import type { Listen } from './watch.ts';

/** With `enter`, the pointer has come from somewhere unknown. */
export type Action = 'enter' | 'down' | 'drag' | 'hover';

/** A pointer or a finger, in CSS pixels from the top-left corner of the element. `id` tells them apart. */
export type PointerListener = (x: number, y: number, id: number, action: Action) => void;

const LOCATE = 'ripplelab-locate';

/** A point of the element as a uv of its canvas. */
export function toUv({ left, top, width, height, above, below }: View, x: number, y: number): [number, number] {
  return [(x - left) / width, 1 - (y - top + above) / (above + height + below)];
}

/** Where to hear the pointer. A selector is tried on the element's ancestors first. */
export function pointerArea(element: HTMLElement, { chosen: { pointerTarget } }: Playback): EventTarget {
  const { ownerDocument } = element;
  if (typeof pointerTarget === 'string')
    return element.closest(pointerTarget) ?? ownerDocument.querySelector(pointerTarget) ?? element;
  return pointerTarget ?? (surfaces.get(element)?.view.isPage ? ownerDocument.documentElement : element);
}

/** Where a point of the screen lies in an element. Only an event's own target has every transform undone. */
function offsetIn(element: HTMLElement, clientX: number, clientY: number): number[] {
  // WebKit needs the event's `view` to allow for scrolling, and Firefox needs it made in the element's own frame.
  const view = element.ownerDocument.defaultView ?? window;
  let offset: number[] = [];
  const read = ({ offsetX, offsetY }: MouseEvent): void => {
    offset = [offsetX, offsetY];
  };
  element.addEventListener(LOCATE, read as EventListener, { once: true });
  element.dispatchEvent(new view.MouseEvent(LOCATE, { clientX, clientY, view }));
  return offset;
}

let skipsBorder: boolean | undefined;

/** Offsets start inside the border, but WebKit before 2026 starts them outside it. */
function offsetsSkipBorder(): boolean {
  if (skipsBorder === undefined) {
    const probe = document.documentElement.appendChild(document.createElement('div'));
    probe.style.cssText = 'all:initial;position:fixed;top:0;border:9px solid';
    const { x, y } = probe.getBoundingClientRect();
    skipsBorder = offsetIn(probe, x, y)[0] < -4;
    probe.remove();
  }
  return skipsBorder;
}

/** Follows pointers over `area` without taking anything from the page. */
export function trackPointers(
  listen: Listen,
  element: HTMLElement,
  area: EventTarget,
  listener: PointerListener,
): void {
  function report({ clientX, clientY }: MouseEvent | Touch, id: number, action: Action): void {
    const { ownerDocument, clientLeft, clientTop } = element;
    // Offsets of an inline box, and of the page, are measured from something else.
    if (element.clientWidth > 0 && element !== ownerDocument.body && element !== ownerDocument.documentElement) {
      const [x, y] = offsetIn(element, clientX, clientY).map((offset) => offset / zoomOf(element));
      const [left, top] = clientLeft + clientTop > 0 && offsetsSkipBorder() ? [clientLeft, clientTop] : [0, 0];
      listener(x + left, y + top, id, action);
    } else {
      const { x, y } = element.getBoundingClientRect();
      listener(clientX - x, clientY - y, id, action);
    }
  }

  listen(area, 'pointerenter', (event: PointerEvent) => event.target === area && report(event, -1, 'enter'));
  listen(area, 'pointerdown', (event: PointerEvent) => report(event, -1, 'down'));
  listen(area, 'pointermove', (event: PointerEvent) => {
    if (event.pointerType !== 'touch') report(event, -1, event.buttons ? 'drag' : 'hover');
  });
  // A finger's pointer events end as soon as it could be scrolling. Its touch events go on.
  listen(area, 'touchstart touchmove', (event: TouchEvent) => {
    const action = event.type === 'touchmove' ? 'drag' : 'enter';
    for (const touch of event.changedTouches) report(touch, touch.identifier, action);
  });
}
