// Turns pointers and calls into drops on a ripple field.
import type { RippleField } from '../effects/ripples/field.ts';
import type { RipplesOptions } from '../effects/ripples/ripples.ts';
import type { Playback } from './playback.ts';
import { type PointerListener, toUv } from './pointer.ts';
import { surfaces } from './surface.ts';

/** Drops that wait while the water is loading, paused or out of sight. Any more would all land at once. */
export const MAX_WAITING = 64;

/** A wake is a row of smooth mounds, this many CSS pixels apart, which run together into one ridge. */
const WAKE_SPACING = 9;
const WAKE_STRENGTH = 0.2;
const WAKE_RADIUS = 0.55;

export type Splash = (x: number, y: number, radius: number, strength: number) => void;

export const isRunning = (element: Element, effect: Playback): boolean =>
  !effect.isPaused && !!surfaces.get(element)?.isSeen;

/** `x` and `y` are in CSS pixels from the element's top-left corner. */
export function splasher(element: Element, effect: Playback, field: RippleField): Splash {
  return (x, y, radius, strength) => {
    const surface = surfaces.get(element);
    if (!surface?.effects.includes(effect) || (!isRunning(element, effect) && field.queuedDrops() >= MAX_WAITING))
      return;
    const [u, v] = toUv(surface.view, x, y);
    if (!Number.isFinite(u + v)) return;
    field.drop(u, v, radius, strength);
    surface.insist();
  };
}

/** A press makes a drop, and a move leaves a wake. `current` gives nothing while the water ignores the pointer. */
export function dropsFromPointers(
  splash: Splash,
  current: () => Pick<RipplesOptions, 'radius' | 'strength' | 'hover'> | false,
): PointerListener {
  /** Where each pointer's wake ends. */
  const ends: Record<number, number[]> = {};
  return (x, y, id, action) => {
    const options = current();
    const [fromX, fromY] = ends[id] ?? [x, y];
    ends[id] = [x, y];
    if (!options) return;
    if (action === 'down') splash(x, y, options.radius, options.strength);
    if (action !== 'drag' && !(action === 'hover' && options.hover)) return;

    // What is left of a move counts toward the next, so the wake is the same at any event rate.
    const length = Math.hypot(x - fromX, y - fromY) / WAKE_SPACING;
    ends[id] = [fromX, fromY];
    for (let step = 1; step <= length; step++) {
      ends[id] = [fromX + ((x - fromX) * step) / length, fromY + ((y - fromY) * step) / length];
      // A negative radius asks for a mound with no rings.
      splash(ends[id][0], ends[id][1], -options.radius * WAKE_RADIUS, options.strength * WAKE_STRENGTH);
    }
  };
}
