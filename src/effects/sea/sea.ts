import { COLOR, type Color, toRgba } from '../../runtime/color.ts';
import { type Effect, extent, type ImageInput, LONG_PERIOD, MAP } from '../effect.ts';
import { foamMap } from '../maps/foam.ts';
import { waterNormals } from '../maps/water-normals.ts';
import shader from './sea.shader?compiled';

/** The options of the page's `sea`. */
export interface SeaOptions {
  /** How fast time runs. 0 holds the picture still. */
  speed: number;
  /** The colour over the shallows. */
  shallowColor: Color;
  /** The colour of deep water. */
  deepColor: Color;
  /** More shows more of the sea, with smaller waves. */
  scale: number;
  /** How steep the waves are. */
  choppiness: number;
  /** The brightness of the sun and sky on the water, and of the light on the bed. */
  highlights: number;
  /** How much of the water foam covers. */
  foam: number;
  /** How well the picture shows through, as the sea bed. */
  clarity: number;
  /** A tiling normal map. `null` is wind waves. */
  normalMap: ImageInput | null;
  /** Depth in red, foam in green, and its patches in blue. `null` is made by code. */
  foamMap: ImageInput | null;
}

export const seaEffect: Effect<SeaOptions> = {
  name: 'sea',
  shader,
  options: {
    speed: { default: 1, min: 0, max: 10 },
    shallowColor: { default: '#2ed6c7', type: COLOR },
    deepColor: { default: '#054582', type: COLOR },
    scale: { default: 1, min: 0.1, max: 10 },
    choppiness: { default: 1, min: 0, max: 3 },
    highlights: { default: 1, min: 0, max: 4 },
    foam: { default: 0.4, min: 0, max: 1 },
    clarity: { default: 0.3, min: 0, max: 1 },
    normalMap: { default: null, type: MAP },
    foamMap: { default: null, type: MAP },
  },
  uniforms: (options, width, height) => ({
    _Extent: extent(width, height),
    _ShallowColor: toRgba(options.shallowColor),
    _DeepColor: toRgba(options.deepColor),
    _Scale: options.scale,
    _Choppiness: options.choppiness,
    _Highlights: options.highlights,
    _Foam: options.foam,
    _Clarity: options.clarity,
  }),
  maps: (options) => ({ _WaterNormal: options.normalMap ?? waterNormals(), _FoamTex: options.foamMap ?? foamMap() }),
  period: () => LONG_PERIOD,
};
