import { INTEGER, type OptionSpecs } from '../../runtime/options.ts';
import type { Effect, Uniforms } from '../effect.ts';
import shader from './ripples.shader?compiled';

/** The options of `ripples`. Lengths are in cells of the simulation's grid. */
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

export const RIPPLES_OPTIONS: OptionSpecs<RipplesOptions> = {
  speed: { default: 1, min: 0.1, max: 4 },
  damping: { default: 0.03, min: 0.005, max: 0.2 },
  radius: { default: 16, min: 2, max: 64 },
  strength: { default: 0.5, min: 0, max: 1 },
  rain: { default: 0, min: 0, max: 600 },
  refraction: { default: 1, min: 0, max: 4 },
  highlights: { default: 1, min: 0, max: 4 },
  caustics: { default: 1, min: 0, max: 4 },
  resolution: { default: 0, min: 0, max: 2048, type: INTEGER },
  interactive: { default: true },
  hover: { default: false },
};

export function ripplesUniforms({ refraction, highlights, caustics }: RipplesOptions): Uniforms {
  return { _Refraction: refraction, _Highlights: highlights, _Caustics: caustics };
}

/** The page takes the parts one by one, so that its bundle leaves out the rest of the shader. */
export const ripplesEffect: Effect<RipplesOptions> = {
  name: 'ripples',
  shader,
  options: RIPPLES_OPTIONS,
  uniforms: ripplesUniforms,
};
