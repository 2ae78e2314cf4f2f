import { POINT, type Point } from '../../runtime/options.ts';
import { type Effect, extent, LONG_PERIOD } from '../effect.ts';
import shader from './waves.shader?compiled';

/** Lengths are fractions of the shorter side. */
export interface WavesOptions {
  /** How fast time runs. 0 holds the picture still. */
  speed: number;
  /** How far the waves move the picture. */
  amplitude: number;
  /** Waves across the shorter side. */
  frequency: number;
  /** Where the rings start. */
  center: Point;
  /** How far the rings move the picture. */
  ringAmplitude: number;
  /** Rings across the shorter side. */
  ringFrequency: number;
  /** The distance at which the rings have faded out. */
  ringRadius: number;
  /** The strength of light and shade on slopes. */
  highlights: number;
}

export const wavesEffect: Effect<WavesOptions> = {
  name: 'waves',
  shader,
  options: {
    speed: { default: 1, min: 0, max: 10 },
    amplitude: { default: 0.006, min: 0, max: 0.1 },
    frequency: { default: 3.5, min: 0, max: 30 },
    center: { default: [0.5, 0.5], type: POINT },
    ringAmplitude: { default: 0.012, min: 0, max: 0.1 },
    ringFrequency: { default: 11, min: 0, max: 60 },
    ringRadius: { default: 0.75, min: 0, max: 3 },
    highlights: { default: 1, min: 0, max: 4 },
  },
  uniforms: (options, width, height) => ({
    _Extent: extent(width, height),
    _Amplitude: options.amplitude,
    _Frequency: options.frequency,
    _Center: [...options.center, 0, 0],
    _RingAmplitude: options.ringAmplitude,
    _RingFrequency: options.ringFrequency,
    _RingRadius: options.ringRadius,
    _Highlights: options.highlights,
  }),
  period: () => LONG_PERIOD,
};
