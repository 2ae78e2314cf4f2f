// Makers of expressions. They fold what would otherwise clutter the output, and need no temporaries.
import type { BinaryOperator, Expression, Variable } from './module.ts';
import {
  elementsOf,
  type Field,
  INT,
  isFloat,
  lanesType,
  type NumericType,
  partTypes,
  type Scalar,
  scalarType,
  type Type,
  VOID,
  withScalar,
} from './types.ts';

const COMPARISONS: ReadonlySet<string> = new Set(['==', '!=', '<', '>', '<=', '>=']);

/** The value of a `void` expression. */
export const NOTHING: Expression = { kind: 'construct', type: VOID, parts: [] };

export const isComparison = (operator: string): boolean => COMPARISONS.has(operator);

/** For an expression that is known to be a scalar, vector or matrix. */
export const numericTypeOf = (value: Expression): NumericType => value.type as NumericType;

/** What a GPU makes of a number when it converts it. */
export function roundTo(scalar: Scalar, value: number, fromFloat = false): number {
  if (scalar === 'bool') return Number(value !== 0);
  if (scalar === 'int') return (fromFloat ? Math.min(Math.max(value, -(2 ** 31)), 2 ** 31 - 1) : value) | 0;
  if (scalar === 'uint') return (fromFloat ? Math.min(Math.max(value, 0), 2 ** 32 - 1) : value) >>> 0;
  return Math.fround(value);
}

export function constant(type: NumericType, value: number): Expression {
  return { kind: 'constant', type, value: roundTo(type.scalar, value) };
}

export function reference(variable: Variable): Expression {
  return { kind: 'variable', type: variable.type, variable };
}

export function member(base: Expression, field: Field): Expression {
  return { kind: 'member', type: field.type, base, field };
}

export function construct(type: Type, parts: Expression[]): Expression {
  return parts.length === 1 && parts[0].type === type ? parts[0] : { kind: 'construct', type, parts };
}

export function splat(operand: Expression, type: NumericType): Expression {
  return operand.type === type ? operand : { kind: 'splat', type, operand };
}

export function swizzle(base: Expression, lanes: number[]): Expression {
  const from = numericTypeOf(base);
  const type = lanesType(from.scalar, lanes.length);
  if (from === type && lanes.every((lane, at) => lane === at)) return base;
  if (from.kind === 'scalar') return splat(base, type);
  if (base.kind === 'swizzle')
    return swizzle(
      base.base,
      lanes.map((lane) => base.lanes[lane]),
    );
  if (base.kind === 'construct' && base.assignable) return gather(lanes.map((lane) => base.parts[lane]));
  return { kind: 'swizzle', type, base, lanes };
}

/** The first `size` lanes of a vector, from lane `start`. */
export function slice(base: Expression, start: number, size: number): Expression {
  return swizzle(
    base,
    Array.from({ length: size }, (_, lane) => start + lane),
  );
}

/** Scalars from different places, as one vector that can be assigned to. */
export function gather(parts: Expression[]): Expression {
  if (parts.length === 1) return parts[0];
  return { kind: 'construct', type: lanesType(numericTypeOf(parts[0]).scalar, parts.length), parts, assignable: true };
}

/** One field, element, row or lane. */
export function part(base: Expression, at: number): Expression {
  const { type } = base;
  if (type.kind === 'vector') return swizzle(base, [at]);
  if (type.kind === 'struct') return member(base, type.fields[at]);
  return { kind: 'index', type: elementsOf(type)?.element ?? type, base, index: constant(INT, at) };
}

/** Changes the scalar type of a scalar or vector. */
export function convertScalars(operand: Expression, scalar: Scalar): Expression {
  const from = numericTypeOf(operand);
  if (from.scalar === scalar) return operand;
  const type = withScalar(from, scalar);
  if (operand.kind === 'constant') return constant(type, roundTo(scalar, operand.value, isFloat(from.scalar)));
  if (operand.kind === 'splat') return splat(convertScalars(operand.operand, scalar), type);
  return { kind: 'convert', type, operand };
}

export function binary(operator: BinaryOperator, left: Expression, right: Expression): Expression {
  const wider = numericTypeOf(left.type.kind === 'scalar' ? right : left);
  return { kind: 'binary', type: isComparison(operator) ? withScalar(wider, 'bool') : wider, operator, left, right };
}

/** A value of any type, with each of its scalars taken in turn from `next`. */
export function assemble(type: Type, next: (scalar: Scalar) => Expression): Expression {
  if (type.kind === 'scalar') return next(type.scalar);
  return construct(
    type,
    partTypes(type).map((partType) => assemble(partType, next)),
  );
}

/** A value of any type, with the same scalar all through. */
export function fill(type: Type, value: Expression): Expression {
  if (type.kind === 'scalar' || type.kind === 'vector') return splat(convertScalars(value, type.scalar), type);
  return construct(
    type,
    partTypes(type).map((partType) => fill(partType, value)),
  );
}

export const zero = (type: Type): Expression => fill(type, constant(INT, 0));

/** The expression for a constant's scalars. */
export function literal(type: Type, values: readonly number[]): Expression {
  let at = 0;
  return assemble(type, (scalar) => constant(scalarType(scalar), values[at++]));
}
