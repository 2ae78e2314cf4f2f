import type { Builder } from '../../ir/builder.ts';
import { evaluate } from '../../ir/evaluate.ts';
import type { BinaryOperator, Expression, UnaryOperator } from '../../ir/module.ts';
import { binary, constant, isComparison, numericTypeOf } from '../../ir/nodes.ts';
import {
  BOOL,
  isFloat,
  isNumeric,
  isResource,
  type NumericType,
  type Scalar,
  scalarType,
  withScalar,
} from '../../ir/types.ts';
import type { Token } from '../../preprocess/token.ts';
import { Abort } from '../../source/log.ts';
import type { Span } from '../../source/source-file.ts';
import type { Context } from './context.ts';
import { commonShape, conversionCost, convert, convertNumeric, widestScalar } from './conversions.ts';
import { badOperands, conditionNotScalar, divisionByZero, unsupported } from './messages.ts';

const ARITHMETIC: ReadonlySet<string> = new Set(['+', '-', '*', '/']);
const BITWISE: ReadonlySet<string> = new Set(['&', '|', '^', '<<', '>>', '~']);

export function rejectOperands(at: Token, operands: Expression[]): never {
  throw new Abort(
    badOperands(
      at,
      operands.map(({ type }) => type),
    ),
  );
}

export function numericTypes(at: Token, operands: Expression[]): NumericType[] {
  return operands.map(({ type }) => (isNumeric(type) ? type : rejectOperands(at, operands)));
}

/** The one type that all the operands convert to. */
export function commonType(at: Token, operands: Expression[], atLeast: Scalar = 'bool'): NumericType {
  const types = numericTypes(at, operands);
  const shape = types.reduce((a, b) => commonShape(a, b) ?? rejectOperands(at, operands));
  if (types.some((type) => conversionCost(type, shape) === undefined)) rejectOperands(at, operands);
  return withScalar(shape, widestScalar(types, atLeast));
}

/** Applies an operation on scalars and vectors. On matrices, it goes row by row. */
export function lanewise(
  build: Builder,
  result: NumericType,
  operands: Expression[],
  apply: (...operands: Expression[]) => Expression,
): Expression {
  return result.kind === 'matrix' ? build.zip(result, operands, apply) : apply(...operands);
}

export function applyUnary({ build }: Context, at: Token, operand: Expression): Expression {
  const common = commonType(at, [operand], 'int');
  if (at.text === '~' && isFloat(common.scalar)) rejectOperands(at, [operand]);
  const type = at.text === '!' ? withScalar(common, 'bool') : common;
  const value = convertNumeric(build, operand, type);
  if (at.text === '+') return value;
  if (at.text === '-' && value.kind === 'constant') return constant(type, -value.value);
  const operator = at.text as UnaryOperator;
  return lanewise(build, type, [value], (row) => ({ kind: 'unary', type: numericTypeOf(row), operator, operand: row }));
}

export function applyBinary(
  { build }: Context,
  at: Token,
  operator: BinaryOperator,
  left: Expression,
  right: Expression,
): Expression {
  let type = commonType(at, [left, right], isComparison(operator) && !/^[<>]/.test(operator) ? 'bool' : 'int');
  if (BITWISE.has(operator) && isFloat(type.scalar)) rejectOperands(at, [left, right]);
  if (operator === '&&' || operator === '||') type = withScalar(type, 'bool');
  if (operator === '<<' || operator === '>>') type = withScalar(type, widestScalar([numericTypeOf(left)], 'int'));

  const operands = [left, right].map((operand) => {
    const staysScalar = operand.type.kind === 'scalar' && ARITHMETIC.has(operator);
    return convertNumeric(build, operand, staysScalar ? scalarType(type.scalar) : type);
  });
  if ('/%'.includes(operator) && !isFloat(type.scalar) && evaluate(operands[1])?.includes(0))
    throw new Abort(divisionByZero(at));
  return lanewise(build, isComparison(operator) ? withScalar(type, 'bool') : type, operands, (a, b) =>
    operator === '%' && isFloat(type.scalar)
      ? { kind: 'intrinsic', type: a.type, name: 'fmod', args: [a, b], span: at }
      : binary(operator, a, b),
  );
}

export function toCondition(context: Context, value: Expression, at: Span): Expression {
  if (isNumeric(value.type) && value.type.size > 1) throw new Abort(conditionNotScalar(at, value.type));
  return convert(context, value, BOOL, at);
}

export function applySelect(
  context: Context,
  at: Token,
  test: Expression,
  whenTrue: Expression,
  whenFalse: Expression,
): Expression {
  const { build } = context;
  if (isResource(whenTrue.type)) throw new Abort(unsupported(at, 'choosing a texture with `?:`'));
  if (!isNumeric(whenTrue.type)) {
    if (whenTrue.type !== whenFalse.type || whenTrue.type.kind === 'void') rejectOperands(at, [whenTrue, whenFalse]);
    const target = build.temporary(whenTrue.type);
    build.emit({
      kind: 'if',
      condition: toCondition(context, test, at),
      whenTrue: [{ kind: 'assign', target, value: whenTrue }],
      whenFalse: [{ kind: 'assign', target, value: whenFalse }],
    });
    return target;
  }

  const { scalar } = commonType(at, [whenTrue, whenFalse]);
  const type = withScalar(commonType(at, [whenTrue, whenFalse, test]), scalar);
  const condition = convertNumeric(build, test, test.type.size === 1 ? BOOL : withScalar(type, 'bool'));
  const select = (...[condition, whenTrue, whenFalse]: Expression[]): Expression => {
    const { kind } = whenTrue.type;
    const mustSplit = kind === 'matrix' || (condition.type.kind === 'vector' && !isFloat(scalar));
    if (mustSplit) return build.zip(whenTrue.type, [condition, whenTrue, whenFalse], select);
    return { kind: 'select', type: whenTrue.type, condition, whenTrue, whenFalse };
  };
  return select(condition, convertNumeric(build, whenTrue, type), convertNumeric(build, whenFalse, type));
}
