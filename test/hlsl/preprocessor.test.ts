// The expected expansions are those that the C standard's rules give.
import { expect, test } from 'vitest';
import { Preprocessor } from '../../src/compiler/preprocess/preprocessor.ts';
import { LIMITS } from '../../src/compiler/source/limits.ts';
import { Log } from '../../src/compiler/source/log.ts';
import { SourceFile } from '../../src/compiler/source/source-file.ts';

const FILES = {
  guarded: '#ifndef G\n#define G\n#include "guarded"\ng\n#endif',
  once: '#pragma once\no',
};

function expand(text) {
  const include = (name) => new SourceFile(name, FILES[name]);
  const host = { log: new Log(), include, tokenBudget: LIMITS.shaderTokens };
  const { tokens } = new Preprocessor(host, {}).run([new SourceFile('main', text).span()]);
  expect(host.log.problems).toEqual([]);
  return tokens.map((token) => token.text).join(' ');
}

test('a library file that is read again follows the macros of each reading', () => {
  const library = new SourceFile('library', 'GAIN * FOAM', 'library');
  function read(before) {
    const host = { log: new Log(), include: () => library, tokenBudget: LIMITS.shaderTokens };
    const main = new SourceFile('main', `${before}\n#include "library"`);
    const { tokens, consulted } = new Preprocessor(host, {}, ['FOAM']).run([main.span()]);
    return [tokens.map(({ text }) => text).join(' '), [...consulted], host.tokenBudget];
  }
  const readings = ['', '', '#define GAIN 2', '#define GAIN 3', ''].map(read);
  expect(readings.map(([text]) => text)).toEqual(['GAIN * FOAM', 'GAIN * FOAM', '2 * FOAM', '3 * FOAM', 'GAIN * FOAM']);
  expect(readings[1]).toEqual([readings[0][0], ['FOAM'], readings[0][2]]);
});

test.each([
  ['a macro does not expand inside itself', '#define a a b\n#define b a\na', 'a a'],
  ['nor later, once passed on', '#define id(x) x\n#define a id(a) 1\nid(a)', 'a 1'],
  ['a name without brackets is left alone', '#define f(x) x\nf + f (1)', 'f + 1'],
  ['a space makes a macro object-like', '#define f (x) x\nf(1)', '( x ) x ( 1 )'],
  ['a result takes arguments that follow it', '#define g f\n#define f(x) [x]\ng(1)', '[ 1 ]'],
  ['a rescan can chain', '#define f(a) a*g\n#define g(a) f(a)\nf(2)(9)', '2 * 9 * g'],
  ['brackets protect commas', '#define first(a, b) a\nfirst((1, 2), 3)', '( 1 , 2 )'],
  [
    '## takes arguments unexpanded',
    '#define N 1\n#define cat(a, b) a##b\n#define xcat(a, b) cat(a, b)\ncat(T, N) xcat(T, N)',
    'TN T1',
  ],
  ['## with empty sides', '#define cat(a, b, c) x a##b##c\ncat(,,) cat(,2,) cat(1,,3)', 'x x 2 x 13'],
  ['## before a dot only joins', '#define st(t) t##_ST.xy t##.zw\nst(_A)', '_A_ST . xy _A . zw'],
  ['# quotes', '#define s(x) #x\ns( a  +  "b" )', '"a + \\"b\\""'],
  ['variadic macros', '#define f(a, ...) a(__VA_ARGS__)\nf(g, 1, 2) f(h)', 'g ( 1 , 2 ) h ( )'],
  ['arguments span lines and conditionals', '#define f(a, b) b a\nf(1,\n#if 0\n2\n#else\n3\n#endif\n)', '3 1'],
  ['continued lines', '#define a 1 \\\n 2\na sat\\\nurate // c \\\n hidden\nz', '1 2 saturate z'],
  ['a Shift-JIS comment can end in a backslash byte', '// \ufffd\\\nkept', 'kept'],
  ['comments in directives', '#define a /* x\ny */ 1 // 2\n  # if a\na\n#endif', '1'],
  ['#undef acts in order', '#define a 1\na\n#undef a\na', '1 a'],
  ['#elif takes the first true branch', '#if 0\na\n#elif 2 > 1\nb\n#elif 1\nc\n#else\nd\n#endif', 'b'],
  ['skipped text is not read', "#if 0\n#bogus don't\n#if 1/0\n#else\nx\n#endif\n#endif\ny", 'y'],
  ['defined', '#define A\n#define HAS defined(A)\n#if defined A && !defined(B) && B == 0\nyes\n#endif', 'yes'],
  [
    'precedence',
    '#if 1 + 2 * 3 == 7 && (1 << 4 | 1) == 0x11 && -7 / 2 == -3 && (0 ? 1 : 010) == 8\nyes\n#endif',
    'yes',
  ],
  ['a side not taken may divide by zero', '#if 0 && 1 / 0 || 1\nyes\n#endif', 'yes'],
  ['guards and #pragma once', '#include "guarded"\n#define NAME <once>\n#include NAME\n#include "once"', 'g o'],
  ['__LINE__ is where a macro is used', '#define here __LINE__\n\nhere __FILE__', '3 "main"'],
])('%s', (_, text, expected) => {
  expect(expand(text)).toBe(expected);
});
