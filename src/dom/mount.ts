// Starts an effect on an element, and makes the handle that its caller gets.
import { demand } from '../runtime/options.ts';
import type { PageOptions, Playback } from './playback.ts';
import { Surface, surfaces } from './surface.ts';

/** An element, or a selector for the first of them. */
export type Target = Element | string | null;

/** An effect that is running on an element. */
export interface EffectHandle<Options> {
  /** Resolves once the picture has been read. It rejects, and the element stays as it is, if the effect cannot run. */
  readonly ready: Promise<void>;
  /** Changes some options. `undefined` returns one to its default. */
  set(options: Partial<Options> & Partial<PageOptions>): void;
  /** Holds the current frame. */
  pause(): void;
  /** Goes on from the frame that was held. */
  resume(): void;
  /** Leaves the element, and the page, as they were. */
  destroy(): void;
}

/** A `<picture>` stands for its image. */
export function findElement(target: Target, name: string): HTMLElement {
  const element = typeof target === 'string' ? document.querySelector(target) : target;
  const isList = !!element && !element.nodeType && Symbol.iterator in Object(element);
  if (isList) {
    throw new TypeError(
      `ripplelab: ${name} takes one element. For a list, write: for (const element of list) ${name}(element)`,
    );
  }
  const expected = typeof target === 'string' ? 'a selector that finds an HTML element' : 'an HTML element';
  demand(element && (element as HTMLElement).offsetWidth >= 0, name, 'element', expected, target);
  return (element.querySelector('picture:scope>img') ?? element) as HTMLElement;
}

/** Undefined, with the effect told why, if there is no WebGL2. `at` is its place in the stack. */
export function attach(element: HTMLElement, effect: Playback, at?: number): Surface | undefined {
  if (!effect.chosen.stack) effect.replaces = [...(surfaces.get(element)?.effects ?? [])];
  try {
    const surface = surfaces.get(element) ?? new Surface(element);
    surface.add(effect, at);
    surface.watcher.subscribe();
    return surface;
  } catch (error) {
    effect.report(error);
  }
}

export function handleOf<Options>(effect: Playback<Options>, surface?: Surface): EffectHandle<Options> {
  const setPaused = (isPaused: boolean): void => {
    effect.isPaused = isPaused;
    surface?.wake();
  };
  return {
    ready: effect.ready,
    set(changes) {
      const { pointerTarget, capture } = effect.chosen;
      const extension = effect.painter.extension?.(effect.chosen);
      const chosen = effect.check(changes as Partial<Options & PageOptions>);
      effect.chosen = chosen;
      if (!surface?.effects.includes(effect)) return;
      if (chosen.pointerTarget !== pointerTarget) surface.watcher.subscribe();
      if (chosen.capture !== capture || effect.painter.extension?.(chosen) !== extension) surface.invalidate();
      surface.configure(effect);
    },
    pause: () => setPaused(true),
    resume: () => setPaused(false),
    destroy: () => surface?.remove(effect),
  };
}
