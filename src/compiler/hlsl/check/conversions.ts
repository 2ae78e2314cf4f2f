import type { Builder } from '../../ir/builder.ts';
import type { Expression } from '../../ir/module.ts';
import { construct, convertScalars, fill, numericTypeOf, slice } from '../../ir/nodes.ts';
import {
  isFloat,
  isFullMatrix,
  isNumeric,
  isResource,
  matrixType,
  type NumericType,
  partTypes,
  SCALARS,
  type Scalar,
  type Type,
  vectorType,
  withScalar,
} from '../../ir/types.ts';
import { Abort } from '../../source/log.ts';
import type { Span } from '../../source/source-file.ts';
import { isBareSampler } from '../built-in-types.ts';
import type { Context } from './context.ts';
import { cannotConvert } from './messages.ts';

/** What a change of shape costs in choosing an overload. Any of these outweighs all changes of scalar type. */
const SHAPE_COST = { reshape: 1, splat: 1e3, truncate: 1e6 };

function scalarCost(from: Scalar, to: Scalar): number {
  if (from === to) return 0;
  if (isFloat(from) && isFloat(to)) return to === 'float' ? 2 : 4;
  if (isFloat(to)) return to === 'float' ? 10 : 11;
  return isFloat(from) || to === 'bool' ? 20 : 8;
}

const isLine = (type: NumericType): boolean => type.rows === 1 || type.columns === 1;

function shapeCost(from: NumericType, to: NumericType): number | undefined {
  if (withScalar(from, to.scalar) === to) return 0;
  if (from.size === 1) return to.size === 1 ? SHAPE_COST.reshape : SHAPE_COST.splat;
  if (to.size === 1) return SHAPE_COST.truncate;
  if (from.kind === 'matrix' && to.kind === 'matrix') {
    return from.rows >= to.rows && from.columns >= to.columns ? SHAPE_COST.truncate : undefined;
  }
  if (from.size === to.size) return SHAPE_COST.reshape;
  return from.size > to.size && isLine(from) && isLine(to) ? SHAPE_COST.truncate : undefined;
}

function scalarsOf(type: Type): string {
  if (isNumeric(type)) return `${isFloat(type.scalar) ? 'float' : type.scalar} `.repeat(type.size);
  return isResource(type) ? '? ' : partTypes(type).map(scalarsOf).join('');
}

const isAggregate = (type: Type): boolean => type.kind === 'struct' || type.kind === 'array';

/** The cost of an implicit conversion, if there is one. */
export function conversionCost(from: Type, to: Type): number | undefined {
  if (from === to) return 0;
  if (isNumeric(from) && isNumeric(to)) {
    const shape = shapeCost(from, to);
    return shape === undefined ? undefined : shape + scalarCost(from.scalar, to.scalar);
  }
  if (from.kind === 'texture' && to.kind === 'texture') return from.dimension === to.dimension ? 1 : undefined;
  if (from.kind === 'sampler' && to.kind === 'sampler') return 1;
  if ((isBareSampler(from) && to.kind === 'texture') || (from.kind === 'texture' && isBareSampler(to))) return 2;
  const isAlike = isAggregate(from) && isAggregate(to) && from.size === to.size && scalarsOf(from) === scalarsOf(to);
  return isAlike ? SHAPE_COST.splat : undefined;
}

export function convert(context: Context, value: Expression, to: Type, at: Span): Expression {
  if (conversionCost(value.type, to) === undefined) throw new Abort(cannotConvert(at, value.type, to));
  return reshape(context, value, to, at);
}

/** A cast can also fill a struct or array from one scalar, or from the start of anything as large. */
export function cast(context: Context, value: Expression, to: Type, at: Span): Expression {
  const from = value.type;
  const holdsValues = (type: Type): boolean => isNumeric(type) || isAggregate(type);
  const flattens = holdsValues(from) && holdsValues(to) && (isAggregate(from) || isAggregate(to));
  const fits = from.size >= to.size || (isNumeric(from) && from.size === 1);
  return flattens && fits ? reshape(context, value, to, at) : convert(context, value, to, at);
}

function reshape({ build, globals }: Context, value: Expression, to: Type, at: Span): Expression {
  const from = value.type;
  if (from === to || isResource(to)) return value;
  if (isNumeric(from) && isNumeric(to)) return convertNumeric(build, value, to);
  globals.spend(from.size + to.size, at);
  return isNumeric(from) && from.size === 1 ? fill(to, build.share(build.scalars(value)[0])) : pack(build, to, [value]);
}

/** Between two numeric types that are known to convert. */
export function convertNumeric(build: Builder, value: Expression, to: NumericType): Expression {
  const from = numericTypeOf(value);
  if (from === to) return value;
  if (from.kind === 'scalar') return fill(to, to.kind === 'matrix' ? build.share(value) : value);
  if (from.size === 1) return convertNumeric(build, build.scalars(value)[0], to);
  if (from.kind === 'vector' && to.kind !== 'matrix')
    return convertNumeric(build, convertScalars(slice(value, 0, to.size), to.scalar), to);
  if (isFullMatrix(from) && isFullMatrix(to)) return { kind: 'convert', type: to, operand: value };
  if (from.kind !== 'matrix' || to.kind !== 'matrix') return pack(build, to, [value]);
  const rows = build.parts(value).slice(0, to.rows);
  return construct(
    to,
    rows.map((row) => convertNumeric(build, row, vectorType(to.scalar, to.columns))),
  );
}

/** Pours the scalars of `values` into a `type`, in order, keeping whole whatever fits whole. */
export function pack(build: Builder, type: Type, values: Expression[]): Expression {
  const rest = values.toReversed();

  /** Splits the next value until its first piece `fits`, and takes that. */
  function take(fits: (type: Type) => boolean): Expression {
    for (;;) {
      const next = rest.pop() as Expression;
      if (fits(next.type)) return next;
      if (isResource(next.type)) throw new Abort(cannotConvert(build.span, next.type, type));
      for (const piece of build.parts(next).toReversed()) rest.push(piece);
    }
  }

  function pour(into: Type): Expression {
    if (rest.at(-1)?.type === into || isResource(into)) return rest.pop() as Expression;
    if (into.kind !== 'scalar' && into.kind !== 'vector') return construct(into, partTypes(into).map(pour));
    const pieces: Expression[] = [];
    for (let room = into.size; room > 0; room -= pieces[pieces.length - 1].type.size) {
      const piece = take(({ kind, size }) => kind === 'scalar' || (kind === 'vector' && size > 1 && size <= room));
      pieces.push(convertScalars(piece, into.scalar));
    }
    return construct(into, pieces);
  }

  return pour(type);
}

export function widestScalar(types: NumericType[], atLeast: Scalar = 'bool'): Scalar {
  return SCALARS[Math.max(SCALARS.indexOf(atLeast), ...types.map(({ scalar }) => SCALARS.indexOf(scalar)))];
}

/** The shape at which two operands meet: one value spreads out, and the larger of two is cut down. */
export function commonShape(a: NumericType, b: NumericType): NumericType | undefined {
  if (a.size === 1 && (b.size > 1 || a.kind === 'scalar')) return b;
  if (b.size === 1) return a;
  if (a.kind === 'matrix' && b.kind === 'matrix')
    return matrixType(a.scalar, Math.min(a.rows, b.rows), Math.min(a.columns, b.columns));
  const [smaller, larger] = a.size <= b.size ? [a, b] : [b, a];
  return shapeCost(larger, smaller) === undefined ? undefined : smaller;
}
