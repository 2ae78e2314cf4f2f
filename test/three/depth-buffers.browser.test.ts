// Shadows and depth with each kind of depth buffer and shadow map.
import * as THREE from 'three';
import { describe, expect, test, vi } from 'vitest';
import { LitMaterial, UnityMaterial } from '../../src/three/index.ts';
import { compiled, differences, flat, imagePass, lambert, material, pass, rig } from './rig.ts';

const BUFFERS = [
  ['ordinary', {}],
  ['logarithmic', { logarithmicDepthBuffer: true }],
  ['reversed', { reversedDepthBuffer: true }],
];
const SHADOW_MAPS = Object.entries({ PCF: THREE.PCFShadowMap, basic: THREE.BasicShadowMap, VSM: THREE.VSMShadowMap });
const TRANSPARENT = '"Queue" = "Transparent"';

/** The camera is 5 from the origin, and sees from −1 to 1 there. A warning fails the test. */
function perspective(parameters, near = 1, far = 100) {
  const view = rig(parameters);
  view.warn = vi.spyOn(console, 'warn');
  view.camera = new THREE.PerspectiveCamera((2 * Math.atan(0.2) * 180) / Math.PI, 1, near, far);
  view.camera.position.z = 5;
  return view;
}

const LIGHTS = {
  directional: () => new THREE.DirectionalLight(0xffffff, 1),
  spot: () => new THREE.SpotLight(0xffffff, 1, 0, 0.8, 0, 0),
  point: () => new THREE.PointLight(0xffffff, 1, 0, 0),
};

/** A small square, out of sight, whose shadow falls on the middle of the floor. */
function shadowed(view, light, floor, caster) {
  view.renderer.shadowMap.enabled = true;
  view.add(Object.assign(light, { castShadow: true }), 3, 0, 3);
  light.shadow.mapSize.set(256, 256);
  light.shadow.camera.far = 20;
  Object.assign(view.quad(floor), { castShadow: true, receiveShadow: true });
  view.add(new THREE.Mesh(new THREE.BoxGeometry(0.3, 0.3, 0.3), caster), 1.5, 0, 1.5).castShadow = true;
  view.render();
}

