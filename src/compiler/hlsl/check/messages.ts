import type { FunctionDefinition } from '../../ir/module.ts';
import { type Type, typeName } from '../../ir/types.ts';
import type { Token } from '../../preprocess/token.ts';
import { LIMITS } from '../../source/limits.ts';
import { error, type Problem, warning } from '../../source/log.ts';
import type { Span } from '../../source/source-file.ts';
import { didYouMean } from '../../source/suggest.ts';

const show = (type: Type): string => `\`${typeName(type)}\``;
const showAll = (types: Type[]): string => `(${types.map(typeName).join(', ')})`;
const count = (amount: number, noun: string): string => `${amount} ${noun}${amount === 1 ? '' : 's'}`;

/** Shaders are often ported from GLSL, and these are the names that get left behind. */
const FROM_GLSL = new Map(
  Object.entries({
    mix: 'lerp',
    fract: 'frac',
    mod: 'fmod',
    inversesqrt: 'rsqrt',
    dFdx: 'ddx',
    dFdy: 'ddy',
    texture: 'tex2D',
    texture2D: 'tex2D',
    vec2: 'float2',
    vec3: 'float3',
    vec4: 'float4',
    mat2: 'float2x2',
    mat3: 'float3x3',
    mat4: 'float4x4',
  }),
);

export function unknownName(at: Token, what: string, known: Iterable<string>): Problem {
  const hlsl = FROM_GLSL.get(at.text);
  const hint = hlsl ? `, which is GLSL; did you mean \`${hlsl}\`?` : didYouMean(at.text, known);
  return { ...error(at, 'unknown-name', `unknown ${what} \`${at.text}\`${hint}`), unknown: at.text };
}

export const wrongKindOfName = (at: Token, is: string, wanted: string): Problem =>
  error(at, 'unknown-name', `\`${at.text}\` is a ${is}, not a ${wanted}`);

export const unknownMember = (at: Token, type: Type, known: Iterable<string>): Problem =>
  error(at, 'unknown-member', `${show(type)} has no member \`${at.text}\`${didYouMean(at.text, known)}`);

export const redefinition = (at: Token): Problem => error(at, 'redefinition', `\`${at.text}\` is already defined`);

export const definedByItself = (at: Token): Problem =>
  error(at, 'recursion', `\`${at.text}\` is defined in terms of itself`);

export const badNumber = (at: Token): Problem => error(at, 'syntax', `\`${at.text}\` is not a valid number`);

export const cannotConvert = (at: Span, from: Type, to: Type): Problem =>
  error(at, 'type', `cannot convert ${show(from)} to ${show(to)}`);

export const badOperands = (at: Token, types: Type[]): Problem =>
  error(at, 'type', `\`${at.text}\` cannot be applied to ${showAll(types)}`);

export const conditionNotScalar = (at: Span, type: Type): Problem =>
  error(at, 'type', `a condition must be a scalar, not ${show(type)}; use \`any\` or \`all\``);

export const wrongComponentCount = (at: Span, type: Type, given: number): Problem =>
  error(at, 'type', `${show(type)} needs ${count(type.size, 'value')}, but is given ${given}`);

export const constructorAsCast = (at: Span, type: Type): Problem =>
  warning(at, 'cg-only', `only old Cg takes this as a conversion; current Unity needs a cast to ${show(type)}`);

export const notAssignable = (at: Span, why: string): Problem => error(at, 'not-assignable', `cannot assign to ${why}`);

export const notIndexable = (at: Span, type: Type): Problem => error(at, 'type', `${show(type)} cannot be indexed`);

export const indexOutOfRange = (at: Span, index: number, type: Type): Problem =>
  error(at, 'index', `index ${index} is outside ${show(type)}`);

export const notConstant = (at: Span, what: string): Problem =>
  error(at, 'not-constant', `${what} must be a constant: a literal, a macro or a \`static const\``);

export const outOfRange = (at: Span, what: string, low: number, high: number): Problem =>
  error(at, 'range', `${what} must be from ${low} to ${high}`);

export const typeTooLarge = (at: Span): Problem =>
  error(at, 'limit', `this type holds more than the limit of ${LIMITS.components} values`);

export const tooManyOverloads = (at: Token): Problem =>
  error(at, 'limit', `\`${at.text}\` has more overloads than the limit of ${LIMITS.overloads}`);

export const tooMuchCode = (at: Span): Problem =>
  error(at, 'limit', `casts and initialisers grow past the limit of ${LIMITS.programTokens} values`);

export const needsInitializer = (at: Token, why: string): Problem =>
  error(at, 'declaration', `\`${at.text}\` needs an initial value, ${why}`);

export const badDeclaration = (at: Token, why: string): Problem => error(at, 'declaration', `\`${at.text}\` ${why}`);

export const uniformInitializerIgnored = (at: Token): Problem =>
  warning(
    at,
    'uniform-initializer',
    `\`${at.text}\` is a uniform, so Unity ignores this value; write \`static\` before it to keep it`,
  );

export const argumentCount = (at: Token, wanted: number[], given: number): Problem =>
  error(
    at,
    'arguments',
    `\`${at.text}\` takes ${wanted.join(' or ')} argument${wanted.at(-1) === 1 ? '' : 's'}, not ${given}`,
  );

const showForms = (overloads: FunctionDefinition[]): string =>
  overloads
    .slice(0, 4)
    .map(({ parameters }) => showAll(parameters.map(({ type }) => type)))
    .join(' or ');

export const noOverload = (at: Token, given: Type[], candidates: FunctionDefinition[]): Problem =>
  error(at, 'arguments', `\`${at.text}\` cannot be called with ${showAll(given)}; it takes ${showForms(candidates)}`);

export const ambiguousCall = (at: Token, candidates: FunctionDefinition[]): Problem =>
  error(at, 'arguments', `this call to \`${at.text}\` is ambiguous: it could mean ${showForms(candidates)}`);

export const mergedOverload = (at: Token, type: Token): Problem =>
  error(at, 'unsupported', `WebGL2 has no \`${type.text}\`, so it cannot tell the overloads of \`${at.text}\` apart`);

export const divisionByZero = (at: Span): Problem => error(at, 'range', 'this divides an integer by zero');

export const misplacedModifier = (at: Token): Problem => error(at, 'declaration', `\`${at.text}\` is not allowed here`);

export const misplacedJump = (at: Token): Problem => error(at, 'control-flow', `\`${at.text}\` is outside any loop`);

export const duplicateCase = (at: Token): Problem => error(at, 'control-flow', 'this `switch` already has that case');

export const missingReturnValue = (at: Span, name: string, type: Type): Problem =>
  error(at, 'return', `\`${name}\` must return a ${show(type)}`);

export const mayNotReturn = (at: Token): Problem =>
  warning(at, 'return', `not every path of \`${at.text}\` returns a value; those that do not give zero`);

export const doubleAsFloat = (at: Span): Problem =>
  warning(at, 'precision', 'WebGL2 has no `double`, so this is a `float`');

export const unsupported = (at: Span, what: string): Problem =>
  error(at, 'unsupported', `${what} is not supported in WebGL2`);

export const unevenWrap = (name: Span): Problem =>
  warning(
    name,
    'sampler-state',
    'a sampler here can only clamp, repeat or mirror, so all axes wrap in the first way named',
  );
