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

/** Follows pointers over `area` without taking anything from the page. */
export function trackPointers(
  listen: Listen,
  element: HTMLElement,
  area: EventTarget,
  listener: PointerListener,
): void {
  let offsetX: number;
  let offsetY: number;

  // Only an event's own target gets coordinates with every transform undone, so one is sent to the element. WebKit
  // needs its `view` to allow for scrolling, and Firefox needs it made in the element's own frame.
  listen(element, LOCATE, (event: MouseEvent) => ({ offsetX, offsetY } = event));
  function report({ clientX, clientY }: MouseEvent | Touch, id: number, action: Action): void {
    const { ownerDocument, clientLeft, clientTop } = element;
    const view = ownerDocument.defaultView ?? window;
    element.dispatchEvent(new view.MouseEvent(LOCATE, { clientX, clientY, view }));
    // Offsets of an inline box, and of the page, are measured from something else.
    const isBox =
      element.clientWidth > 0 && element !== ownerDocument.body && element !== ownerDocument.documentElement;
    const { x, y } = element.getBoundingClientRect();
    const zoom = zoomOf(element);
    if (isBox) listener(offsetX / zoom + clientLeft, offsetY / zoom + clientTop, id, action);
    else listener(clientX - x, clientY - y, id, action);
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
