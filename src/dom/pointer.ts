import type { Mount } from './mount.ts';
import { zoomOf } from './view.ts';

/** With `enter`, the pointer has come from somewhere unknown. */
type Action = 'enter' | 'down' | 'drag' | 'hover';

/** A pointer or a finger, in CSS pixels from the top-left corner of the element. `id` tells them apart. */
export type PointerListener = (x: number, y: number, id: number, action: Action) => void;

const LOCATE = 'ripplelab-locate';

/** Follows pointers without taking anything from the page: every listener is passive. */
export function trackPointers<Options>({ view, listen }: Mount<Options>, listener: PointerListener): void {
  const { element, isPage } = view();
  let offsetX: number;
  let offsetY: number;

  // Only an event's own target gets coordinates with every transform undone, so one is sent to the element.
  listen(element, LOCATE, (event: MouseEvent) => ({ offsetX, offsetY } = event));
  function report({ clientX, clientY }: MouseEvent | Touch, id: number, action: Action): void {
    element.dispatchEvent(new MouseEvent(LOCATE, { clientX, clientY }));
    listener(offsetX / zoomOf(element) + element.clientLeft, offsetY / zoomOf(element) + element.clientTop, id, action);
  }

  const area = isPage ? window : element;
  listen(area, 'pointerenter', (event: PointerEvent) => event.target === element && report(event, -1, 'enter'));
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
