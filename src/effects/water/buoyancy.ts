import { STEPS_PER_SECOND } from '../../runtime/clock.ts';
import { GRAVITY } from './spectrum.ts';

const STEP = 1 / STEPS_PER_SECOND;
/** As a share of critical damping: a body that is let go bobs two or three times. */
const DAMPING = 0.33;
/** A hull drags about as much water again as it displaces. */
const ADDED_MASS = 2;
/** In radians a step. A faster spring would not be stable. */
const FASTEST = 0.5;

/** One way in which a body moves, as a damped spring that the water pulls along. */
export class Spring {
  value = 0;
  #previous = 0;
  #velocity = 0;
  #target = 0;

  /** Puts it at rest there. */
  reset(value: number): void {
    this.value = this.#previous = this.#target = value;
    this.#velocity = 0;
  }

  /** Out of the water by more than `reach`, it only falls. */
  step(target: number, frequency: number, reach = Number.POSITIVE_INFINITY): void {
    const stiffness = Math.min(frequency, FASTEST / STEP);
    const lag = (target - this.#target) / STEP - this.#velocity;
    const pull = stiffness * stiffness * Math.min(target - this.value, reach) + 2 * DAMPING * stiffness * lag;
    this.#velocity += (this.value - target > reach ? -GRAVITY : pull) * STEP;
    this.#previous = this.value;
    this.#target = target;
    this.value += this.#velocity * STEP;
  }

  /** Its value at this share of the way through the latest step. */
  at(fraction: number): number {
    return this.#previous + (this.value - this.#previous) * fraction;
  }
}

/** In radians a second: a box bobs as a pendulum swings whose length is its draft. */
export function heaveFrequency(draft: number): number {
  return Math.sqrt(GRAVITY / (ADDED_MASS * draft));
}

/** In radians a second, about the axis across `span`. Ships roll in about 0.8 × beam / √(metacentric height) seconds. */
export function tiltFrequency(span: number, draft: number): number {
  const metacentricHeight = Math.max((span * span) / (12 * draft) - draft / 2, span / 3);
  const gyration = 0.4 * Math.hypot(span, draft);
  return Math.sqrt((GRAVITY * metacentricHeight) / ADDED_MASS) / gyration;
}
