import * as THREE from 'three';
import { describe, test } from 'vitest';
import { flat, gamma, HALF_PIXEL, material, pass, ROUTES, rig, SIZE } from './rig.ts';

const tags = '"Queue" = "Transparent"';
const reading = (name, color = '') => pass(`tex2Dproj(${name}, i.screen) ${color}`, { declare: `sampler2D ${name};` });

describe.each(ROUTES)('through %s', (_, parameters, route) => {
  function twice(view, check) {
    const render = route(view);
    for (let frame = 0; frame < 2; frame++) {
      render();
      check();
    }
  }

  test.each([
    ['an unnamed grab is taken for each object', 'GrabPass {}', '_GrabTexture', 0.2],
    ['a named grab is taken once a frame', 'GrabPass { "_Behind" }', '_Behind', 0.4],
    ["URP's opaque texture needs no GrabPass", '', '_CameraOpaqueTexture', 0.4],
  ])('%s', (_name, grab, name, expected) => {
    const view = rig(parameters);
    const behind = view.quad(flat(0.8, 0.8, 0.8), 0, 0, -1);
    for (const z of [0, 1]) view.quad(material(grab + reading(name, '* 0.5'), { tags }), 0, 0, z);
    const render = route(view);
    render();
    view.sees([expected, expected, expected]);
    behind.material.color = gamma(0.4);
    render();
    view.sees([expected / 2, expected / 2, expected / 2]);
  });

  test('a grab between passes sees the earlier one, and the right way up', () => {
    const view = rig(parameters);
    view.quad(material(`${pass('float4(i.uv, 0, 1)')} GrabPass {} ${reading('_GrabTexture', '.grba')}`));
    twice(view, () => view.sees([0.75 + HALF_PIXEL / 2, 0.25 + HALF_PIXEL / 2, 0], -0.5, 0.5));
  });

  test('a grab after a blended pass', () => {
    const view = rig(parameters);
    view.quad(flat(0.2, 0.2, 0.2), 0, 0, -1);
    view.quad(
      material(`${pass('0.6', { state: 'Blend One One' })} GrabPass {} ${reading('_GrabTexture', '* 0.5')}`, { tags }),
    );
    twice(view, () => view.sees([0.4, 0.4, 0.4]));
  });

  test('the opaque texture holds no transparent object', () => {
    const view = rig(parameters);
    view.quad(flat(0.8, 0.4, 0.2), 0, 0, -2);
    view.quad(flat(0, 0, 1, { transparent: true }), 0, 0, -1);
    view.quad(material(reading('_CameraOpaqueTexture'), { tags }));
    const render = route(view);
    render();
    render();
    view.sees([0.8, 0.4, 0.2]);
  });

  test("the depth texture holds opaque objects, three.js's and Unity's", () => {
    const view = rig(parameters);
    view.camera = new THREE.PerspectiveCamera(30, 1, 1, 20);
    view.camera.position.z = 5;
    view.quad(flat(1, 1, 1), -2, 2, -3, 4);
    view.quad(material(pass('1', { vertex: 'v.vertex.z += 1;' })), 2, 2, 0, 4);
    view.quad(flat(1, 1, 1, { transparent: true }), 0, 0, 1, 4);
    const color = 'LinearEyeDepth(tex2Dproj(_CameraDepthTexture, i.screen).r) / 20';
    view.quad(material(pass(color, { declare: 'sampler2D _CameraDepthTexture;' })), 0, 0, 2, 4);
    twice(view, () => {
      view.sees([8 / 20], -0.5, 0.5);
      view.sees([6 / 20], 0.5, 0.5);
      view.sees([1], 0, -0.5);
    });
  });
});

test('a grab covers the viewport', () => {
  const view = rig();
  view.renderer.setViewport(16, 0, 16, 32);
  view.quad(flat(0.8, 0, 0), -1, 0, -1);
  view.quad(material(`GrabPass {} ${reading('_GrabTexture', '.grba')}`, { tags }));
  view.render();
  view.sees([0, 0.8, 0], 0.25);
  view.sees([0, 0, 0], 0.75);
});

test('a grab beside a transmissive material, which draws the opaque objects twice', () => {
  const view = rig();
  view.quad(flat(0.8, 0.8, 0.8), 0, 0, -1);
  view.quad(material(`GrabPass { "_Behind" } ${reading('_Behind', '* 0.5')}`));
  view.renderer.setSize(SIZE, SIZE);
  view.quad(new THREE.MeshPhysicalMaterial({ transmission: 1 }), 0.8, 0.8, 1, 0.2);
  view.shows([0.4, 0.4, 0.4]);
});

test('a render inside a render leaves the named grab alone', () => {
  const view = rig();
  const aside = new THREE.WebGLRenderTarget(4, 4);
  const halving = material(`GrabPass { "_Behind" } ${reading('_Behind', '* 0.5')}`, { tags });
  view.quad(flat(0.8, 0.8, 0.8), 0, 0, -1);
  view.quad(halving);
  view.quad(halving, 0, 0, 1).onBeforeRender = (renderer) => {
    renderer.setRenderTarget(aside);
    renderer.render(new THREE.Mesh(new THREE.PlaneGeometry(), halving), view.camera);
    renderer.setRenderTarget(null);
  };
  view.shows([0.4, 0.4, 0.4]);
  view.shows([0.4, 0.4, 0.4]);
});

test('the depth and normals texture decodes as Unity packs it', () => {
  const view = rig();
  view.quad(flat(1, 1, 1), HALF_PIXEL, 0, -1).rotateY(0.5);
  const fragment =
    'float depth; float3 n; DecodeDepthNormal(tex2Dproj(_CameraDepthNormalsTexture, i.screen), depth, n);';
  view.quad(
    material(pass('float4(n.xz, depth, 1)', { declare: 'sampler2D _CameraDepthNormalsTexture;', fragment }), { tags }),
    0,
    0,
    1,
  );
  view.shows([Math.sin(0.5), Math.cos(0.5), 6 / 11], 4);
});

test('a grab of a linear canvas is in gamma space', () => {
  const view = rig();
  view.renderer.outputColorSpace = THREE.LinearSRGBColorSpace;
  view.quad(flat(0.8, 0.8, 0.8), 0, 0, -1);
  view.quad(material(`GrabPass {} ${reading('_GrabTexture', '- 0.2')}`, { tags }));
  view.shows([gamma(0.6).r]);
});

test('at a fractional pixel ratio, the edges of a grab are those of the canvas', () => {
  const view = rig();
  view.renderer.setPixelRatio(1.5);
  view.renderer.setSize(21, 21);
  view.quad(flat(0.2, 0.6, 1), 0, 0, -1, 4);
  const declare = 'sampler2D _GrabTexture;';
  const edges = pass('tex2D(_GrabTexture, i.uv * 8 - 4)', { declare });
  view.quad(material(`GrabPass {} ${edges}`, { tags: '"Queue" = "Transparent"' }));
  view.render();
  for (const [x, y] of [
    [0.75, 0],
    [0, 0.75],
    [0.75, 0.75],
  ])
    view.sees([0.2, 0.6, 1], x, y);
});
