// The fixed-step clock. It is a function of the time alone, so no frame rate can change what a simulation does.

export const STEPS_PER_SECOND = 60;

/** A longer gap between frames counts as this long, so that a stall is never followed by a long catching-up. */
export const MAX_FRAME_SECONDS = 0.5;

/** Keeps a sum of frame times that falls a rounding error short of a step from missing it. */
const SLACK = 1e-6;

/** How many steps have begun by this time. The first begins at zero. */
export function stepsDue(seconds: number): number {
  return Math.floor(seconds * STEPS_PER_SECOND + SLACK) + 1;
}

/** How far this time is into the latest step, from 0 to 1. */
export function stepFraction(seconds: number): number {
  return seconds * STEPS_PER_SECOND + 1 - stepsDue(seconds);
}

/** The index of the first step that begins at or after this time. */
export function firstStepFrom(seconds: number): number {
  return Math.ceil(seconds * STEPS_PER_SECOND - SLACK);
}
