// The numbers that a material accepts. Vectors, colours and matrices are known by their shape, which is three.js's.
import { COLOR } from '../runtime/color.ts';

export interface VectorLike {
  x: number;
  y: number;
  z?: number;
  w?: number;
}

export interface ColorLike {
  readonly isColor: true;
  getRGB(target: { r: number; g: number; b: number }, colorSpace: string): unknown;
}

export interface MatrixLike {
  /** Column by column. */
  elements: ArrayLike<number>;
}

/** A string is a colour such as `'#1e90ff'`. */
export type Element = ArrayLike<number> | VectorLike | ColorLike | MatrixLike | string;

/** An array uniform takes a list of elements, or one flat list of numbers. */
export type NumericValue = number | boolean | Element | readonly Element[];

export const NUMERIC = 'a number, a vector, a colour such as "#1e90ff", a matrix or a list of them';

export function isList(value: unknown): value is ArrayLike<number> | readonly Element[] {
  return Array.isArray(value) || ArrayBuffer.isView(value);
}

export function isNumeric(value: unknown): value is NumericValue {
  if (typeof value === 'string') return COLOR.accepts(value);
  if (typeof value !== 'object' || value === null) return typeof value === 'boolean' || Number.isFinite(value);
  if (Array.isArray(value)) return value.every(isNumeric);
  return ArrayBuffer.isView(value) || 'isColor' in value || 'elements' in value || ('x' in value && 'y' in value);
}

/** A copy that later changes to the original do not reach. */
export function copyNumeric(value: NumericValue): NumericValue {
  if (typeof value !== 'object') return value;
  if (isList(value)) return Array.from(value as ArrayLike<Element>, copyNumeric) as NumericValue;
  return (value as { clone?(): NumericValue }).clone?.() ?? structuredClone(value);
}
