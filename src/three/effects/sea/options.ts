import type { Texture } from 'three';
import type { Effect, PixelMap } from '../../../effects/effect.ts';
import { seaFoamMap } from '../../../effects/water/foam-map.ts';
import { WATER_OPTIONS, type WaterOptions, waterUniforms } from '../../../effects/water/options.ts';
import shader from '../../../effects/water/sea.shader?compiled&linear';
import type { SeaState } from '../../../effects/water/swell.ts';
import { POINT } from '../../../runtime/options.ts';
import { type InThree, TEXTURE } from '../options.ts';
import { FLOW_MAP } from './flow-map.ts';

// A program may spell out a whole `SeaOptions`, so no required member can be added to it.
type Optional = 'quality' | 'underwater';

/** Lengths are in the world's units, and the defaults suit metres. */
export interface SeaOptions
  extends Omit<InThree<WaterOptions>, Optional>,
    Partial<Pick<WaterOptions, Optional>>,
    SeaState {
  /** The steepness of the small waves, which tilt the surface but do not lift it. */
  detail: number;
  /** How much foam the crests carry. */
  foam: number;
  /** The depth out to which foam lines shores and objects. */
  shoreFoam: number;
  /** The side of the square, around the mesh's position, by which a `RippleSurface` measures its cells and its rain. */
  rippleArea: number;
  /** Rings of rain near the camera, from 0 to 1. */
  rain?: number;
  /** A current, in units a second along x and z. */
  flow?: readonly [number, number];
  /** A current that varies: red is along u and green along v, and a half is still. */
  flowMap?: Texture | null;
  /** The speed at which the flow map's red or green is full. */
  flowSpeed?: number;
  /** The side of the square, around an endless sea's position, that the flow map covers. */
  flowArea?: number;
  /** A tiling normal map, in place of the smallest waves. */
  normalMap: Texture | null;
  /** A lace of foam in green, and its patches in blue. `null` is made by code. */
  foamMap: Texture | null;
}

/** Waves that are lower than this share of their length carry less foam. */
const BREAKING_STEEPNESS = 1 / 30;

export function seaEffect(): Effect<Required<SeaOptions>> {
  return {
    name: 'Sea',
    shader,
    options: {
      ...WATER_OPTIONS,
      waveHeight: { default: 0.6, min: 0, max: 1000 },
      waveLength: { default: 18, min: 0.1, max: 10000 },
      heading: { default: -1, min: -7, max: 7 },
      choppiness: { default: 1.2, min: 0, max: 3 },
      detail: { default: 1, min: 0, max: 4 },
      foam: { default: 0.35, min: 0, max: 1 },
      shoreFoam: { default: 0.6, min: 0, max: 1000 },
      rippleArea: { default: 64, min: 0.01, max: 100000 },
      rain: { default: 0, min: 0, max: 1 },
      flow: { default: [0, 0], type: POINT },
      flowMap: { default: null, type: FLOW_MAP },
      flowSpeed: { default: 2, min: 0, max: 100 },
      flowArea: { default: 64, min: 0.01, max: 100000 },
      normalMap: { default: null, type: TEXTURE },
      foamMap: { default: null, type: TEXTURE },
    },
    uniforms: (options) => ({
      ...waterUniforms(options as WaterOptions),
      _Foam: options.foam * Math.min(1, options.waveHeight / options.waveLength / BREAKING_STEEPNESS),
      _ShoreFoam: options.shoreFoam,
    }),
    maps: ({ foamMap, normalMap }) => ({
      _FoamTex: (foamMap as PixelMap | null) ?? seaFoamMap(),
      ...(normalMap && { _Cascade2: normalMap as unknown as PixelMap }),
    }),
  };
}
