import { describe, expect, test } from 'vitest';
import { compile, formatDiagnostic } from '../../src/compiler/index.ts';
import { fragment, shaderAround } from './support.ts';

const diagnose = (code, files = {}) =>
  compile(shaderAround(code), { file: 'test.shader', readFile: (path) => files[path] }).diagnostics;

/** Each `‸` in the code marks where a diagnostic must point. */
function expectProblems(marked, ...messages) {
  const places = marked
    .split('\n')
    .flatMap((text, row) => [...text.matchAll(/‸/g)].map(({ index }, before) => [row + 2, index - before + 1]));
  const found = diagnose(marked.replaceAll('‸', '')).sort((a, b) => a.line - b.line || a.column - b.column);
  expect(found.map(({ line, column, message }) => [line, column, message])).toEqual(
    places.map((place, at) => [...place, expect.stringContaining(messages[at])]),
  );
}

test('a diagnostic shows the line, a caret and a suggestion', () => {
  expect(diagnose('float4 frag() : SV_Target {\n\treturn saturat(1);\n}').map(formatDiagnostic)).toEqual([
    'test.shader:3:9: error: unknown function `saturat`; did you mean `saturate`?\n\treturn saturat(1);\n\t       ^^^^^^^',
  ]);
});

test.each([
  'float t = 0, d = 0; while (t < 1) { t += d; d = 0.5; }',
  'float t = 0; while (t < 1) grow(t);',
  'float2 t = 0; while (t.y < 1) t.y += 0.5;',
  'float t = 0, c; while (t < 0.5) sincos(1, t, c);',
  'float a = 0, t = 0; for (int k = 0; k < 2; k++) { t = a; a = 1; } while (t < 1) { }',
  'float t = 0; do { } while (t > 1);',
  'for (int k = 0; ; k++) if (k > 3) break;',
  'int n = 0; for (int k = 0; k < 4; n++) if (n < 9) continue; else break;',
  'while (1) for (int k = 0; k < 4; k++) if (k > 2) return 1;',
  'for (int k = 3; k >= 0; k--) { }',
  'for (uint k = 3; k > 0; k--) { }',
  'for (uint k = 3; k >= 0; k--) if (k == 0) break;',
])('a loop that ends is not called endless: %s', (code) => {
  expect(diagnose(`void grow(inout float x) { x += 1; }\n${fragment(`${code} return 0;`)}`)).toEqual([]);
});

test('an error in an include points into that file', () => {
  const [problem] = diagnose(`#include "a.cginc"\n${fragment('return 0;')}`, {
    'a.cginc': '\nfloat f() { return nope; }',
  });
  expect(problem).toMatchObject({ file: 'a.cginc', line: 2, column: 20 });
});

