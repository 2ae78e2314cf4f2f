import { firstStepFrom } from '../../runtime/clock.ts';
import { createRippleField, type FieldOptions, type RippleField } from './field.ts';

/** A drop at a uv, measured from the bottom-left corner, and a time in seconds. */
export interface TimedDrop {
  u: number;
  v: number;
  time: number;
}

/** A field on which each drop falls at its time. `drops` is in order of time, and may gain ones not yet due. */
export function replayDrops(drops: readonly TimedDrop[], options: () => FieldOptions): RippleField {
  let next = 0;
  const field = createRippleField((step) => {
    const { speed, radius, strength } = options();
    for (; next < drops.length && firstStepFrom(drops[next].time * speed) <= step; next++) {
      field.drop(drops[next].u, drops[next].v, radius, strength);
    }
  });
  return field;
}
