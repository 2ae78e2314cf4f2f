import type { Expression } from '../../ir/module.ts';
import {
  binary,
  constant,
  construct,
  convertScalars,
  NOTHING,
  numericTypeOf,
  part,
  swizzle,
  zero,
} from '../../ir/nodes.ts';
import {
  BOOL,
  FLOAT,
  FLOAT4,
  INT,
  isFloat,
  lanesType,
  type NumericType,
  type Scalar,
  scalarType,
  type Type,
  vectorType,
  withScalar,
} from '../../ir/types.ts';
import type { Token } from '../../preprocess/token.ts';
import { Abort } from '../../source/log.ts';
import { store } from './access.ts';
import type { Context } from './context.ts';
import { convert, convertNumeric } from './conversions.ts';
import { type IntrinsicCheck, intrinsicTable } from './intrinsic.ts';
import { checkDeterminant, checkMul, checkTranspose, dot } from './linear-algebra.ts';
import { unsupported } from './messages.ts';
import { applyBinary, applySelect, commonType, lanewise, rejectOperands } from './operators.ts';
import { LEGACY_SAMPLING } from './texture-functions.ts';

const node = (at: Token, type: Type, args: Expression[], name = at.text): Expression => ({
  kind: 'intrinsic',
  type,
  name,
  args,
  span: at,
});

/** The arguments, converted to one type whose scalar is at least `atLeast`. */
function unify({ build }: Context, at: Token, args: Expression[], atLeast: Scalar): Expression[] {
  const type = commonType(at, args, atLeast);
  return args.map((arg) => convertNumeric(build, arg, type));
}

/** Works on each scalar by itself. The result has the arguments' type, or else their shape and the scalar `result`. */
function eachLane(atLeast: Scalar, result?: Scalar, name?: string): IntrinsicCheck {
  const resultOf = (operand: Expression): NumericType =>
    withScalar(numericTypeOf(operand), result ?? numericTypeOf(operand).scalar);
  return (context, at, args) => {
    const operands = unify(context, at, args, atLeast);
    return lanewise(context.build, resultOf(operands[0]), operands, (...rows) =>
      node(at, resultOf(rows[0]), rows, name),
    );
  };
}

const floats = eachLane('half');
const derived = (name: string, context: Context, at: Token, arg: Expression): Expression =>
  eachLane('half', undefined, name)(context, at, [arg], []);

const derivative: IntrinsicCheck = (context, at, args) => {
  context.build.derivatives++;
  return derived(at.text.replace(/_.*/, ''), context, at, args[0]);
};

function bits(result: Scalar): IntrinsicCheck {
  return (context, at, args, places) =>
    isFloat(commonType(at, args).scalar)
      ? rejectOperands(at, args)
      : eachLane('int', result)(context, at, args, places);
}

function reinterpret(scalar: Scalar): IntrinsicCheck {
  return (context, at, args, places) => {
    const from = commonType(at, args);
    if (from.scalar === 'bool') rejectOperands(at, args);
    if (isFloat(from.scalar) === isFloat(scalar))
      return convertNumeric(context.build, args[0], withScalar(from, scalar));
    return eachLane('int', scalar)(context, at, args, places);
  };
}

function unifyVectors(context: Context, at: Token, args: Expression[], atLeast: Scalar): Expression[] {
  const { scalar, size } = commonType(at, args, atLeast);
  if (args.some(({ type }) => type.kind === 'matrix' && type.size > 1)) rejectOperands(at, args);
  return args.map((arg) => convertNumeric(context.build, arg, lanesType(scalar, size)));
}

/** Works on whole float vectors. */
function geometric(result: 'scalar' | 'vector'): IntrinsicCheck {
  return (context, at, args) => {
    const operands = unifyVectors(context, at, args, 'half');
    const type = numericTypeOf(operands[0]);
    return node(at, result === 'scalar' ? scalarType(type.scalar) : type, operands);
  };
}

function withSignature(result: Type, ...parameters: Type[]): IntrinsicCheck {
  return (context, at, args) =>
    node(
      at,
      result,
      args.map((arg, index) => convert(context, arg, parameters[index], at)),
    );
}

function reduce(context: Context, at: Token, value: Expression, name: string): Expression {
  const flags = convertNumeric(context.build, value, withScalar(commonType(at, [value]), 'bool'));
  if (flags.type.kind === 'vector' && flags.type.size > 1) return node(at, BOOL, [flags], name);
  return context.build.scalars(flags).reduce((a, b) => binary(name === 'any' ? '||' : '&&', a, b));
}

const clip: IntrinsicCheck = (context, at, [value]) => {
  const condition = reduce(context, at, applyBinary(context, at, '<', value, constant(FLOAT, 0)), 'any');
  context.build.emit({ kind: 'if', condition, whenTrue: [{ kind: 'discard', span: at }], whenFalse: [] });
  context.build.noteEffect(true);
  return NOTHING;
};

