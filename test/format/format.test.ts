import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { compile } from '../../src/compiler/index.ts';
import { programsOf } from '../../src/format/inputs.ts';
import { upgradeShader } from '../../src/format/upgrade.ts';

function compiled(fragment, options = {}) {
  return compile(
    `Shader "Test" { SubShader { Pass { CGPROGRAM
      #pragma vertex vert_img
      #pragma fragment frag
      #include "UnityCG.cginc"
      ${fragment}
    ENDCG } } }`,
    options,
  ).shader;
}

const FACTS = ['discards', 'writesColor', 'writesDepth', 'fragmentReadsObject'];

test.each([
  ['float discarded; float4 frag() : SV_Target { return discarded; }', ['writesColor']],
  ['void unused() { discard; } float4 frag() : SV_Target { return 1; }', ['writesColor']],
  ['void cut() { clip(_Time.x); } float4 frag() : SV_Target { cut(); return 1; }', ['discards', 'writesColor']],
  ['float frag() : SV_Depth { return 0.5; }', ['writesDepth']],
  ['void frag() {}', []],
  ['float4 frag() : SV_Target { return unity_WorldToObject[0]; }', ['writesColor', 'fragmentReadsObject']],
])('%s has the facts %j', (fragment, facts) => {
  const [program] = programsOf(compiled(fragment));
  expect(FACTS.filter((fact) => program[fact])).toEqual(facts);
});

const TYPED = `half a; int3 b; uint c[2]; bool2 d; float3x4 e; float2x2 f;
  float4 frag() : SV_Target { return a + b.x + c[1] + d.y + e[0][0] + f[0][0]; }`;

test("a uniform's type is given in HLSL's rows and columns", () => {
  const uniforms = programsOf(compiled(TYPED))[0].uniforms.filter(({ name }) => name.length === 1);
  expect(uniforms.map(({ type, ...rest }) => rest)).toEqual([
    { name: 'a' },
    { name: 'b', scalar: 'int', rows: 3 },
    { name: 'c', scalar: 'uint', length: 2 },
    { name: 'd', scalar: 'bool', rows: 2 },
    { name: 'e', rows: 3, columns: 4 },
    { name: 'f', rows: 2, columns: 2 },
  ]);
});

test('a shader that is stripped to version 1 upgrades to what the compiler says', () => {
  const shader = compiled(TYPED.replace('return', 'clip(unity_ObjectToWorld[0]); return'));
  const added = [...FACTS, 'colorSpace', 'scalar', 'rows', 'columns'];
  const stripped = JSON.parse(JSON.stringify(shader), (key, value) => {
    if (key === 'vertex') return value.replace(/#ifndef HOST_VIEW\n(.*)\n#endif/, '$1');
    return key === 'version' ? 1 : added.includes(key) ? undefined : value;
  });
  expect(upgradeShader(stripped)).toEqual(shader);
});

test('an upgrade leaves the stored shader as it was, and is made once', () => {
  const text = readFileSync('test/release/stored/shader-v1.json', 'utf8');
  const stored = JSON.parse(text);
  expect(upgradeShader(stored)).toBe(upgradeShader(stored));
  expect(stored).toEqual(JSON.parse(text));
});

test('the colour space is recorded, and decides UNITY_COLORSPACE_GAMMA', () => {
  const fragment = `float inGamma, inLinear; float4 frag() : SV_Target {
    #ifdef UNITY_COLORSPACE_GAMMA
      return inGamma;
    #else
      return inLinear;
    #endif
    }`;
  const describe = (shader) => [shader.colorSpace, programsOf(shader)[0].uniforms.at(-1).name];
  expect(describe(compiled(fragment))).toEqual(['gamma', 'inGamma']);
  expect(describe(compiled(fragment, { colorSpace: 'linear' }))).toEqual(['linear', 'inLinear']);
  expect(() => compiled(fragment, { colorSpace: 'srgb' })).toThrow(/"gamma" or "linear", not "srgb"/);
});
