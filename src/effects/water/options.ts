import { COLOR, type Color, toRgba } from '../../runtime/color.ts';
import type { OptionSpecs, OptionType } from '../../runtime/options.ts';
import type { Uniforms } from '../effect.ts';

export type Quality = 'low' | 'medium' | 'high';

/** What the sea and a pool have in common. Lengths are in the world's units, and the defaults suit metres. */
export interface WaterOptions {
  /** How fast time runs. 0 holds the water still. */
  speed: number;
  /** The colour of the shallows. */
  shallowColor: Color;
  /** The colour of deep water. */
  deepColor: Color;
  /** The depth at which the bed vanishes, seen from straight above. */
  clarity: number;
  /** How far the waves bend what lies beneath. */
  refraction: number;
  /** The strength of the net of light on the bed, and of the shafts of light under water. */
  caustics: number;
  /** The strength of reflections. 1 is real water's. */
  reflection: number;
  /** The brightness of the lights' glitter. */
  highlights: number;
  /** Reflects the scene's objects as well as its sky, by drawing them again at a small size. */
  mirror: boolean;
  /** The size at which things beneath the water are drawn, as a share of the picture's. */
  bedResolution: number;
  /** Draws the view from within the water when the camera is under it. */
  underwater: boolean;
  /** `low` is for phones. */
  quality: Quality;
}

const QUALITIES = ['low', 'medium', 'high'];

const QUALITY: OptionType = {
  name: 'choice',
  expected: '"low", "medium" or "high"',
  accepts: (value) => QUALITIES.includes(value as string),
  choices: QUALITIES,
};

export const WATER_OPTIONS: OptionSpecs<WaterOptions> = {
  speed: { default: 1, min: 0, max: 10 },
  shallowColor: { default: '#1fd1c4', type: COLOR },
  deepColor: { default: '#04436e', type: COLOR },
  clarity: { default: 8, min: 0.001, max: 10000 },
  refraction: { default: 1, min: 0, max: 4 },
  caustics: { default: 1, min: 0, max: 4 },
  reflection: { default: 1, min: 0, max: 4 },
  highlights: { default: 1, min: 0, max: 4 },
  mirror: { default: true },
  bedResolution: { default: 0.5, min: 0.1, max: 1 },
  underwater: { default: true },
  quality: { default: 'medium', type: QUALITY },
};

/** What each quality spends. Sizes are in texels. */
export const BUDGETS = {
  low: { sectors: 96, cascade: 128, cascades: 3, anisotropy: 1, bed: 0.7, mirror: 384, caustics: 96, wakes: 0.35 },
  medium: { sectors: 160, cascade: 128, cascades: 4, anisotropy: 4, bed: 1, mirror: 640, caustics: 160, wakes: 0.5 },
  high: { sectors: 288, cascade: 256, cascades: 4, anisotropy: 16, bed: 2, mirror: 1280, caustics: 320, wakes: 1 },
};

export type Budget = (typeof BUDGETS)[Quality];

/** Whatever the water's colours lack is absorbed sooner. The shallow colour counts for most. */
export function absorption({ shallowColor, deepColor }: Pick<WaterOptions, 'shallowColor' | 'deepColor'>): number[] {
  const hueOf = (color: number[]): number[] => color.map((channel) => (channel + 0.02) / (Math.max(...color) + 0.02));
  const [shallow, deep] = [shallowColor, deepColor].map((color) => hueOf(toRgba(color).slice(0, 3)));
  return hueOf(shallow.map((channel, i) => 0.7 * channel + 0.3 * deep[i])).map((share) => 1 - 0.9 * Math.log(share));
}

export function waterUniforms(options: WaterOptions): Uniforms {
  return {
    _ShallowColor: toRgba(options.shallowColor),
    _DeepColor: toRgba(options.deepColor),
    _Clarity: options.clarity,
    _Absorption: absorption(options),
    _Refraction: options.refraction,
    _Caustics: options.caustics,
    _Reflection: options.reflection,
    _Highlights: options.highlights,
  };
}