const refract: IntrinsicCheck = (context, at, [incident, normal, ratio]) => {
  const vectors = unifyVectors(context, at, [incident, normal], 'half');
  return node(at, vectors[0].type, [...vectors, convert(context, ratio, FLOAT, at)]);
};

const sincos: IntrinsicCheck = (context, at, [value], [, sine, cosine]) => {
  const angle = context.build.snapshot(value);
  store(context, sine, derived('sin', context, at, angle), at);
  store(context, cosine, derived('cos', context, at, angle), at);
  return NOTHING;
};

const modf: IntrinsicCheck = (context, at, [arg], [, whole]) => {
  const value = context.build.snapshot(arg);
  store(context, whole, derived('trunc', context, at, value), at);
  return applyBinary(context, at, '-', value, derived('trunc', context, at, value));
};

const frexp: IntrinsicCheck = (context, at, [arg], [, exponent]) => {
  const value = context.build.snapshot(arg);
  const power = context.build.snapshot(derived('exponent', context, at, value));
  store(context, exponent, power, at);
  return applyBinary(context, at, '/', value, derived('exp2', context, at, power));
};

const colorToBytes: IntrinsicCheck = (context, at, [color]) =>
  convertScalars(
    binary('*', swizzle(convert(context, color, FLOAT4, at), [2, 1, 0, 3]), constant(FLOAT, 255.001953)),
    'int',
  );

const distanceVector: IntrinsicCheck = (context, at, args) => {
  const [a, b] = args.map((arg) => context.build.share(convert(context, arg, FLOAT4, at)));
  return construct(FLOAT4, [constant(FLOAT, 1), binary('*', part(a, 1), part(b, 1)), part(a, 2), part(b, 3)]);
};

const sign: IntrinsicCheck = (context, at, args, places) =>
  ['uint', 'bool'].includes(commonType(at, args).scalar)
    ? applySelect(context, at, args[0], constant(INT, 1), zero(INT))
    : eachLane('int', 'int')(context, at, args, places);

const missing: IntrinsicCheck = (_, at) => {
  throw new Abort(unsupported(at, `\`${at.text}\``));
};

const FLOAT3 = vectorType('float', 3);

export const INTRINSICS = intrinsicTable([
  [
    `acos asin atan ceil cos cosh degrees exp exp2 floor frac log log10 log2 radians rcp round rsqrt saturate sin sinh
    sqrt tan tanh trunc`,
    1,
    floats,
  ],
  ['atan2 fmod ldexp pow step', 2, floats],
  ['lerp smoothstep', 3, floats],
  ['ddx ddy ddx_coarse ddy_coarse ddx_fine ddy_fine fwidth', 1, derivative],
  ['isfinite isinf isnan', 1, eachLane('half', 'bool')],
  ['abs', 1, eachLane('int')],
  ['sign', 1, sign],
  ['min max', 2, eachLane('int')],
  ['clamp mad fma', 3, eachLane('int')],
  ['any all', 1, (context, at, [value]) => reduce(context, at, value, at.text)],
  ['clip', 1, clip],
  ['sincos', 3, sincos],
  ['modf', 2, modf],
  ['frexp', 2, frexp],

  ['length', 1, geometric('scalar')],
  ['distance', 2, geometric('scalar')],
  ['normalize', 1, geometric('vector')],
  ['reflect', 2, geometric('vector')],
  ['faceforward', 3, geometric('vector')],
  ['refract', 3, refract],
  ['cross', 2, withSignature(FLOAT3, FLOAT3, FLOAT3)],
  ['dot', 2, (context, at, args) => dot(context.build, at, unifyVectors(context, at, args, 'int'))],
  ['mul', 2, checkMul],
  ['transpose', 1, checkTranspose],
  ['determinant', 1, checkDeterminant],
  ['lit', 3, withSignature(FLOAT4, FLOAT, FLOAT, FLOAT)],
  ['dst', 2, distanceVector],

  ['asfloat', 1, reinterpret('float')],
  ['asint', 1, reinterpret('int')],
  ['asuint', 1, reinterpret('uint')],
  ['countbits firstbitlow firstbithigh reversebits', 1, bits('uint')],
  ['f16tof32', 1, eachLane('uint', 'float')],
  ['f32tof16', 1, eachLane('half', 'uint')],
  ['D3DCOLORtoUBYTE4', 1, colorToBytes],

  ...LEGACY_SAMPLING,
  [
    `noise asdouble msad4 EvaluateAttributeAtCentroid EvaluateAttributeAtSample EvaluateAttributeSnapped
    GetRenderTargetSampleCount GetRenderTargetSamplePosition InterlockedAdd InterlockedAnd InterlockedExchange
    InterlockedMax InterlockedMin InterlockedOr InterlockedXor AllMemoryBarrier DeviceMemoryBarrier GroupMemoryBarrier
    GroupMemoryBarrierWithGroupSync`,
    [0, 1, 2, 3],
    missing,
  ],
]);
