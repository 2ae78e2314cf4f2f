import { isVector, type OptionType } from './options.ts';

/** `'#rgb'`, `'#rrggbb'`, or red, green and blue from 0 to 1. */
export type Color = string | readonly [number, number, number];

export const COLOR: OptionType = {
  name: 'color',
  expected: 'a colour such as "#1e90ff" or [0.1, 0.6, 1]',
  accepts: (value) =>
    typeof value === 'string'
      ? /^#([\da-f]{3}){1,2}$/i.test(value)
      : isVector(value, 3) && value.every((channel) => channel >= 0 && channel <= 1),
};

export function toRgba(color: Color): number[] {
  if (typeof color !== 'string') return [...color, 1];
  const digits = (color.length - 1) / 3;
  const channel = (index: number): number =>
    Number.parseInt(color.slice(1 + index * digits, 1 + (index + 1) * digits), 16) / (16 ** digits - 1);
  return [channel(0), channel(1), channel(2), 1];
}
