/** Listens for the space-separated `types`, and adds the way to stop to `cleanups`. */
export function listen<E extends Event>(
  cleanups: (() => void)[],
  target: EventTarget,
  types: string,
  listener: (event: E) => void,
): void {
  for (const type of types.split(' ')) {
    // Capturing hears events that do not bubble, and those that a child stops. A touch listener that is not passive
    // would hold up scrolling.
    target.addEventListener(type, listener as EventListener, { capture: true, passive: /touch/.test(type) });
    cleanups.push(() => target.removeEventListener(type, listener as EventListener, true));
  }
}

export function cleanUp(cleanups: (() => void)[]): void {
  for (const cleanup of cleanups.splice(0)) cleanup();
}