test.each([
  [
    'several errors, and none that follow from them',
    fragment('‸flaot a = 1; float b = ‸c;\nfloat2 d = a + b; return d.‸z;'),
    'did you mean `float`',
    '`c`',
    'no member `z`',
  ],
  [
    'syntax and type errors together',
    fragment('float a = 1‸\nfloat b = a‸；\nreturn ‸c;'),
    'expected `;`',
    'full-width',
    '`c`',
  ],
  [
    'a syntax error in each of two functions',
    `float f() { return 1 + ‸; }\n${fragment('return (f()‸;')}`,
    'an expression',
    '`)`',
  ],
  ["a macro's argument", `#define TWICE(x) ((x) * 2)\n${fragment('return TWICE(‸oops);')}`, '`oops`'],
  [
    "a library macro's body",
    `#include "UnityCG.cginc"\n${fragment('return ‸TRANSFORM_TEX(float2(0, 0), _A).xyxy;')}`,
    '`_A_ST`',
  ],
  ['a missing member', `struct S { float color; };\n${fragment('S s; return s.‸colour;')}`, 'did you mean `color`'],
  ['widening a vector', fragment('float3 a = 1; return ‸a;'), 'cannot convert `float3` to `float4`'],
  ['too few values', fragment('return ‸float4(1, 2, 3);'), 'needs 4 values, but is given 3'],
  ['too few arguments', fragment('return ‸lerp(1, 2);'), 'takes 3 arguments, not 2'],
  [
    'an ambiguous call',
    `float g(float2 a) { return 1; } float g(float3 a) { return 2; }\n${fragment('return ‸g(1.0);')}`,
    'ambiguous',
  ],
  [
    'overloads told apart by a type that WebGL2 lacks',
    `float g(uint a) { return 1; } float g(min16int a) { return 2; }\n${fragment('return ‸g(int(1));')}`,
    'no `min16int`',
  ],
  ['assigning to a constant', fragment('const float a = 1; a ‸= 2; return a;'), 'the constant `a`'],
  ['an index out of range', fragment('float a[2]; return a‸[1 + 1];'), 'index 2 is outside `float[2]`'],
  ['a vector as a condition', fragment('float2 a = 1; if (a ‸> 0) discard; return 0;'), 'use `any` or `all`'],
  ['recursion', `float ‸g(float a) { return g(a); }\n${fragment('return g(1);')}`, 'recursion'],
  ['a loop with no increment', fragment('float t = 0; ‸for (int k = 0; k < 4; t++) { } return t;'), 'never ends'],
  ['a loop with a step of 0', fragment('float t = 0, d = 0; ‸while (t < 1) t += d; return t;'), 'never ends'],
  ['a loop that doubles 0', fragment('‸for (int k = 0; k < 4; k *= 2) { } return 0;'), 'never ends'],
  ["an inner loop's `break`", fragment('‸for (int k = 0; k < 4; ) for (;;) break; return 0;'), 'never ends'],
  ["a `switch`'s `break`", fragment('‸while (1) switch (1) { default: break; } return 0;'), 'never ends'],
  ['a `break` out of reach', fragment('‸for (int k = 0; k < 4; ) if (k > 9) break; return 0;'), 'never ends'],
  ['an unsigned countdown', fragment('‸for (uint k = 3; k >= 0; k--) { } return 0;'), 'never ends'],
  ['a true side of `||`', fragment('int n = 0; ‸for (int k = 0; k < 4 || n < 2; n++) { } return 0;'), 'never ends'],
  [
    "a texture's sampler in its place",
    `SamplerState sampler_Map;\n${fragment('return ‸tex2D(sampler_Map, 0);')}`,
    'cannot be applied',
  ],
  ['an endless loop', fragment('‸while (1) { } return 0;'), 'never ends'],
  ['a GLSL name', fragment('return ‸mix(0, 1, 0.5);'), 'did you mean `lerp`'],
  ['a static that starts from a local', fragment('float a = 1; static float b = ‸a; return b;'), 'must be a constant'],
  ['too many uniforms', `float4 a[3000], ‸b[3000]; int i;\n${fragment('return a[i] + b[i];')}`, 'limit of 4096'],
  ['`Vector` as a type', fragment('Vector v = 1; return v;')],
  ['no return', 'float4 ‸frag() : SV_Target { }', 'must return'],
  [
    'a derivative in the vertex stage',
    `float4 vert(float4 p : POSITION) : SV_POSITION { return ‸ddx(p); }\n${fragment('return 0;')}`,
    'only in a fragment shader',
  ],
  ['a geometry stage', `#pragma ‸geometry g\n${fragment('return 0;')}`, 'no geometry stage'],
  [
    'a buffer that is read',
    `StructuredBuffer<float4> b;\n${fragment('return b‸[0];')}`,
    '`StructuredBuffer` is not supported',
  ],
  [
    'a buffer in code that nothing calls',
    `StructuredBuffer<float4> b; float4 g() { return b[0]; }\n${fragment('return 0;')}`,
  ],
  [
    'a texture as an output',
    'struct S { Texture2D map : TEXTURE; }; float4 frag(inout S ‸s) : SV_Target { return 0; }',
    'cannot be an output',
  ],
  [
    'a sampler that was never set',
    'Texture2D map; static SamplerState state; float4 ‸frag() : SV_Target { return map.Sample(state, 0); }',
    'was never set',
  ],
  [
    'a texture replaced by one that was never set',
    `Texture2D map; static Texture2D none; float4 g(Texture2D ‸t) { t = none; return t.Load(0); }\n${fragment('return g(map);')}`,
    'choosing the texture or sampler in `t`',
  ],
  ['a value that Unity ignores', `float ‸k = 2;\n${fragment('return k;')}`, 'write `static`'],
  ['an open struct', `struct S ‸{ float a;\n${fragment('return 0;')}`, 'never closed'],
  ['typographic quotes', `#include ‸“UnityCG.cginc”\n${fragment('return 0;')}`, 'straight quotes'],
  ['#error', `#‸error stop here\n${fragment('return 0;')}`, 'stop here'],
  ['an open conditional', '#‸ifdef A', 'never closed'],
])('%s', (_, marked, ...messages) => expectProblems(marked, ...messages));

describe('past a limit', () => {
  const doubling = (step) => Array.from({ length: 40 }, (_, at) => step(at + 1, at)).join('\n');
  test.each([
    ['brackets', fragment(`return ${'('.repeat(1e5)}1${')'.repeat(1e5)};`)],
    ['blocks', fragment(`${'{'.repeat(1e5)}${'}'.repeat(1e5)} return 1;`)],
    ['prefix operators', fragment(`return ${'!'.repeat(1e5)}1;`)],
    ['swizzles', fragment(`float a = 1; return a${'.x'.repeat(1e5)};`)],
    ['macro calls', `#define F(x) x\n${fragment(`return ${'F('.repeat(1e5)}1${')'.repeat(1e5)};`)}`],
    [
      'doubling macros',
      `#define M0 1+\n${doubling((next, last) => `#define M${next} M${last} M${last}`)}\n${fragment('return M40 1;')}`,
    ],
    [
      'doubling empty macros',
      `#define M0\n${doubling((next, last) => `#define M${next} M${last} M${last}`)}\n${fragment('return M40 1;')}`,
    ],
    [
      'doubling names',
      `#define C(a) a##a\n#define D(a) C(a)\n${fragment(`return ${'D('.repeat(40)}x${')'.repeat(40)};`)}`,
    ],
    [
      'doubling structs',
      `struct S0 { float a; };\n${doubling((next, last) => `struct S${next} { S${last} a, b; };`)}\n${fragment('return 0;')}`,
    ],
    [
      'doubling empty structs',
      `struct S0 { };\n${doubling((next, last) => `struct S${next} { S${last} a, b; };`)}\n${fragment('S40 s = (S40)0; return 0;')}`,
    ],
    ['large casts', `struct S { float a[15000]; };\n${fragment(`S s; ${'s = (S)0;'.repeat(1000)} return 0;`)}`],
    [
      'chains of calls',
      `float f0() { return 1; }\n${Array.from({ length: 5000 }, (_, at) => `float f${at + 1}() { return f${at}(); }`).join('\n')}\n${fragment('return f5000();')}`,
    ],
  ])('%s are refused', (_, code) => {
    expect(diagnose(code)[0]).toMatchObject({ code: 'limit', file: 'test.shader' });
  });
});