describe.each(BUFFERS)('with the %s depth buffer', (_, parameters) => {
  describe.each(SHADOW_MAPS)('and a %s shadow map', (type, shadowMapType) => {
    const kinds = type === 'VSM' ? ['directional', 'spot'] : Object.keys(LIGHTS);

    test.each(kinds)("a %s light's shadow falls, and the floor does not shadow itself", (kind) => {
      const view = perspective(parameters);
      view.renderer.shadowMap.type = shadowMapType;
      const light = LIGHTS[kind]();
      // Half floats are too coarse for a variance map with no bias, under three.js's own materials too.
      if (type === 'VSM') light.shadow.bias = -0.002;
      shadowed(view, light, lambert(), new THREE.MeshBasicMaterial());
      view.sees([0, 0, 0]);
      const lit = [-0.9, 0.9].map((y) => view.pixel(0, y));
      light.shadow.intensity = 0;
      view.render();
      for (const [i, y] of [-0.9, 0.9].entries()) view.sees(lit[i], 0, y);
      expect(lit[0][0]).toBeGreaterThan(0.5);
      expect(view.warn).not.toHaveBeenCalled();
    });
  });

  test.each(Object.keys(LIGHTS))('a Unity material casts from a %s light', (kind) => {
    const view = perspective(parameters);
    shadowed(view, LIGHTS[kind](), lambert(), lambert());
    view.sees([0, 0, 0]);
  });

  test.each([
    ["three.js's", () => flat(0, 0, 0)],
    ['a Unity', () => material(pass('0'))],
  ])('the depth textures and SV_Position give the distance of %s material', (_name, make) => {
    const view = perspective(parameters);
    view.quad(make(), 1.5, 0, -3, 3);
    const declare = 'sampler2D _CameraDepthTexture, _CameraDepthNormalsTexture;';
    const color = `float4(LinearEyeDepth(tex2Dproj(_CameraDepthTexture, i.screen).r) / 20,
      DecodeFloatRG(tex2Dproj(_CameraDepthNormalsTexture, i.screen).zw) * 5, LinearEyeDepth(i.pos.z) / 20, 1)`;
    view.quad(material(pass(color, { declare }), { tags: TRANSPARENT }));
    view.render();
    view.sees([0.4, 0.4, 0.25], 0.5);
    view.sees([1, 1, 0.25], -0.5);
    expect(view.warn).not.toHaveBeenCalled();
  });

  test.each([
    ['ZTest Always', -1, true],
    ['ZTest Never', 1, false],
    ['ZTest Greater', -1, true],
    ['ZTest Less', -1, false],
  ])('%s at z = %d is drawn: %s', (state, z, isDrawn) => {
    const view = perspective(parameters);
    view.quad(flat(0, 0, 1));
    view.quad(material(pass('float4(1, 0, 0, 1)', { state }), { tags: TRANSPARENT }), 0, 0, z);
    view.shows(isDrawn ? [1, 0, 0] : [0, 0, 1]);
  });

  test('a depth that the shader writes is ordinary depth', () => {
    const view = perspective(parameters);
    // Its inverse is LinearEyeDepth.
    const fragment = 'depth = (1 / (i.uv.x < 0.5 ? 4.9 : 5.1) - _ZBufferParams.w) / _ZBufferParams.z;';
    view.quad(flat(0, 0, 1));
    view.quad(material(pass('float4(1, 0, 0, 1)', { fragment, params: ', out float depth : SV_Depth' })), 0, 0, 2);
    view.render();
    view.sees([1, 0, 0], -0.5);
    view.sees([0, 0, 1], 0.5);
  });

  test('a projection that the shader makes up is not clipped', () => {
    const view = perspective(parameters);
    const overScreen = pass('0.6').replace('UnityObjectToClipPos(v.vertex)', 'float4(v.vertex.xy, -0.5, 1)');
    view.quad(material(overScreen));
    view.shows([0.6]);
  });
});

test('Offset pulls a surface forward in a reversed buffer', () => {
  const view = perspective({ reversedDepthBuffer: true });
  expect(view.renderer.state.buffers.depth.getReversed()).toBe(true);
  view.quad(material(pass('0.2', { state: 'Offset -1, -100' })));
  view.quad(material(pass('0.8')));
  view.shows([0.2]);
});

test("a variance shadow is as soft as three.js's", () => {
  const pictures = [new THREE.MeshLambertMaterial(), lambert('1 / UNITY_PI', { colorSpace: 'linear' })].map((floor) => {
    const view = perspective({});
    view.renderer.shadowMap.type = THREE.VSMShadowMap;
    const light = new THREE.DirectionalLight(0xffffff, 3);
    Object.assign(light.shadow, { radius: 6, bias: -0.005 });
    shadowed(view, light, floor, new THREE.MeshBasicMaterial());
    return view.bytes();
  });
  expect(new Set(pictures[0]).size).toBeGreaterThan(8);
  expect(differences(...pictures, 4)).toBe(0);
});

test('LitMaterial takes a variance shadow', () => {
  const view = perspective({});
  view.renderer.shadowMap.type = THREE.VSMShadowMap;
  shadowed(view, LIGHTS.directional(), new LitMaterial({ bumpiness: 0, relief: 0 }), new THREE.MeshBasicMaterial());
  view.sees([0, 0, 0]);
  expect(view.pixel(0, 0.9)[0]).toBeGreaterThan(0.4);
});

test('a shader that was stored before such shadows could be read gets a warning', () => {
  const view = perspective({});
  Object.assign(view.renderer.shadowMap, { enabled: true, type: THREE.VSMShadowMap });
  const stored = { ...compiled(imagePass('ripplelab_ShadowParams')).shader, version: 1 };
  view.quad(new UnityMaterial(stored));
  view.render();
  expect(view.warn.mock.calls).toEqual([[expect.stringMatching(/shadow maps. Compile it again/)]]);
});
