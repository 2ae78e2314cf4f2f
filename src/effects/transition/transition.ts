import { POINT, type Point } from '../../runtime/options.ts';
import { OPTIONAL_NUMBER } from '../area.ts';
import { type Effect, extent } from '../effect.ts';
import shader from './transition.shader?compiled';

/** The options of `transition`. */
export interface TransitionOptions {
  /** Where the ring starts. */
  center: Point;
  /** Seconds from start to end. */
  duration: number;
  /** Holds the ring at this share of its way, for scrubbing. `null` lets it run. */
  progress: number | null;
  /** How far the ring moves the pictures, as a fraction of the shorter side. */
  amplitude: number;
  /** The strength of light and shade on slopes. */
  highlights: number;
}

export const transitionEffect: Effect<TransitionOptions> = {
  name: 'transition',
  shader,
  options: {
    center: { default: [0.5, 0.5], type: POINT },
    duration: { default: 1.6, min: 0, max: 600 },
    progress: { default: null, min: 0, max: 1, type: OPTIONAL_NUMBER },
    amplitude: { default: 0.03, min: 0, max: 0.1 },
    highlights: { default: 1, min: 0, max: 4 },
  },
  uniforms: (options, width, height) => ({
    _Extent: extent(width, height),
    _Center: [...options.center, 0, 0],
    _Amplitude: options.amplitude,
    _Highlights: options.highlights,
  }),
};
