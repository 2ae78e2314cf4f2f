import type { Object3D } from 'three';
import { MAX_FRAME_SECONDS, STEPS_PER_SECOND, stepFraction, stepsDue } from '../../../runtime/clock.ts';
import { Float, type FloatingWater, type FloatOptions } from './float.ts';

/** The things that float on one water. They take fixed steps, so the frame rate does not change how they move. */
export class Floats {
  readonly all = new Map<Object3D, Float>();
  readonly #water: FloatingWater;
  #seconds = Number.NaN;

  constructor(water: FloatingWater) {
    this.#water = water;
  }

  add(object: Object3D, options: Partial<FloatOptions>): Float {
    const known = this.all.get(object);
    if (known) return known.set(options);
    const float: Float = new Float(object, this.#water, options, () => {
      if (this.all.get(object) === float) this.all.delete(object);
    });
    this.all.set(object, float);
    return float;
  }

  /** Whether an object floats, or is part of one that does. */
  readonly has = (object: Object3D | null): boolean =>
    object !== null && (this.all.has(object) || this.has(object.parent));

  /** Returns the seconds since the last update. After a jump in time that is NaN, and each float starts at rest. */
  update(seconds: number, isRunning: boolean): number {
    const before = this.#seconds;
    const elapsed = seconds - before;
    const isSteady = elapsed >= 0 && elapsed <= MAX_FRAME_SECONDS;
    this.#seconds = seconds;
    const due = stepsDue(seconds);
    for (const float of this.all.values()) {
      // A second look at one frame leaves what has moved since to the next, where it will have a speed.
      if (elapsed === 0 && isRunning && float.isAfloat) continue;
      if (!float.locate(isSteady ? elapsed : 0)) continue;
      // In stopped time, a float that its owner moves still has to keep to the surface.
      const isMovedInStoppedTime = elapsed === 0 && float.centre.setY(0).distanceTo(float.lastCentre.setY(0)) > 1e-6;
      if (!isSteady || !float.isAfloat || isMovedInStoppedTime) {
        float.step(0, 1, true);
        float.lastCentre.copy(float.centre);
        float.isAfloat = true;
      } else {
        // A step ends after the moment that is shown, which lies within it.
        for (let step = stepsDue(before) + 1; step <= due; step++) {
          const ago = seconds - step / STEPS_PER_SECOND;
          float.step(ago, 1 - ago / Math.max(elapsed, 1 / STEPS_PER_SECOND / 4), false);
        }
      }
      float.pose(stepFraction(seconds));
    }
    return isSteady ? elapsed : Number.NaN;
  }

  dispose(): void {
    for (const float of this.all.values()) float.dispose();
  }
}
