import { COLOR, type Color, toRgba } from '../../runtime/color.ts';
import type { OptionType } from '../../runtime/options.ts';
import { type Effect, extent, LONG_PERIOD, type Uniforms } from '../effect.ts';
import shader from './emitters.shader?compiled';

/** One source of rings. */
export interface Emitter {
  /** From 0 at the left to 1 at the right. */
  x: number;
  /** From 0 at the bottom to 1 at the top. */
  y: number;
  /** Rings across the shorter side. Default 16. */
  frequency?: number;
  /** Default 1. */
  strength?: number;
}

/** The options of `emitters`. */
export interface EmittersOptions {
  /** How fast time runs. 0 holds the picture still. */
  speed: number;
  /** Up to 16 sources of rings. */
  emitters: readonly Emitter[];
  /** Whether the rings move the picture or colour it. */
  mode: 'displace' | 'color';
  /** How far one emitter moves the picture, as a fraction of the shorter side. */
  amplitude: number;
  /** The strength of light and shade on displaced slopes. */
  highlights: number;
  /** The colour of crests in the `color` mode. */
  color: Color;
}

const MAX_EMITTERS = 16;

const NINE_EMITTERS: readonly Emitter[] = [
  { x: 0.5, y: 0.5, frequency: 31.8 },
  { x: 0.6, y: 0.11, frequency: 3.2 },
  { x: 0.9, y: 0.6, frequency: 14.3 },
  { x: 0.1, y: 0.84, frequency: 23.9 },
  { x: 0.32, y: 0.81, frequency: 23.9 },
  { x: 0.16, y: 0.211, frequency: 23.9 },
  { x: 0.39, y: 0.46, frequency: 23.9 },
  { x: 0.51, y: 0.484, frequency: 23.9 },
  { x: 0.732, y: 0.91, frequency: 23.9 },
];

const EMITTERS: OptionType = {
  name: 'emitters',
  expected: 'a list of up to 16 { x, y, frequency?, strength? }',
  accepts: (value) =>
    Array.isArray(value) &&
    value.length <= MAX_EMITTERS &&
    value.every((emitter) => emitter && pack(emitter).every(Number.isFinite)),
};

const MODE: OptionType = {
  name: 'choice',
  expected: '"displace" or "color"',
  accepts: (value) => value === 'displace' || value === 'color',
  choices: ['displace', 'color'],
};

function pack({ x, y, frequency = 16, strength = 1 }: Emitter): number[] {
  return [x, y, frequency, strength];
}

export const emittersEffect: Effect<EmittersOptions> = {
  name: 'emitters',
  shader,
  options: {
    speed: { default: 1, min: 0, max: 10 },
    emitters: { default: NINE_EMITTERS, type: EMITTERS },
    mode: { default: 'displace', type: MODE },
    amplitude: { default: 0.005, min: 0, max: 0.05 },
    highlights: { default: 1, min: 0, max: 4 },
    color: { default: '#7ddeff', type: COLOR },
  },
  uniforms(options, width, height) {
    const displaces = options.mode === 'displace';
    const uniforms: Uniforms = {
      _Extent: extent(width, height),
      _Amplitude: displaces ? options.amplitude : 0,
      _Highlights: options.highlights,
      _Color: toRgba(options.color),
      _Count: options.emitters.length,
      _Tint: displaces ? 0 : 1,
    };
    for (let i = 0; i < MAX_EMITTERS; i++) {
      uniforms[`_Emitter${i}`] = pack(options.emitters[i] ?? { x: 0, y: 0, strength: 0 });
    }
    return uniforms;
  },
  period: () => LONG_PERIOD,
};
