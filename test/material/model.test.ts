import { Color, Matrix4, Texture, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { compile } from '../../src/compiler/index.ts';
import { programsOf } from '../../src/format/inputs.ts';
import { resolveState } from '../../src/material/resolved-state.ts';
import { UnityMaterial } from '../../src/three/index.ts';
import { createMaterial, packValues } from '../../src/webgl/material.ts';

const { shader } = compile(`Shader "Test" {
  Properties {
    _Color ("", Color) = (1, 1, 1, 1)
    _Map ("", 2D) = "white" {}
    [KeywordEnum(Low, High, Spring)] _Tide ("", Float) = 1
    _Cull ("", Float) = 1
  }
  SubShader { Pass { Cull [_Cull] CGPROGRAM
    #pragma vertex vert_img
    #pragma fragment frag
    #include "UnityCG.cginc"
    float4 _Color, _Steps[2]; float2x2 _Turn;
    float4 frag() : SV_Target { return _Color * _Steps[1] * _Turn[0][0]; }
  ENDCG } }
}`);

const HOSTS = {
  page: (properties) => createMaterial(shader, properties, []),
  'three.js': (properties) => new UnityMaterial(shader, { properties }).model,
};

describe.each(Object.entries(HOSTS))('on %s', (_, modelOf) => {
  test.each([
    ['_Color', '#f00', [1, 0, 0, 1]],
    ['_Color', [0, 0.5, 0], [0, 0.5, 0, 1]],
    ['_Color', new Color(0, 0, 1), [0, 0, 1, 1]],
    ['_Color', new Vector3(0.5, 0, 0), [0.5, 0, 0, 1]],
    ['_Color', null, [1, 1, 1, 1]],
    ['_Steps', [1, 2, 3, 4, 5], [1, 2, 3, 4, 5, 0, 0, 0]],
    ['_Steps', [[1], '#0f0', [9]], [1, 0, 0, 0, 0, 1, 0, 1]],
    ['_Turn', new Matrix4().set(1, 2, 0, 0, 3, 4, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1), [1, 3, 2, 4]],
  ])('%s takes %j', (name, value, numbers) => {
    const packed = packValues(modelOf({ [name]: value }), programsOf(shader)[0])[name];
    expect([...packed]).toEqual(numbers.map((number) => expect.closeTo(number, 5)));
  });

  test.each([
    [{ _Colr: 1 }, /nothing named "_Colr". Its properties are _Color, _Map, _Tide, _Cull$/],
    [{ _Color: 'nonsense' }, /"_Color" must be a number/],
    [{ _Color: [1, Number.NaN] }, /"_Color" must be a number/],
    [{ _Color: new Texture() }, /"_Color" must be a number/],
    [{ _Map: 1 }, /"_Map" must be/],
  ])('%j is refused', (properties, message) => expect(() => modelOf(properties)).toThrow(message));

  test('properties switch keywords and render state', () => {
    const describe = (model) => [...model.keywords, resolveState(shader.passes[0].state, model).cull];
    expect(describe(modelOf({}))).toEqual(['_TIDE_HIGH', 'Front']);
    expect(describe(modelOf({ _Tide: 2, _Cull: 0 }))).toEqual(['_TIDE_SPRING', 'Off']);
  });
});
