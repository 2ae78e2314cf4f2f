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

/** What a quality spends. */
export interface Budget {
  /** The sea's mesh, around the camera. */
  sectors: number;
  /** How many cascades there are, the texels along a side of each, and how sharply they are filtered. */
  cascades: number;
  cascade: number;
  anisotropy: number;
  /** The sizes of pictures: the bed's over `bedResolution`, the wakes' over the viewport's, and the mirror's in texels. */
  bed: number;
  wakes: number;
  mirror: number;
  /** The most pixels of the sea that are shaded. A larger picture of it is enlarged from that many. */
  pixels: number;
  /** The rays along a side of the sea's caustics. */
  caustics: number;
  /** Whether the sun's shadows fall on the surface and cut the caustics. */
  shadows: boolean;
}

export const BUDGETS: Record<Quality, Budget> = {
  low: {
    sectors: 96,
    cascades: 3,
    cascade: 128,
    anisotropy: 4,
    bed: 0.6,
    wakes: 0.35,
    mirror: 384,
    pixels: 300_000,
    caustics: 80,
    shadows: false,
  },
  medium: {
    sectors: 144,
    cascades: 4,
    cascade: 128,
    anisotropy: 4,
    bed: 1,
    wakes: 0.5,
    mirror: 640,
    pixels: Number.POSITIVE_INFINITY,
    caustics: 144,
    shadows: true,
  },
  high: {
    sectors: 288,
    cascades: 4,
    cascade: 256,
    anisotropy: 16,
    bed: 2,
    wakes: 1,
    mirror: 1280,
    pixels: Number.POSITIVE_INFINITY,
    caustics: 320,
    shadows: true,
  },
};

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
