import { createRippleField } from '../effects/ripples/field.ts';
import type { RipplesOptions } from '../effects/ripples/ripples.ts';
import { demand } from '../runtime/options.ts';
import { ripplesPainter } from '../webgl/ripples-painter.ts';
import { type EffectHandle, MAX_WAITING, mount } from './mount.ts';
import { trackPointers } from './pointer.ts';

export type DropOptions = Partial<Pick<RipplesOptions, 'radius' | 'strength'>>;

export interface RipplesHandle extends EffectHandle<RipplesOptions> {
  /** Makes a drop, in CSS pixels from the element's top-left corner. */
  drop(x: number, y: number, options?: DropOptions): void;
}

const TRAIL_SPACING = 6;
const TRAIL_STRENGTH = 0.22;

/** Puts water on an `<img>`, a `<video>`, a `<canvas>` or any element's CSS background. */
export function ripples(element: Element | null, options?: Partial<RipplesOptions>): RipplesHandle {
  const field = createRippleField();
  const painter = ripplesPainter(field);
  const water = mount(element, painter, options);

  function splash(x: number, y: number, radius: number, strength: number): void {
    const { left, top, width, height } = water.view();
    if (!(width * height > 0) || (!water.isRunning() && field.queuedDrops() >= MAX_WAITING)) return;
    field.drop((x - left) / width, 1 - (y - top) / height, radius, strength);
    water.wake();
  }

  const trails: Record<number, number[]> = {};
  trackPointers(water, (x, y, id, action) => {
    const { interactive, hover, radius, strength } = water.options();
    const [lastX, lastY] = trails[id] ?? [x, y];
    trails[id] = [x, y];
    if (!interactive || !water.isRunning()) return;
    if (action === 'down') {
      splash(x, y, radius, strength);
    } else if (action === 'drag' || (action === 'hover' && hover)) {
      // A long move makes several drops and a short one a weak drop, so the wake is the same at any event rate.
      const length = Math.hypot(x - lastX, y - lastY) / TRAIL_SPACING;
      for (let along = 0; along < length; along++) {
        const weight = Math.min(1, length - along) * TRAIL_STRENGTH;
        splash(x + ((lastX - x) * along) / length, y + ((lastY - y) * along) / length, radius / 2, strength * weight);
      }
    }
  });
  // Otherwise dragging an image picks it up.
  water.listen(water.view().element, 'dragstart', (event) => {
    if (event.target === event.currentTarget && water.options().interactive && water.isRunning())
      event.preventDefault();
  });

  return {
    ...water.handle,
    drop(x, y, size) {
      demand(Number.isFinite(x), 'drop', 'x', 'a number', x);
      demand(Number.isFinite(y), 'drop', 'y', 'a number', y);
      const { radius, strength } = size === undefined ? water.options() : painter.resolve(size, water.options());
      water.whenLoaded(() => splash(x, y, radius, strength));
    },
  };
}
