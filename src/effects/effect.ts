import type { CompiledShader, Program } from '../format/shader.ts';
import type { OptionSpecs, OptionType } from '../runtime/options.ts';

/** RGBA bytes made by code. The first row is at v = 0. */
export interface PixelMap {
  width: number;
  height: number;
  pixels: Uint8Array;
}

/** A picture that a user hands in: its URL, or an image, canvas, video or bitmap. */
export type ImageInput = string | TexImageSource;

export type MapSource = ImageInput | PixelMap;

export type Uniforms = Record<string, number | number[]>;

/** As much of a program as it takes to draw a flat picture. */
export type LeanProgram = Pick<Program, 'vertex' | 'fragment'>;

/** All that a host needs to draw a named effect. */
export interface Effect<Options> {
  name: string;
  shader: CompiledShader;
  options: OptionSpecs<Options>;
  /** The size is the picture's, in CSS pixels where there are any. */
  uniforms(options: Options, width: number, height: number): Uniforms;
  /** By sampler name. Maps hold data rather than colour, and repeat. */
  maps?(options: Options): Record<string, MapSource>;
  /**
   * Seconds after which the effect repeats exactly; absent if it does not move by itself. Hosts wrap `_Time` at this,
   * because a 32-bit time is too coarse to animate with after a few hours.
   */
  period?(options: Options): number;
}

/** The period of an effect whose rates, in cycles a second, have at most three decimals. */
export const LONG_PERIOD = 1000;

export const MAP: OptionType = {
  name: 'map',
  expected: 'a URL, an image, a canvas or null',
  accepts: (value) => value === null || typeof value === 'string' || (typeof value === 'object' && 'width' in value),
};

/** The picture's size in units of its shorter side: uv times this is a space in which circles are round. */
export function extent(width: number, height: number): number[] {
  const shorter = Math.min(width, height);
  return [width / shorter, height / shorter, 0, 0];
}
