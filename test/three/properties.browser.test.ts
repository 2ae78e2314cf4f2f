import * as THREE from 'three';
import { describe, expect, test } from 'vitest';
import { globals, UnityMaterial } from '../../src/three/index.ts';
import { compiled, dataTexture, gamma, HALF_PIXEL, material, pass, picture, rig } from './rig.ts';

describe('values', () => {
  const tinted = () =>
    material(pass('_Color * _Gain', { declare: 'float4 _Color; float _Gain;' }), {
      properties: '_Color ("", Color) = (0.2, 0.4, 0.6, 1) _Gain ("", Range(0, 2)) = 0.5',
    });

  test('start at their defaults, follow set(), and return with null', () => {
    const view = rig();
    const { material: water } = view.quad(tinted());
    view.shows([0.1, 0.2, 0.3, 1]);
    water.set('_Gain', 1).set('_Color', new THREE.Color('#804020'));
    view.shows([128 / 255, 64 / 255, 32 / 255]);
    water.set('_Color', null);
    view.shows([0.2, 0.4, 0.6]);
  });

  test('take a colour as text, as a page does', () => {
    const view = rig();
    view.quad(tinted().set('_Gain', 1).set('_Color', '#369'));
    view.shows([0.2, 0.4, 0.6]);
  });

  test('are read each frame, and a clone has its own', () => {
    const view = rig();
    const color = new THREE.Vector3(1, 0, 0);
    const original = tinted().set('_Color', color).set('_Gain', 1);
    view.quad(original, -0.5, 0, 0, 1);
    view.quad(original.clone(), 0.5, 0, 0, 1);
    view.render();
    color.set(0, 1, 0);
    view.render();
    view.sees([0, 1, 0], -0.5);
    view.sees([1, 0, 0], 0.5);
  });

  test('can differ for each object of one material', () => {
    const view = rig();
    const shared = tinted();
    for (const x of [-0.5, 0.5]) view.quad(shared, x, 0, 0, 1).onBeforeRender = () => shared.set('_Gain', 1 + x);
    view.render();
    view.sees([0.1, 0.2, 0.3], -0.5);
    view.sees([0.3, 0.6, 0.9], 0.5);
  });

  test('a wrong name or kind is an error that says what is right', () => {
    expect(() => tinted().set('_Colour', 1)).toThrow(/"_Colour".*properties are _Color, _Gain$/);
    expect(() => tinted().set('_Gain', new THREE.Texture())).toThrow(/"_Gain" must be a number/);
    expect(() => tinted().set('_Color', '#ff')).toThrow(/"_Color" must be.*"#ff"/);
    expect(() => tinted().set('_Gain', Number.NaN)).toThrow(/NaN/);
    expect(() => new UnityMaterial({ ...tinted().shader, version: 99 })).toThrow(/version 99/);
  });

  const shear = new THREE.Matrix4().set(0, 0.2, 0, 0.1, 0, 0, 0.4, 0, 0.6, 0, 0, 0.3, 0, 0, 0, 1);
  test.each([
    ['float _X[3];', 'float4(_X[0], _X[1], _X[2], 1)', [0.2, 0.4], [0.2, 0.4, 0]],
    ['float3 _X[2];', 'float4(_X[1], 1)', [new THREE.Vector4(), new THREE.Vector4(0.2, 0.4, 0.6, 9)], [0.2, 0.4, 0.6]],
    ['float4 _X[2];', '_X[1]', [[0], [0.2, 0.4, 0.6]], [0.2, 0.4, 0.6]],
    ['int _X;', '_X / 2 * 0.2', 5, [0.4]],
    ['uint2 _X;', 'float4(_X * 0.1, 0, 1)', [2, 4], [0.2, 0.4]],
    ['bool _X;', '_X ? 0.4 : 0', true, [0.4]],
    ['float4x4 _X;', 'mul(_X, float4(1, 1, 1, 1))', shear, [0.3, 0.4, 0.9]],
    ['float3x3 _X;', 'float4(mul(_X, float3(1, 1, 1)), 1)', shear, [0.2, 0.4, 0.6]],
    ['float3x4 _X;', 'float4(mul(_X, float4(1, 1, 1, 1)), 1)', shear, [0.3, 0.4, 0.9]],
    ['float4x4 _X[2];', 'mul(_X[1], float4(1, 1, 1, 1))', [new THREE.Matrix4(), shear], [0.3, 0.4, 0.9]],
  ])('%s needs no property', (declare, color, value, expected) => {
    const view = rig();
    view.quad(material(pass(color, { declare })).set('_X', value));
    view.shows(expected);
  });

  test('the members of a struct are set by their paths', () => {
    const view = rig();
    const declare = 'struct Lamp { float3 tint; float gain; }; Lamp lamp;';
    view.quad(
      material(pass('float4(lamp.tint * lamp.gain, 1)', { declare }))
        .set('lamp.tint', [1, 0.5, 0])
        .set('lamp.gain', 0.8),
    );
    view.shows([0.8, 0.4, 0]);
  });

  test('a global reaches uniforms, but neither properties nor what the material sets', () => {
    const view = rig();
    const declare = 'float _Tide, _Own, _Listed;';
    view.quad(
      material(pass('float4(_Tide, _Own, _Listed, 1)', { declare }), { properties: '_Listed ("", Float) = 0.6' }).set(
        '_Own',
        0.4,
      ),
    );
    for (const name of ['_Tide', '_Own', '_Listed']) globals.set(name, 0.2);
    view.shows([0.2, 0.4, 0.6]);
    globals.set('_Tide', null);
    view.shows([0, 0.4, 0.6]);
  });

  test('time is fixed for all or for one, and otherwise runs', async () => {
    const view = rig();
    const { material: clock } = view.quad(material(pass('float4(frac(_Time.y), _Time.x, _SinTime.w, 1)')));
    globals.time = 2.25;
    view.shows([0.25, 2.25 / 20, Math.sin(2.25)]);
    clock.time = 0.5;
    view.shows([0.5, 0.025, Math.sin(0.5)]);
    clock.time = globals.time = undefined;
    const before = performance.now() / 1000;
    view.render();
    const elapsed = performance.now() / 1000 - before;
    expect((view.pixel()[0] - (before % 1) + 1.01) % 1).toBeLessThan(elapsed + 0.02);
  });
});

