import { INTEGER } from '../../runtime/options.ts';
import type { Effect } from '../effect.ts';
import shader from './ripples.shader?compiled';

export interface RipplesOptions {
  /** How fast the water moves. 1 is 60 steps a second. */
  speed: number;
  /** The share of its height that the water loses in a step. */
  damping: number;
  /** A drop's radius, in cells. */
  radius: number;
  /** A drop's height. */
  strength: number;
  /** Drops a second that fall by themselves. */
  rain: number;
  /** How far slopes bend the picture. */
  refraction: number;
  /** The brightness of the sky and the sun on slopes. */
  highlights: number;
  /** How much crests brighten the picture and troughs darken it. */
  caustics: number;
  /** Cells along the longer side. 0 gives a cell for every three CSS pixels, from 128 to 512. */
  resolution: number;
  /** Clicks, drags and touches make drops. */
  interactive: boolean;
  /** A mouse leaves a trail with no button held. */
  hover: boolean;
}

export const ripplesEffect: Effect<RipplesOptions> = {
  name: 'ripples',
  shader,
  options: {
    speed: { default: 1, min: 0.1, max: 4 },
    damping: { default: 0.03, min: 0.005, max: 0.2 },
    radius: { default: 8, min: 2, max: 64 },
    strength: { default: 0.8, min: 0, max: 1 },
    rain: { default: 0, min: 0, max: 600 },
    refraction: { default: 1, min: 0, max: 4 },
    highlights: { default: 1, min: 0, max: 4 },
    caustics: { default: 1, min: 0, max: 4 },
    resolution: { default: 0, min: 0, max: 2048, type: INTEGER },
    interactive: { default: true },
    hover: { default: false },
  },
  uniforms: (options) => ({
    _Refraction: options.refraction,
    _Highlights: options.highlights,
    _Caustics: options.caustics,
  }),
};
