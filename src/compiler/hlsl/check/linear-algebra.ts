import type { Builder } from '../../ir/builder.ts';
import type { Expression } from '../../ir/module.ts';
import { binary, construct, numericTypeOf, part } from '../../ir/nodes.ts';
import { isFloat, isFullMatrix, matrixType, scalarType, vectorType } from '../../ir/types.ts';
import type { Token } from '../../preprocess/token.ts';
import { convertNumeric, widestScalar } from './conversions.ts';
import type { IntrinsicCheck } from './intrinsic.ts';
import { applyBinary, numericTypes, rejectOperands } from './operators.ts';

/** Of two vectors of one type. */
export function dot(build: Builder, span: Token, [a, b]: Expression[]): Expression {
  const { scalar, size } = numericTypeOf(a);
  if (isFloat(scalar) && size > 1)
    return { kind: 'intrinsic', type: scalarType(scalar), name: 'dot', args: [a, b], span };
  const right = build.scalars(b);
  return build
    .scalars(a)
    .map((left, lane) => binary('*', left, right[lane]))
    .reduce((sum, term) => binary('+', sum, term));
}

function columnsOf(build: Builder, matrix: Expression): Expression[] {
  const { scalar, rows, columns } = numericTypeOf(matrix);
  const shared = build.parts(matrix).map((row) => build.share(row));
  return Array.from({ length: columns }, (_, column) =>
    construct(
      vectorType(scalar, rows),
      shared.map((row) => part(row, column)),
    ),
  );
}

/** A vector is a row on the left and a column on the right. Where inner sizes differ, the larger is cut down. */
export const checkMul: IntrinsicCheck = (context, at, args) => {
  const { build } = context;
  const [a, b] = numericTypes(at, args);
  if (a.kind === 'scalar' || b.kind === 'scalar') return applyBinary(context, at, '*', args[0], args[1]);

  const scalar = widestScalar([a, b], 'int');
  const inner = Math.min(a.columns, b.kind === 'vector' ? b.size : b.rows);
  const left = convertNumeric(
    build,
    args[0],
    a.kind === 'vector' ? vectorType(scalar, inner) : matrixType(scalar, a.rows, inner),
  );
  const right = convertNumeric(
    build,
    args[1],
    b.kind === 'vector' ? vectorType(scalar, inner) : matrixType(scalar, inner, b.columns),
  );
  if (a.kind === 'vector' && b.kind === 'vector') return dot(build, at, [left, right]);

  const type =
    a.kind === b.kind
      ? matrixType(scalar, a.rows, b.columns)
      : vectorType(scalar, a.kind === 'vector' ? b.columns : a.rows);
  if ([left, right].every((side) => side.type.kind === 'vector' || isFullMatrix(side.type))) {
    return { kind: 'intrinsic', type, name: 'mul', args: [left, right], span: at };
  }
  const rows = (a.kind === 'vector' ? [left] : build.parts(left)).map((row) => build.share(row));
  const columns = (b.kind === 'vector' ? [right] : columnsOf(build, right)).map((column) => build.share(column));
  const cells = rows.map((row) => columns.map((column) => dot(build, at, [row, column])));
  return construct(
    type,
    type.kind === 'vector' ? cells.flat() : cells.map((row) => construct(vectorType(scalar, row.length), row)),
  );
};

export const checkTranspose: IntrinsicCheck = ({ build }, at, args) => {
  const [from] = numericTypes(at, args);
  if (from.kind === 'scalar') return args[0];
  if (from.kind === 'vector') rejectOperands(at, args);
  const type = matrixType(from.scalar, from.columns, from.rows);
  return isFullMatrix(type)
    ? { kind: 'intrinsic', type, name: 'transpose', args, span: at }
    : construct(type, columnsOf(build, args[0]));
};

export const checkDeterminant: IntrinsicCheck = ({ build }, at, args) => {
  const [from] = numericTypes(at, args);
  if (from.kind === 'vector') rejectOperands(at, args);
  const scalar = widestScalar([from], 'half');
  const order = Math.min(from.rows, from.columns);
  if (order === 1) return convertNumeric(build, args[0], scalarType(scalar));
  const square = convertNumeric(build, args[0], matrixType(scalar, order, order));
  return { kind: 'intrinsic', type: scalarType(scalar), name: 'determinant', args: [square], span: at };
};
