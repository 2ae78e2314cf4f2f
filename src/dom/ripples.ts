import type { AreaOptions } from '../effects/area.ts';
import { createRippleField } from '../effects/ripples/field.ts';
import type { RipplesOptions } from '../effects/ripples/ripples.ts';
import { demand } from '../runtime/options.ts';
import { ripplesPainter } from '../webgl/ripples-painter.ts';
import { dropsFromPointers, isRunning, MAX_WAITING, splasher } from './drops.ts';
import { attach, type EffectHandle, findElement, handleOf, type Target } from './mount.ts';
import { type PageOptions, Playback } from './playback.ts';
import { pointerArea, trackPointers } from './pointer.ts';

/** One drop's size, in place of the effect's own. */
export type DropOptions = Partial<Pick<RipplesOptions, 'radius' | 'strength'>>;

/** Running ripples, which also take drops. */
export interface RipplesHandle extends EffectHandle<RipplesOptions & AreaOptions> {
  /** Makes a drop, in CSS pixels from the element's top-left corner. */
  drop(x: number, y: number, options?: DropOptions): void;
}

/** What to write in the place of each of jquery.ripples' own options. */
const FROM_JQUERY: Record<string, string> = {
  dropRadius: '"radius", in cells of about 3 px',
  perturbance: '"refraction", where 1 is like 0.03',
  imageUrl: 'a CSS background-image',
  crossOrigin: 'nothing: CORS is always tried',
};

function refuseJqueryNames(options?: object): void {
  for (const name in options) {
    if (Object.hasOwn(FROM_JQUERY, name)) {
      throw new TypeError(`ripplelab: ripples: "${name}" is an option of jquery.ripples. Write ${FROM_JQUERY[name]}`);
    }
  }
}

/** Puts water on an `<img>`, a `<video>`, a `<canvas>`, a heading or any element's CSS background. */
export function ripples(target: Target, options?: Partial<RipplesOptions & AreaOptions & PageOptions>): RipplesHandle {
  const element = findElement(target, 'ripples');
  refuseJqueryNames(options);
  const field = createRippleField();
  const effect = new Playback(ripplesPainter(field), options);
  const splash = splasher(element, effect, field);
  const isInteractive = (): boolean => effect.chosen.interactive && isRunning(element, effect);
  const makeDrops = dropsFromPointers(splash, () => isInteractive() && effect.chosen);

  function expect(isExpected: boolean): void {
    if (isExpected === effect.isExpected) return;
    effect.isExpected = isExpected;
    surface?.wake();
  }

  effect.subscribe = (listen) => {
    const area = pointerArea(element, effect);
    trackPointers(listen, element, area, (...pointer) => {
      makeDrops(...pointer);
      expect(isInteractive());
    });
    listen(area, 'pointerleave', (event) => event.target === area && expect(false));
    // Otherwise dragging an image picks it up.
    listen(element, 'dragstart', (event) => event.target === element && isInteractive() && event.preventDefault());
  };
  const surface = attach(element, effect);
  const handle = handleOf(effect, surface);

  return {
    ...handle,
    set(changes) {
      refuseJqueryNames(changes);
      handle.set(changes);
    },
    drop(x, y, size) {
      demand(Number.isFinite(x), 'drop', 'x', 'a number', x);
      demand(Number.isFinite(y), 'drop', 'y', 'a number', y);
      const { radius, strength } = size === undefined ? effect.chosen : effect.check(size);
      const fall = (): void => splash(x, y, radius, strength);
      // Until the picture has loaded, the element may not have its size.
      if (surface?.loader.picture) fall();
      else if (effect.waiting.length < MAX_WAITING) effect.waiting.push(fall);
    },
  };
}
