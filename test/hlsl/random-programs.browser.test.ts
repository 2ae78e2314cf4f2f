import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compile } from '../../src/compiler/index.ts';
import { link, run } from './gpu.ts';
import { INPUT, ProgramGenerator } from './program-generator.ts';
import { fragment, programOf, shaderAround } from './support.ts';

const TYPES = [
  'float',
  'half2',
  'float3',
  'float4',
  'float1',
  'int',
  'int3',
  'uint',
  'uint2',
  'bool',
  'bool3',
  'float3x3',
  'float2x4',
  'int2x2',
  'float1x3',
  'float3x1',
  'bool2x2',
  'S',
];
const UNARY =
  'abs any all saturate length normalize sign round transpose determinant asuint asfloat countbits firstbithigh firstbitlow f16tof32 f32tof16 isfinite isnan ddx log10 rcp'.split(
    ' ',
  );
const BINARY = 'mul dot min pow fmod atan2 step distance reflect cross ldexp modf frexp'.split(' ');
const TERNARY = 'lerp clamp smoothstep mad refract faceforward bump'.split(' ');
const OPERATORS = '+ - * / % << >> & | ^ && || == != < >= = += *= %= <<= ,'.split(' ');
const DECLARATIONS = `struct S { float2 x; int y[2]; }; float bump(inout int2 a, out float b, S c) { b = a++; return c.y[1]; }
${TYPES.map((type, at) => `${type} u${at}; ${type} a${at}[2]; static ${type} s${at};`).join('\n')}`;

const oneOf = (items) => fc.constantFrom(...items);
const join = (write, ...parts) => fc.tuple(...parts).map((values) => write(...values));

const { statement } = fc.letrec((tie) => {
  const e = tie('expression');
  const s = tie('statement');
  return {
    expression: fc.oneof(
      { maxDepth: 3 },
      oneOf(['0', '2', '-1.5', '3u', 'true', ...TYPES.flatMap((_, at) => [`u${at}`, `s${at}`, `a${at}[u5]`])]),
      join((a, operator, b) => `(${a} ${operator} ${b})`, e, oneOf(OPERATORS), e),
      join(
        (operator, a) => `${operator}(${a})`,
        oneOf(['-', '!', '~', '++', ...UNARY, ...TYPES.map((type) => `(${type})`)]),
        e,
      ),
      join((a, access) => `(${a})${access}`, e, oneOf(['.x', '.xx', '.zyx', '._m00', '._11_12', '[0]', '[u5]', '--'])),
      join((name, a, b) => `${name}(${a}, ${b})`, oneOf([...BINARY, 'float4', 'int2']), e, e),
      join((name, a, b, c) => `${name}(${a}, ${b}, ${c})`, oneOf(TERNARY), e, e, e),
      join((a, b, c) => `(${a} ? ${b} : ${c})`, e, e, e),
    ),
    statement: fc.oneof(
      { maxDepth: 1, depthSize: '-2' },
      join((type, a) => `{ ${type} v = (${type})${a}; s0 += (float)v; }`, oneOf(TYPES), e),
      join((a, b, inner) => `for (${a}; any(${b}); ${a}) ${inner}`, e, e, s),
      join((a, inner) => `do ${inner} while (all(${a}));`, e, s),
      join((a, inner) => `switch ((int)${a}) { case 0: ${inner} break; default: }`, e, s),
    ),
  };
});

test('the browser accepts whatever the checker accepts', () => {
  const around = (body) => `${DECLARATIONS}\n${fragment(`${body} return s0;`)}`;
  const accepted = fc
    .sample(statement, { seed: 5, numRuns: 3000 })
    .filter((body) => compile(shaderAround(around(body))).ok);
  expect(accepted.length).toBeGreaterThan(200);
  for (let at = 0; at < accepted.length; at += 25) link(programOf(around(accepted.slice(at, at + 25).join('\n'))));
});

test.each([0, 20, 40])('random programs give what a CPU works out, from seed %i', (first) => {
  for (let seed = first + 1; seed <= first + 20; seed++) {
    const { code, expected } = new ProgramGenerator(seed).program();
    expect(run(programOf(code), { n: INPUT }), `seed ${seed}:\n${code}`).toEqual(expected);
  }
});

// C's integer arithmetic, as a model: [source with no needless brackets, precedence, value].
const INTEGER_OPERATORS = [
  ['|', 1, (a, b) => a | b],
  ['^', 2, (a, b) => a ^ b],
  ['&', 3, (a, b) => a & b],
  ['==', 4, (a, b) => +(a === b)],
  ['<', 5, (a, b) => +(a < b)],
  ['<<', 6, (a, b) => a << b],
  ['>>', 6, (a, b) => a >> b],
  ['+', 7, (a, b) => (a + b) | 0],
  ['-', 7, (a, b) => (a - b) | 0],
  ['*', 8, Math.imul],
  ['/', 8, (a, b) => (a / b) | 0],
  ['%', 8, (a, b) => (a % b) | 0],
];
const N = [7, -13, 2, -1000];

const { integer } = fc.letrec((tie) => ({
  integer: fc.oneof(
    { maxDepth: 4, depthSize: 'xlarge' },
    oneOf([...N.map((value, lane) => [`n[${lane}]`, 9, value]), ['3', 9, 3], ['40', 9, 40]]),
    ...Array(3).fill(
      join(
        (left, [operator, level, compute], right) => {
          if ('/%'.includes(operator) && right[2] === 0) return left;
          const wrap = ([text, own], needed) => (own < needed ? `(${text})` : text);
          return [`${wrap(left, level)} ${operator} ${wrap(right, level + 1)}`, level, compute(left[2], right[2])];
        },
        tie('integer'),
        oneOf(INTEGER_OPERATORS),
        tie('integer'),
      ),
    ),
  ),
}));

test('integer expressions have the values that C gives them', () => {
  fc.assert(
    fc.property(fc.tuple(integer, integer, integer, integer), (lanes) => {
      const program = programOf(`int4 n; ${fragment(`return int4(${lanes.map(([text]) => text).join(', ')});`)}`);
      expect(run(program, { n: N })).toEqual(lanes.map(([, , value]) => Math.fround(value)));
    }),
    { seed: 11, numRuns: 60 },
  );
});

test.each([
  [
    'ifs',
    (depth) => `${'if (u > 0) {'.repeat(depth)} u = ${'sin('.repeat(20)}u${')'.repeat(20)}; ${'}'.repeat(depth)}`,
  ],
  ['else ifs', (depth) => `if (u > 0) u = 1; ${'else if (u < 1) u = 2;'.repeat(depth)}`],
  ['calls', (depth) => `u = ${'log10('.repeat(depth)}u${')'.repeat(depth)};`],
])('nested %s are refused before the browser would refuse them', (_, nest) => {
  const code = (depth) => `float u; ${fragment(`${nest(depth)} return u;`)}`;
  let depth = 260;
  while (!compile(shaderAround(code(depth))).ok) depth--;
  expect(depth).toBeGreaterThan(90);
  link(programOf(code(depth)));
});
