import { evaluate } from '../ir/evaluate.ts';
import type { Expression } from '../ir/module.ts';
import { numericTypeOf } from '../ir/nodes.ts';
import { isFloat, type NumericType, type Scalar, withScalar } from '../ir/types.ts';
import { atom, type Code, infix, invoke, number, postfix } from './code.ts';
import type { HelperName } from './helpers.ts';
import { basicTypeName } from './types.ts';

export interface IntrinsicCall {
  args: Expression[];
  /** The type of the first argument. */
  type: NumericType;
  helper(name: HelperName, type: NumericType, ...args: Code[]): Code;
}

type Writer = (call: IntrinsicCall, ...args: Code[]) => Code;

const float = (value: number): Code => number('float', Math.fround(value));
const as = (scalar: Scalar, type: NumericType, value: Code): Code =>
  invoke(basicTypeName(withScalar(type, scalar)), value);
const viaHelper =
  (name: HelperName): Writer =>
  ({ helper, type }, ...args) =>
    helper(name, type, ...args);
const onBits = (name: HelperName, { helper, type }: IntrinsicCall, x: Code): Code =>
  helper(name, withScalar(type, 'uint'), type.scalar === 'uint' ? x : as('uint', type, x));

/** GLSL packs halves in pairs, so a vector goes lane by lane. */
function eachLane(scalar: Scalar, write: (lane: Code) => Code): Writer {
  return ({ type }, x) => {
    if (type.size === 1) return write(x);
    return invoke(
      basicTypeName(withScalar(type, scalar)),
      ...[...'xyzw'.slice(0, type.size)].map((lane) => write(postfix(x, `.${lane}`))),
    );
  };
}

/** Unity's compiler turns a constant whole power into multiplications, so a negative base works there. */
const pow: Writer = ({ args, type, helper }, base, exponent) => {
  const known = evaluate(args[1]);
  const power = known?.every((lane) => lane === known[0]) ? known[0] : Number.NaN;
  if (!Number.isInteger(power)) return invoke('pow', base, exponent);
  if (power === 0) return as('float', type, float(1));
  if (power === 1) return base;
  if (power === 2) return helper('square', type, base);
  return power % 2 === 0 ? invoke('pow', invoke('abs', base), exponent) : helper('oddPower', type, base, exponent);
};

const smoothstep: Writer = ({ args, type, helper }, ...operands) => {
  const [low, high] = [evaluate(args[0]), evaluate(args[1])];
  const rises = low && high && low.every((edge, lane) => edge < high[lane]);
  return rises ? invoke('smoothstep', ...operands) : helper('smoothstep', type, ...operands);
};

const clamp: Writer = ({ args }, x, low, high) => {
  const [from, to] = [evaluate(args[1]), evaluate(args[2])];
  const isOrdered = from && to && from.every((edge, lane) => edge <= to[lane]);
  return isOrdered ? invoke('clamp', x, low, high) : invoke('min', invoke('max', x, low), high);
};

/** Given a NaN, HLSL picks the other operand. Software renderers pick the second, so a constant goes there. */
const extreme =
  (name: string): Writer =>
  ({ args }, a, b) =>
    evaluate(args[0]) ? invoke(name, b, a) : invoke(name, a, b);

const multiplyAdd: Writer = (_, a, b, c) => infix(infix(a, '*', b), '+', c);

/** An intrinsic that is not here has the same name and meaning in GLSL. */
const WRITERS: Record<string, string | Writer> = {
  ddx: 'dFdx',
  ddy: 'dFdy',
  frac: 'fract',
  lerp: 'mix',
  round: 'roundEven',
  rsqrt: 'inversesqrt',
  asint: 'floatBitsToInt',
  asuint: 'floatBitsToUint',
  asfloat: ({ type }, x) => invoke(`${type.scalar}BitsToFloat`, x),
  abs: ({ type }, x) => (type.scalar === 'uint' ? x : invoke('abs', x)),
  sign: ({ type }, x) => (isFloat(type.scalar) ? as('int', type, invoke('sign', x)) : invoke('sign', x)),
  saturate: (_, x) => invoke('clamp', x, float(0), float(1)),
  rcp: (_, x) => infix(float(1), '/', x),
  log10: (_, x) => infix(invoke('log2', x), '*', float(Math.log10(2))),
  ldexp: (_, x, exponent) => infix(x, '*', invoke('exp2', exponent)),
  // GPUs divide two exponentials, which overflow. Beyond 10, the result is 1 to the last bit.
  tanh: (_, x) => invoke('tanh', invoke('clamp', x, float(-10), float(10))),
  min: extreme('min'),
  max: extreme('max'),
  mad: multiplyAdd,
  fma: multiplyAdd,
  clamp,
  pow,
  smoothstep,
  isfinite: ({ type }, x) => {
    const magnitude = infix(invoke('floatBitsToUint', x), '&', atom('0x7fffffffu'));
    const infinity = atom('0x7f800000u');
    return type.size === 1
      ? infix(magnitude, '<', infinity)
      : invoke('lessThan', magnitude, as('uint', type, infinity));
  },
  atan2: viaHelper('atan2'),
  fmod: viaHelper('fmod'),
  lit: viaHelper('lit'),
  exponent: viaHelper('exponent'),
  countbits: (call, x) => onBits('countbits', call, x),
  reversebits: (call, x) => onBits('reversebits', call, x),
  firstbitlow: (call, x) => call.helper('firstbithigh', withScalar(call.type, 'uint'), onBits('lowestBit', call, x)),
  firstbithigh: (call, x) =>
    onBits('firstbithigh', call, call.type.scalar === 'int' ? call.helper('magnitudeBits', call.type, x) : x),
  f16tof32: eachLane('float', (x) => postfix(invoke('unpackHalf2x16', invoke('uint', x)), '.x')),
  f32tof16: eachLane('uint', (x) => invoke('packHalf2x16', invoke('vec2', x, float(0)))),
};

export function writeIntrinsic(name: string, args: Expression[], codes: Code[], helper: IntrinsicCall['helper']): Code {
  const writer = WRITERS[name] ?? name;
  return typeof writer === 'string'
    ? invoke(writer, ...codes)
    : writer({ args, type: numericTypeOf(args[0]), helper }, ...codes);
}
