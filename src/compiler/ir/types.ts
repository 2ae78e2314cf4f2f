import type { TextureDimension } from '../../format/shader.ts';
import type { Span } from '../source/source-file.ts';

/** In order of promotion. `half` is computed as `float`, and differs from it only in choosing an overload. */
export const SCALARS = ['bool', 'int', 'uint', 'half', 'float'] as const;
export type Scalar = (typeof SCALARS)[number];

/** Interned, so `===` compares them. A scalar is 1×1 and a vector is one row. */
export interface NumericType {
  kind: 'scalar' | 'vector' | 'matrix';
  scalar: Scalar;
  rows: number;
  columns: number;
  /** How many scalars it holds. */
  size: number;
}

/** Interned. */
export interface ArrayType {
  kind: 'array';
  element: Type;
  length: number;
  size: number;
}

/** `screen` is linear on the screen, with no correction for perspective. */
export type Interpolation = 'flat' | 'centroid' | 'screen';

export interface Field {
  name: string;
  type: Type;
  span: Span;
  semantic: string | undefined;
  interpolation: Interpolation | undefined;
}

export interface StructType {
  kind: 'struct';
  name: string;
  span: Span;
  fields: Field[];
  size: number;
}

/** `sampler2D` and `Texture2D` alike. */
export interface TextureType {
  kind: 'texture';
  name: string;
  dimension: TextureDimension | '1d';
  texel: NumericType;
  size: 1;
}

/** `unsupported` is a buffer or the like, which may be declared but not used. */
export interface OtherType {
  kind: 'void' | 'sampler' | 'unsupported';
  name: string;
  size: number;
}

export type Type = NumericType | ArrayType | StructType | TextureType | OtherType;

const numericTypes = new Map<Scalar, NumericType[]>(SCALARS.map((scalar) => [scalar, []]));

function intern(kind: NumericType['kind'], scalar: Scalar, rows: number, columns: number): NumericType {
  const known = numericTypes.get(scalar) as NumericType[];
  const slot = kind === 'scalar' ? 0 : kind === 'vector' ? columns : rows * 4 + columns;
  known[slot] ??= { kind, scalar, rows, columns, size: rows * columns };
  return known[slot];
}

export const scalarType = (scalar: Scalar): NumericType => intern('scalar', scalar, 1, 1);
export const vectorType = (scalar: Scalar, size: number): NumericType => intern('vector', scalar, 1, size);
export const matrixType = (scalar: Scalar, rows: number, columns: number): NumericType =>
  intern('matrix', scalar, rows, columns);
/** A vector, or a scalar if `size` is 1. */
export const lanesType = (scalar: Scalar, size: number): NumericType =>
  size === 1 ? scalarType(scalar) : vectorType(scalar, size);
export const withScalar = (type: NumericType, scalar: Scalar): NumericType =>
  intern(type.kind, scalar, type.rows, type.columns);

export const BOOL = scalarType('bool');
export const INT = scalarType('int');
export const UINT = scalarType('uint');
export const FLOAT = scalarType('float');
export const FLOAT4 = vectorType('float', 4);
export const VOID: OtherType = { kind: 'void', name: 'void', size: 0 };

const arrayTypes = new WeakMap<Type, Map<number, ArrayType>>();

export function arrayType(element: Type, length: number): ArrayType {
  const known = arrayTypes.get(element) ?? new Map<number, ArrayType>();
  const type = known.get(length) ?? { kind: 'array', element, length, size: element.size * length };
  arrayTypes.set(element, known.set(length, type));
  return type;
}

export function isNumeric(type: Type): type is NumericType {
  return type.kind === 'scalar' || type.kind === 'vector' || type.kind === 'matrix';
}

export function isFloat(scalar: Scalar): boolean {
  return scalar === 'float' || scalar === 'half';
}

/** A float matrix of at least 2×2, which a GPU language multiplies by itself. Other matrices are only rows. */
export function isFullMatrix(type: Type): boolean {
  return type.kind === 'matrix' && isFloat(type.scalar) && type.rows > 1 && type.columns > 1;
}

/** A texture or sampler: a name for something outside the shader, not a value. */
export function isResource(type: Type): boolean {
  return type.kind === 'texture' || type.kind === 'sampler' || type.kind === 'unsupported';
}

/** What indexing gives, and how many there are. */
export function elementsOf(type: Type): { element: Type; length: number } | undefined {
  if (type.kind === 'array') return type;
  if (type.kind === 'matrix') return { element: vectorType(type.scalar, type.columns), length: type.rows };
  if (type.kind === 'vector') return { element: scalarType(type.scalar), length: type.size };
  return undefined;
}

/** The types that a struct, array, matrix or vector is put together from, in order. */
export function partTypes(type: Type): Type[] {
  if (type.kind === 'struct') return type.fields.map((field) => field.type);
  const elements = elementsOf(type);
  return elements ? new Array<Type>(elements.length).fill(elements.element) : [];
}

/** As HLSL writes it. */
export function typeName(type: Type): string {
  switch (type.kind) {
    case 'scalar':
      return type.scalar;
    case 'vector':
      return `${type.scalar}${type.size}`;
    case 'matrix':
      return `${type.scalar}${type.rows}x${type.columns}`;
    case 'array':
      return typeName(type.element).replace(/\[|$/, `[${type.length}]$&`);
    default:
      return type.name;
  }
}
