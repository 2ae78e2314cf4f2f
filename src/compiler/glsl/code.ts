import { isFloat, type Scalar } from '../ir/types.ts';
import { PRECEDENCE } from '../source/precedence.ts';

/** A GLSL expression, and how tightly its outermost operator binds. */
export interface Code {
  text: string;
  level: number;
}

export const LEVEL = { conditional: 0, unary: 20, atom: 21 };

export const atom = (text: string): Code => ({ text, level: LEVEL.atom });

export function operand({ text, level }: Code, atLeast: number): string {
  return level < atLeast ? `(${text})` : text;
}

export function invoke(name: string, ...args: Code[]): Code {
  return atom(`${name}(${args.map(({ text }) => text).join(', ')})`);
}

export function infix(left: Code, operator: string, right: Code): Code {
  const level = PRECEDENCE.get(operator) as number;
  return { text: `${operand(left, level)} ${operator} ${operand(right, level + 1)}`, level };
}

export function prefix(operator: string, value: Code): Code {
  return { text: operator + operand(value, LEVEL.atom), level: LEVEL.unary };
}

export function postfix(base: Code, suffix: string): Code {
  return atom(operand(base, LEVEL.atom) + suffix);
}

export function number(scalar: Scalar, value: number): Code {
  if (scalar === 'bool') return atom(String(value !== 0));
  if (scalar === 'uint') return atom(`${value}u`);
  if (scalar === 'int' && value === -(2 ** 31)) return atom('int(0x80000000u)');
  if (value < 0 || (isFloat(scalar) && Object.is(value, -0))) return prefix('-', number(scalar, -value));
  if (scalar === 'int') return atom(String(value));
  if (!Number.isFinite(value)) return atom(`uintBitsToFloat(${Number.isNaN(value) ? '0x7fc00000u' : '0x7f800000u'})`);
  let digits = 1;
  while (Math.fround(Number(value.toPrecision(digits))) !== value) digits++;
  const text = String(Number(value.toPrecision(digits)));
  return atom(/[.e]/.test(text) ? text : `${text}.0`);
}
