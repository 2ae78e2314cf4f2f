import { COLOR, type Color, toRgba } from '../../runtime/color.ts';
import { type Effect, type ImageInput, LONG_PERIOD, MAP } from '../effect.ts';
import { foamMap } from '../maps/foam.ts';
import { chopNormals } from './chop-normals.ts';
import shader from './ocean.shader?compiled';
import { createWaves, type Swell } from './waves.ts';

/** Lengths are in the world's units, and the defaults suit metres. */
export interface OceanOptions extends Swell {
  /** How fast time runs. 0 holds the sea still. */
  speed: number;
  /** The steepness of the small waves, which come from the normal map. */
  detail: number;
  /** The colour of the shallows. */
  shallowColor: Color;
  /** The colour of deep water. */
  deepColor: Color;
  /** How far one can see through the water. */
  clarity: number;
  /** How far the waves bend what lies beneath. */
  refraction: number;
  /** The brightness of the net of light on the bed. */
  caustics: number;
  /** The strength of reflections. 1 is real water's. */
  reflection: number;
  /** The brightness of the lights' glitter. */
  highlights: number;
  /** How much foam the crests carry. */
  foam: number;
  /** The depth out to which foam lines shores and objects. */
  shoreFoam: number;
  /** A tiling normal map. `null` is wind waves. */
  normalMap: ImageInput | null;
  /** A lace of foam in green, and its patches in blue. `null` is made by code. */
  foamMap: ImageInput | null;
}

/** Waves that are lower than this share of their length carry less foam. */
const BREAKING_STEEPNESS = 1 / 30;

export const oceanEffect: Effect<OceanOptions> = {
  name: 'Sea',
  shader,
  options: {
    speed: { default: 1, min: 0, max: 10 },
    waveHeight: { default: 0.6, min: 0, max: 1000 },
    waveLength: { default: 18, min: 0.1, max: 10000 },
    heading: { default: -1, min: -7, max: 7 },
    choppiness: { default: 1.2, min: 0, max: 3 },
    detail: { default: 1, min: 0, max: 4 },
    shallowColor: { default: '#1fd1c4', type: COLOR },
    deepColor: { default: '#04436e', type: COLOR },
    clarity: { default: 8, min: 0.001, max: 10000 },
    refraction: { default: 1, min: 0, max: 4 },
    caustics: { default: 1, min: 0, max: 4 },
    reflection: { default: 1, min: 0, max: 4 },
    highlights: { default: 1, min: 0, max: 4 },
    foam: { default: 0.35, min: 0, max: 1 },
    shoreFoam: { default: 0.6, min: 0, max: 1000 },
    normalMap: { default: null, type: MAP },
    foamMap: { default: null, type: MAP },
  },
  uniforms(options) {
    const { waves, pinch } = createWaves(options);
    const { heading, waveLength } = options;
    return {
      ...Object.fromEntries(waves.map((wave, i) => [`_Wave${i}`, wave])),
      _Pinch: pinch,
      _Wind: [Math.cos(heading), Math.sin(heading), waveLength, 0],
      _Detail: options.detail,
      _ShallowColor: toRgba(options.shallowColor),
      _DeepColor: toRgba(options.deepColor),
      _Clarity: options.clarity,
      _Refraction: options.refraction,
      _Caustics: options.caustics,
      _Reflection: options.reflection,
      _Highlights: options.highlights,
      _Foam: options.foam * Math.min(1, options.waveHeight / waveLength / BREAKING_STEEPNESS),
      _ShoreFoam: options.shoreFoam,
    };
  },
  maps: (options) => ({ _WaterNormal: options.normalMap ?? chopNormals(), _FoamTex: options.foamMap ?? foamMap() }),
  period: () => LONG_PERIOD,
};
