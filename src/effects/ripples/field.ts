import { STEPS_PER_SECOND, stepFraction, stepsDue } from '../../runtime/clock.ts';
import type { LeanProgram } from '../effect.ts';
import { random } from '../random.ts';
import type { RipplesOptions } from './ripples.ts';
import { programs } from './simulation.shader?compiled';

export const SPLASH = 0;
export const STEP = 1;
export const SLOPES = 2;
export const SHORE = 3;

export function simulationProgram(pass: typeof SPLASH | typeof STEP | typeof SLOPES | typeof SHORE): LeanProgram {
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
  /** Queues a drop for the next step. The radius is in cells, and a negative one makes a mound with no rings. */
  drop(u: number, v: number, radius: number, strength: number): void;
  /** Runs the steps that are due. `time` is in seconds, already scaled by the speed. */
  advance(time: number, options: FieldOptions, backend: RippleBackend): void;
  isMoving(options: FieldOptions): boolean;
  queuedDrops(): number;
}

const FLOATS_PER_DROP = 12;
const LONGEST_LIFE_SECONDS = 12;
/** Bounds on the height of the drops, as damping has left it. Spread into rings, the calm one is too low to show. */
const CALM_HEIGHT = 0.03;
const LEAST_HEIGHT = 0.1;
const GREATEST_HEIGHT = 2;

/** `beforeStep` may queue drops for the step with that index. */
export function createRippleField(beforeStep?: (step: number) => void): RippleField {
  let drops = new Float32Array(FLOATS_PER_DROP);
  let queued = 0;
  let step = 0;
  /** 0 while the water is calm. */
  let height = 0;

  function drop(u: number, v: number, radius: number, strength: number): void {
    height = Math.min(Math.max(height + strength, LEAST_HEIGHT), GREATEST_HEIGHT);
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
      // Waves shrink by about half the damping in a step. With little damping, the fade ends them in time.
      const slowest =
        Math.log(GREATEST_HEIGHT / CALM_HEIGHT) / (LONGEST_LIFE_SECONDS * STEPS_PER_SECOND * options.speed);
      const decay = Math.exp(-Math.max(options.damping / 2, slowest));
      for (const due = stepsDue(time); step < due; step++) {
        beforeStep?.(step);
        rain(options);
        if (!height) continue;
        backend.step(drops, queued * 3);
        queued = 0;
        height *= decay;
        if (height < CALM_HEIGHT) {
          height = 0;
          backend.clear();
        }
      }
      backend.finish(stepFraction(time), Math.max(0, Math.min(1, height / CALM_HEIGHT - 1)));
    },
    isMoving: (options) => options.rain > 0 || height > 0,
    queuedDrops: () => queued,
  };
}

/** Columns and rows of cells that are as square as whole numbers allow. */
export function gridSize({ resolution }: Pick<RipplesOptions, 'resolution'>, width: number, height: number): number[] {
  const longer = Math.max(width, height);
  const cells = resolution || Math.min(512, Math.max(128, longer / 3));
  return [width, height].map((side) => Math.max(3, Math.round((cells * side) / longer)));
}
