import { OPTIONAL_NUMBER } from '../area.ts';
import { type Effect, extent, LONG_PERIOD } from '../effect.ts';
import shader from './reflection.shader?compiled';

/** The options of `reflection`. */
export interface ReflectionOptions {
  /** How fast time runs. 0 holds the picture still. */
  speed: number;
  /** The v at which the water starts. 0 is the picture's bottom edge. */
  waterline: number;
  /** How far the water goes on beneath the element, as a fraction of its height. `null` is 0.6 for a waterline of 0, and else 0. */
  extend: number | null;
  /** How far the nearest waves move the reflection, as a fraction of the shorter side. */
  amplitude: number;
  /** Waves from the waterline to the bottom of the water. */
  frequency: number;
  /** How much the water hides of what is under it. */
  opacity: number;
  /** How much of it has faded by the bottom of the water. `null` is 1 beneath the element, and 0.4 inside it. */
  fade: number | null;
  /** The strength of light and shade on slopes. */
  highlights: number;
  /** Clicks, drags and touches make drops. */
  interactive: boolean;
}

/** The room that the water needs beneath the picture, as a fraction of the picture's height. */
export function extensionOf({ extend, waterline }: Pick<ReflectionOptions, 'extend' | 'waterline'>): number {
  return extend ?? (waterline === 0 ? 0.6 : 0);
}

/** The v of the waterline, in the picture and the room beneath it together. */
export function waterlineOf(options: ReflectionOptions): number {
  return (options.waterline + extensionOf(options)) / (1 + extensionOf(options));
}

export const reflectionEffect: Effect<ReflectionOptions> = {
  name: 'reflection',
  shader,
  options: {
    speed: { default: 1, min: 0, max: 10 },
    waterline: { default: 0, min: 0, max: 1 },
    extend: { default: null, min: 0, max: 2, type: OPTIONAL_NUMBER },
    amplitude: { default: 0.03, min: 0, max: 0.1 },
    frequency: { default: 9, min: 0, max: 60 },
    opacity: { default: 1, min: 0, max: 1 },
    fade: { default: null, min: 0, max: 1, type: OPTIONAL_NUMBER },
    highlights: { default: 1, min: 0, max: 4 },
    interactive: { default: true },
  },
  uniforms(options, width, height) {
    const extension = extensionOf(options);
    return {
      _Extent: extent(width, height),
      _Waterline: waterlineOf(options),
      _Foot: extension / (1 + extension),
      _Amplitude: options.amplitude,
      _Frequency: options.frequency,
      _Opacity: options.opacity,
      _Fade: options.fade ?? (extension > 0 ? 1 : 0.4),
      _Highlights: options.highlights,
    };
  },
  period: () => LONG_PERIOD,
};