describe('textures', () => {
  const sampling = (color = 'tex2D(_Map, i.uv)', properties = '') =>
    material(pass(color, { declare: 'sampler2D _Map; float4 _Map_ST, _Map_TexelSize, _Map_HDR;' }), { properties });

  test.each([
    ['white', [1, 1, 1]],
    ['black', [0, 0, 0]],
    ['bump', [0.5, 0.5, 1]],
    ['red', [1, 0, 0]],
    ['', [0.5, 0.5, 0.5]],
  ])('the default "%s" shows until the picture has loaded', (name, expected) => {
    const view = rig();
    const { material: drawn } = view.quad(sampling(undefined, `_Map ("", 2D) = "${name}" {}`));
    view.shows(expected);
    const loading = new THREE.Texture();
    drawn.set('_Map', loading);
    view.shows(expected);
    Object.assign(loading, { image: picture(), needsUpdate: true });
    view.render();
    view.sees([200 / 255, 0, 0], 0, 0.5);
  });

  test('a sampler that is no property is grey', () => {
    const view = rig();
    view.quad(sampling());
    view.shows([0.5, 0.5, 0.5]);
  });

  test('a sampler that is no property has no size until it is set', () => {
    const view = rig();
    const { material: drawn } = view.quad(sampling('float4(0.2 + _Map_TexelSize.xyz * 0.2, tex2D(_Map, i.uv).a)'));
    view.shows([0.2, 0.2, 0.2]);
    drawn.set('_Map', dataTexture([[0, 0, 0, 255]], 1));
    view.shows([0.4, 0.4, 0.4]);
  });

  test.each([THREE.NoColorSpace, THREE.SRGBColorSpace])('bytes arrive as stored in colour space "%s"', (colorSpace) => {
    const view = rig();
    const texture = dataTexture([[51, 102, 153, 255]], 1, 1, { colorSpace });
    view.quad(sampling().set('_Map', texture));
    view.shows([0.2, 0.4, 0.6]);
    texture.image.data[0] = 204;
    texture.needsUpdate = true;
    view.shows([0.8, 0.4, 0.6]);
  });

  test("a change reaches a texture that one of three.js's materials draws too", () => {
    const view = rig();
    const map = dataTexture([[51, 102, 153, 255]], 1, 1, { colorSpace: THREE.SRGBColorSpace });
    view.quad(new THREE.MeshBasicMaterial({ map }), -1);
    view.quad(sampling().set('_Map', map), 1);
    for (const red of [51, 204, 102]) {
      map.image.data[0] = red;
      map.needsUpdate = true;
      view.render();
      for (const x of [-0.5, 0.5]) view.sees([red / 255, 0.4, 0.6], x);
    }
  });

  test("_ST is the texture's repeat and offset until it is set; _TexelSize and _HDR follow", () => {
    const view = rig();
    const texture = dataTexture(Array(10).fill([0, 0, 0, 0]), 5, 2);
    texture.repeat.set(0.2, 0.4);
    texture.offset.set(0.6, 0.8);
    const { material: tiled } = view.quad(sampling('_Map_ST', '_Map ("", 2D) = "" {}').set('_Map', texture));
    tiled.rawAlpha = true;
    view.shows([0.2, 0.4, 0.6, 0.8]);
    tiled.setTextureScale('_Map', 1, 0.5);
    view.shows([1, 0.5, 0.6, 0.8]);
    tiled.setTextureOffset('_Map', 0.1, 0.3);
    view.shows([1, 0.5, 0.1, 0.3]);
    view.quad(
      sampling('float4(_Map_TexelSize.xw * float2(1, 0.2), _Map_HDR.x, 1)', '_Map ("", 2D) = "" {}').set(
        '_Map',
        texture,
      ),
      0,
      0,
      1,
    );
    view.shows([0.2, 0.4, 1]);
  });

  test('inline sampler states override the texture, and only for their own reads', () => {
    const view = rig();
    const declare = 'Texture2D _Map; SamplerState sampler_Map, my_linear_clamp_sampler, my_point_repeat_sampler;';
    const color = `float4(_Map.Sample(my_linear_clamp_sampler, 0.5).r, _Map.Sample(my_point_repeat_sampler, 1.1).r,
      _Map.Sample(sampler_Map, 1.1).r, 1)`;
    view.quad(
      material(pass(color, { declare })).set(
        '_Map',
        dataTexture(
          [
            [51, 0, 0, 0],
            [153, 0, 0, 0],
          ],
          2,
        ),
      ),
    );
    view.shows([0.4, 0.2, 0.6]);
  });

  test('cube, 3D and array textures', () => {
    const view = rig();
    const layers = new Uint8Array([0, 0, 0, 0, 102, 153, 0, 0]);
    const faces = [0, 1, 2, 3, 4, 5].map((face) => dataTexture([[face * 51, 0, 0, 255]], 1));
    const declare = 'samplerCUBE _Cube; sampler3D _Volume; Texture2DArray _Layers; SamplerState sampler_Layers;';
    const color =
      'float4(texCUBE(_Cube, float3(0, 0, 1)).r, tex3D(_Volume, 0.9).r, _Layers.Sample(sampler_Layers, 1).g, 1)';
    const { material: drawn } = view.quad(material(pass(color, { declare })));
    view.shows([0.5, 0.5, 0.5]);
    drawn.set(
      '_Cube',
      Object.assign(new THREE.CubeTexture(faces), { colorSpace: THREE.SRGBColorSpace, needsUpdate: true }),
    );
    drawn.set('_Volume', Object.assign(new THREE.Data3DTexture(layers, 1, 1, 2), { needsUpdate: true }));
    drawn.set('_Layers', Object.assign(new THREE.DataArrayTexture(layers, 1, 1, 2), { needsUpdate: true }));
    view.shows([0.8, 0.4, 0.6]);
    expect(() => drawn.set('_Cube', faces[0])).toThrow(/must be a cube texture/);
  });

  test.each([THREE.LinearSRGBColorSpace, THREE.SRGBColorSpace])(
    'a render target tagged %s reads as gamma',
    (colorSpace) => {
      const view = rig();
      const target = new THREE.WebGLRenderTarget(4, 4, {
        colorSpace,
        type: colorSpace === 'srgb' ? undefined : THREE.HalfFloatType,
      });
      view.quad(sampling().set('_Map', target.texture));
      for (const level of [0.4, 0.8]) {
        view.renderer.setRenderTarget(target);
        view.renderer.render(Object.assign(new THREE.Scene(), { background: gamma(level) }), view.camera);
        view.renderer.setRenderTarget(null);
        view.shows([level, level, level]);
      }
    },
  );

  test('uv (0, 0) is the bottom left', () => {
    const view = rig();
    view.quad(sampling('float4(i.uv, 0, 1)'));
    view.render();
    view.sees([0.25 + HALF_PIXEL / 2, 0.75 + HALF_PIXEL / 2], -0.5, 0.5);
  });
});

