import { describe, expect, test } from 'vitest';
import { compile } from '../../src/compiler/index.ts';
import { findVariant } from '../../src/format/keywords.ts';
import { fragment, passOf, programOf, shaderAround } from './support.ts';

test('only what the entry points reach is written', () => {
  const program = programOf(`#include "UnityCG.cginc"
    float _Used, _Unused; sampler2D _Idle;
    float neverCalled() { return _Unused + tex2D(_Idle, 0).r; }
    float4 vert(appdata_full v) : SV_POSITION { return v.vertex + v.color; }
    ${fragment('return _Used;')}`);
  expect(program.attributes).toEqual(['POSITION', 'COLOR']);
  expect(program.uniforms).toEqual([{ name: '_Used', type: 'float' }]);
  expect(program.samplers).toEqual([]);
  expect(program.vertex + program.fragment).not.toMatch(/neverCalled|_Unused/);
});

test('the GLSL reads like its source', () => {
  const { fragment: glsl } = programOf(`float4x4 _M; float4 frag() : SV_Target {
    float4 sum = 0;
    for (int i = 0; i < 3; i++) sum += mul(_M, sum) * (i + 0.1);
    return sum; }`);
  expect(glsl).toContain(`vec4 frag() {
  vec4 sum = vec4(0.0);
  for (int i = 0; i < 3; i += 1) {
    sum += _M * sum * (float(i) + 0.1);
  }
  return sum;
}`);
});

test('an inline sampler is a sampler of its own', () => {
  const { samplers } = programOf(`Texture2D _T; SamplerState sampler_T, my_point_clamp_sampler;
    ${fragment('return _T.Sample(sampler_T, 0) + _T.Sample(my_point_clamp_sampler, 0);')}`);
  expect(samplers.map(({ name, state }) => [name, state])).toEqual([
    ['_T', undefined],
    ['_T', { filter: 'point', wrap: 'clamp' }],
  ]);
});

describe('keywords', () => {
  const returned = (variant) => /return vec4\((\d+)/.exec(variant.program.fragment)[1];

  test('cost nothing unless the code looks at them', () => {
    const pass = passOf(`#pragma multi_compile _ A B\n#pragma shader_feature IGNORED\n#pragma multi_compile_fog
      ${fragment('\n#if A\nreturn 1;\n#elif defined(B)\nreturn 2;\n#else\nreturn 3;\n#endif\n')}`);
    expect(pass.variants).toHaveLength(3);
    const picked = [['A'], ['B', 'IGNORED'], ['FOG_EXP2']].map((on) => returned(findVariant(pass, new Set(on))));
    expect(picked).toEqual(['1', '2', '3']);
  });

  test('are not all combined ahead, but any combination compiles on request', () => {
    const bits = Array.from({ length: 24 }, (_, bit) => bit);
    const code = `${bits.map((bit) => `#pragma shader_feature K${bit}`).join('\n')}
      static const int sum = 0 ${bits.map((bit) => `+ K${bit} * ${2 ** bit}`).join(' ')};\n${fragment('return sum;')}`;
    const { shader, compileVariant } = compile(shaderAround(code));
    const wanted = new Set(['K3', 'K9', 'K20']);
    expect(shader.passes[0].variants.length).toBeLessThanOrEqual(64);
    expect(findVariant(shader.passes[0], wanted)).toBeUndefined();
    expect(compileVariant(0, wanted).program.fragment).toContain(`sum = ${2 ** 3 + 2 ** 9 + 2 ** 20};`);
  });
});
