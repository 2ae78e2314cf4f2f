import type { Effect } from '../../../effects/effect.ts';
import { WATER_OPTIONS, type WaterOptions, waterUniforms } from '../../../effects/water/options.ts';
import shader from '../../../effects/water/pool.shader?compiled&linear';
import { COLOR } from '../../../runtime/color.ts';
import { INTEGER } from '../../../runtime/options.ts';
import type { InThree } from '../options.ts';

/** Lengths are in the world's units, and the defaults suit metres. */
export interface PoolOptions extends InThree<WaterOptions> {
  /** The share of a ripple's height that is lost in a second. */
  damping: number;
  /** Keeps the water gently moving, from 0 to 1. */
  breeze: number;
  /** Drops a second, over the whole pool. */
  rain: number;
  /** The strength of the ripples from things that move in the water. */
  stirring: number;
  /** The simulation's cells along the pool's longer side. */
  resolution: number;
}

export function poolEffect(): Effect<PoolOptions> {
  return {
    name: 'Pool',
    shader,
    options: {
      ...WATER_OPTIONS,
      shallowColor: { default: '#40d0f0', type: COLOR },
      deepColor: { default: '#0a73a8', type: COLOR },
      clarity: { ...WATER_OPTIONS.clarity, default: 11 },
      bedResolution: { ...WATER_OPTIONS.bedResolution, default: 1 },
      damping: { default: 0.3, min: 0.01, max: 0.99 },
      breeze: { default: 0, min: 0, max: 1 },
      rain: { default: 0, min: 0, max: 600 },
      stirring: { default: 1, min: 0, max: 4 },
      resolution: { default: 224, min: 16, max: 1024, type: INTEGER },
    },
    uniforms: (options) => waterUniforms(options as WaterOptions),
  };
}
