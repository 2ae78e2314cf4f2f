import { POINT, type Point } from '../../runtime/options.ts';
import { type Effect, extent, type ImageInput, LONG_PERIOD, MAP } from '../effect.ts';
import { noiseMap } from '../maps/noise.ts';
import shader from './distort.shader?compiled';

/** The options of `distort`. */
export interface DistortOptions {
  /** How fast time runs. 0 holds the picture still. */
  speed: number;
  /** The furthest that the map moves the picture, as a fraction of the shorter side. */
  amplitude: number;
  /** Tiles of the map across the shorter side. */
  scale: number;
  /** Tiles a second, rightward and upward. */
  flow: Point;
  /** How much the pattern churns. At 0 it slides like a pane of glass. */
  turbulence: number;
  /** How much the picture brightens where it is squeezed, and deepens where it is stretched. */
  highlights?: number;
  /** Red and green push the picture, and mid-grey leaves it. `null` is smooth noise. */
  map: ImageInput | null;
}

export const distortEffect: Effect<DistortOptions> = {
  name: 'distort',
  shader,
  options: {
    speed: { default: 1, min: 0, max: 10 },
    amplitude: { default: 0.04, min: 0, max: 0.2 },
    scale: { default: 1, min: 0.05, max: 20 },
    flow: { default: [0.02, 0.12], type: POINT },
    turbulence: { default: 0.4, min: 0, max: 1 },
    highlights: { default: 1, min: 0, max: 4 },
    map: { default: null, type: MAP },
  },
  uniforms: (options, width, height) => ({
    _Extent: extent(width, height),
    _Amplitude: options.amplitude,
    _Scale: options.scale,
    // A whole number of tiles must pass in a period.
    _Flow: [...options.flow.map((rate) => Math.round(rate * LONG_PERIOD) / LONG_PERIOD), 0, 0],
    _Turbulence: options.turbulence,
    _Highlights: options.highlights ?? 1,
  }),
  maps: (options) => ({ _DistortTex: options.map ?? noiseMap() }),
  period: () => LONG_PERIOD,
};
