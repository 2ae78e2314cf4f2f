import type { Mount } from './mount.ts';

/** A pointer or a finger, in CSS pixels from the top-left corner of the element. `id` tells them apart. */
export type PointerListener = (x: number, y: number, id: number, action: 'down' | 'drag' | 'hover') => void;

const LOCATE = 'ripplelab-locate';

/** Follows pointers without taking anything from the page: every listener is passive. */
export function trackPointers<Options>({ view, listen }: Mount<Options>, listener: PointerListener): void {
  const { element, isPage } = view();
  let offsetX: number;
  let offsetY: number;

  // Only an event's own target gets coordinates with every transform undone, so one is sent to the element.
  listen(element, LOCATE, (event: MouseEvent) => ({ offsetX, offsetY } = event));
  function report({ clientX, clientY }: MouseEvent | Touch, id: number, action: Parameters<PointerListener>[3]): void {
    element.dispatchEvent(new MouseEvent(LOCATE, { clientX, clientY }));
    listener(offsetX + element.clientLeft, offsetY + element.clientTop, id, action);
  }

  const area = isPage ? window : element;
  listen(area, 'pointerdown pointermove', (event: PointerEvent) => {
    if (event.type === 'pointerdown') report(event, -1, 'down');
    else if (event.pointerType !== 'touch') report(event, -1, event.buttons ? 'drag' : 'hover');
  });
  // A finger's pointer events end as soon as it could be scrolling. Its touch events go on.
  listen(area, 'touchmove', (event: TouchEvent) => {
    for (const touch of event.changedTouches) report(touch, touch.identifier, 'drag');
  });
}
