import type { ColorSpace } from '../../format/shader.ts';

/** What the numbers in a picture mean. `data` is never converted. */
export type Encoding = 'linear' | 'srgb' | 'data';

export type Conversion = 'none' | 'toSrgb' | 'toLinear';

/** What a shader of each colour space reads and writes. */
export const SHADER_ENCODINGS: Record<ColorSpace, Encoding> = { gamma: 'srgb', linear: 'linear' };

export function conversionBetween(from: Encoding, to: Encoding): Conversion {
  if (from === to || from === 'data' || to === 'data') return 'none';
  return to === 'srgb' ? 'toSrgb' : 'toLinear';
}
