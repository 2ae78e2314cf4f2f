import { STEPS_PER_SECOND, stepFraction, stepsDue } from '../../runtime/clock.ts';
import type { LeanProgram } from '../effect.ts';
import { random } from '../random.ts';
import type { RipplesOptions } from './ripples.ts';
import { programs } from './simulation.shader?compiled';

export const SPLASH = 0;
export const STEP = 1;
export const SLOPES = 2;

export function simulationProgram(pass: typeof SPLASH | typeof STEP | typeof SLOPES): LeanProgram {
  return programs[pass];
}

export type FieldOptions = Pick<RipplesOptions, 'speed' | 'damping' | 'radius' | 'strength' | 'rain'>;

/** A host's side of the simulation: the textures, and the passes of simulation.shader. */
export interface RippleBackend {
  /** Takes one step, adding `vertexCount / 3` drops. A vertex is four floats. */
  step(drops: Float32Array, vertexCount: number): void;
  /** Makes the water level. */
  clear(): void;
  /** Draws the wave texture, with these as `_Blend`. */
  finish(blend: number, fade: number): void;
}

/** Decides when the water steps, what falls on it and when it is calm. It never needs to read the GPU. */
export interface RippleField {
  /** Queues a drop for the next step. The radius is in cells. */
  drop(u: number, v: number, radius: number, strength: number): void;
  /** Runs the steps that are due. `time` is in seconds, already scaled by the speed. */
  advance(time: number, options: FieldOptions, backend: RippleBackend): void;
  isMoving(options: FieldOptions): boolean;
  queuedDrops(): number;
}

const FLOATS_PER_DROP = 12;
/** Waves shrink by about half the damping in a step, so after this over the damping a thousandth is left. */
const DECAY_STEPS = 14;
const LONGEST_LIFE_SECONDS = 12;
/** Whatever is left at the end of the water's life fades out over this share of it. */
const FADE_SHARE = 0.2;
const CALM = Infinity;

/** `beforeStep` may queue drops for the step with that index. */
export function createRippleField(beforeStep?: (step: number) => void): RippleField {
  let drops = new Float32Array(FLOATS_PER_DROP);
  let queued = 0;
  let step = 0;
  let stepsSinceDrop = CALM;

  function drop(u: number, v: number, radius: number, strength: number): void {
    let at = queued++ * FLOATS_PER_DROP;
    if (at === drops.length) {
      const full = drops;
      drops = new Float32Array(at * 2);
      drops.set(full);
    }
    for (let corner = 0; corner < 3; corner++) {
      drops[at++] = u;
      drops[at++] = v;
      drops[at++] = radius;
      drops[at++] = strength;
    }
  }

  // Rain is a function of the step's index, so that it falls the same way in every run.
  function rain({ rain, radius, strength }: FieldOptions): void {
    const count = Math.floor(rain / STEPS_PER_SECOND + random(step, 0));
    for (let i = 1; i < count * 3; i += 3) {
      const size = 0.45 + 0.4 * random(step, i);
      drop(random(step, i + 1), random(step, i + 2), radius * size, strength * size);
    }
  }

  return {
    drop,
    advance(time, options, backend) {
      const life = Math.min(DECAY_STEPS / options.damping, LONGEST_LIFE_SECONDS * STEPS_PER_SECOND * options.speed);
      for (const due = stepsDue(time); step < due; step++) {
        beforeStep?.(step);
        rain(options);
        if (queued) stepsSinceDrop = 0;
        if (stepsSinceDrop === CALM) continue;
        backend.step(drops, queued * 3);
        queued = 0;
        if (++stepsSinceDrop >= life) {
          stepsSinceDrop = CALM;
          backend.clear();
        }
      }
      backend.finish(stepFraction(time), Math.max(0, Math.min(1, (1 - stepsSinceDrop / life) / FADE_SHARE)));
    },
    isMoving: (options) => options.rain > 0 || queued > 0 || stepsSinceDrop !== CALM,
    queuedDrops: () => queued,
  };
}

/** Columns and rows of cells that are as square as whole numbers allow. */
export function gridSize({ resolution }: Pick<RipplesOptions, 'resolution'>, width: number, height: number): number[] {
  const longer = Math.max(width, height);
  const cells = resolution || Math.min(512, Math.max(128, longer / 3));
  return [width, height].map((side) => Math.max(3, Math.round((cells * side) / longer)));
}
