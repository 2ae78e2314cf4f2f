import { createRippleField } from '../effects/ripples/field.ts';
import type { RipplesOptions } from '../effects/ripples/ripples.ts';
import { demand } from '../runtime/options.ts';
import { ripplesPainter } from '../webgl/ripples-painter.ts';
import { type EffectHandle, mount } from './mount.ts';
import { trackPointers } from './pointer.ts';

export type DropOptions = Partial<Pick<RipplesOptions, 'radius' | 'strength'>>;

export interface RipplesHandle extends EffectHandle<RipplesOptions> {
  /** Makes a drop, in CSS pixels from the element's top-left corner. */
  drop(x: number, y: number, options?: DropOptions): void;
}

/** Drops that wait while the water is paused or out of sight. Any more would all land at once on its return. */
const MAX_WAITING_DROPS = 64;
/** A pointer that was last heard of longer ago than this has jumped, and leaves no trail on the way. */
const TRAIL_MILLISECONDS = 250;
const TRAIL_SPACING = 6;
const TRAIL_STRENGTH = 0.22;

/** Puts water on an `<img>`, a `<video>`, a `<canvas>` or any element's CSS background. */
export function ripples(element: Element | null, options?: Partial<RipplesOptions>): RipplesHandle {
  const field = createRippleField();
  const painter = ripplesPainter(field);
  const water = mount(element, painter, options);

  function splash(x: number, y: number, radius: number, strength: number): void {
    const { left, top, width, height } = water.view();
    if (!(width * height > 0) || (!water.isRunning() && field.queuedDrops() >= MAX_WAITING_DROPS)) return;
    field.drop((x - left) / width, 1 - (y - top) / height, radius, strength);
    water.wake();
  }

  const trails: Record<number, number[]> = {};
  trackPointers(water, (x, y, id, action) => {
    const { interactive, hover, radius, strength } = water.options();
    if (!interactive || !water.isRunning() || (action === 'hover' && !hover)) return;
    const now = performance.now();
    const [lastX, lastY, lastAt] = trails[id] ?? [];
    trails[id] = [x, y, now];
    if (action === 'down') {
      splash(x, y, radius, strength);
    } else if (now - lastAt < TRAIL_MILLISECONDS) {
      // A long move makes several drops and a short one a weak drop, so the wake is the same at any event rate.
      const length = Math.hypot(x - lastX, y - lastY) / TRAIL_SPACING;
      for (let along = 0; along < length; along++) {
        const weight = Math.min(1, length - along) * TRAIL_STRENGTH;
        splash(x + ((lastX - x) * along) / length, y + ((lastY - y) * along) / length, radius / 2, strength * weight);
      }
    }
  });
  // Otherwise dragging an image picks it up.
  water.listen(element as Element, 'dragstart', (event) => {
    if (event.target === element && water.options().interactive) {
      event.preventDefault();
    }
  });

  return {
    ...water.handle,
    drop(x, y, size) {
      demand(Number.isFinite(x), 'drop', 'x', 'a number', x);
      demand(Number.isFinite(y), 'drop', 'y', 'a number', y);
      const { radius, strength } = size === undefined ? water.options() : painter.resolve(size, water.options());
      splash(x, y, radius, strength);
    },
  };
}