describe('keywords', () => {
  const switched = pass('float4(r, g, 0, 1)', {
    declare: '#pragma shader_feature _FOAM\n#pragma multi_compile _TIDE_LOW _TIDE_MID _TIDE_HIGH',
    fragment: `float r = 0, g = 0;
      #ifdef _FOAM
      r = 1;
      #endif
      #if defined(_TIDE_MID)
      g = 0.4;
      #elif defined(_TIDE_HIGH)
      g = 0.8;
      #endif
    `,
  });
  const properties = '[Toggle(_FOAM)] _Foam ("", Float) = 0 [KeywordEnum(Low, Mid, High)] _Tide ("", Float) = 1';

  test('follow their properties, the material and the globals', () => {
    const view = rig();
    const { material: drawn } = view.quad(material(switched, { properties }));
    view.shows([0, 0.4]);
    drawn.set('_Foam', 1).set('_Tide', 2);
    view.shows([1, 0.8]);
    drawn.disableKeyword('_FOAM');
    view.shows([0, 0.8]);
    globals.enableKeyword('_FOAM');
    view.shows([1, 0.8]);
    globals.disableKeyword('_FOAM');
  });

  test('a missing variant is compiled once, or named in an error', () => {
    const view = rig();
    const { shader, compileVariant } = compiled(switched, { properties, variants: 'first' });
    const mesh = view.quad(new UnityMaterial(shader, { keywords: ['_FOAM'] }));
    expect(view.render).toThrow(/not compiled with _FOAM, _TIDE_LOW.*compileVariant/);
    let compiles = 0;
    const counted = (...args) => ++compiles && compileVariant(...args);
    mesh.material = new UnityMaterial(shader, { compileVariant: counted, properties: { _Foam: true } });
    view.shows([1, 0.4]);
    mesh.material = mesh.material.clone();
    view.shows([1, 0.4]);
    expect(compiles).toBe(1);
  });
});
