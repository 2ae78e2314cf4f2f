// Shaders compiled for Unity's Linear space. Expected values come from the sRGB curve and from three.js's own materials.
import * as THREE from 'three';
import { describe, expect, test, vi } from 'vitest';
import { blit, globals, UnityPass } from '../../src/three/index.ts';
import {
  dataTexture,
  differences,
  flat,
  gamma,
  imagePass,
  lambert,
  material,
  pass,
  picture,
  ROUTES,
  rig,
} from './rig.ts';

const TRANSPARENT = '"Queue" = "Transparent"';
const linear = (passes, options) => material(passes, { colorSpace: 'linear', ...options });
const shown = (...light) => new THREE.Color(...light).convertLinearToSRGB().toArray();
const light = (value) => gamma(value).r;

describe.each(ROUTES)('on %s', (_, parameters, route) => {
  function draw(...materials) {
    const view = rig(parameters);
    view.quad(flat(0.2, 0.4, 0.6), 0, 0, -1);
    for (const [i, each] of materials.entries()) view.quad(each, 0, 0, i / 10);
    route(view)();
    return view;
  }
  const behind = [0.2, 0.4, 0.6].map(light);

  test('a half shows as 188', () => draw(linear(pass('0.5'))).sees([188 / 255, 188 / 255, 188 / 255, 1]));

  test.each([
    ['Blend SrcAlpha OneMinusSrcAlpha', (dst) => 0.4 * 0.25 + dst * 0.75],
    ['Blend One OneMinusSrcAlpha', (dst) => 0.4 + dst * 0.75],
    ['Blend One One', (dst) => 0.4 + dst],
    ['Blend OneMinusDstColor One', (dst) => 0.4 * (1 - dst) + dst],
    ['Blend DstColor SrcColor', (dst) => 0.8 * dst],
    ['Blend One One BlendOp Sub', (dst) => 0.4 - dst],
    ['Blend One One BlendOp Max', (dst) => Math.max(0.4, dst)],
  ])('%s blends light', (state, blend) => {
    const blended = linear(pass('float4(0.4, 0.4, 0.4, 0.25)', { state }), { tags: TRANSPARENT });
    draw(blended).sees([...shown(...behind.map(blend)), 1]);
  });

  test('each colour space blends and grabs in its own way, in one frame', () => {
    const [add, tags] = [{ state: 'Blend One One' }, TRANSPARENT];
    const halve = `GrabPass {} ${pass('tex2Dproj(_GrabTexture, i.screen) / 2', { declare: 'sampler2D _GrabTexture;' })}`;
    const view = draw(
      material(pass('0.1', add), { tags }),
      linear(halve, { tags }),
      material(pass('0.1', add), { tags }),
    );
    view.sees(
      shown(...[0.3, 0.5, 0.7].map((value) => light(value) / 2)).map((value) => value + 0.1),
      0,
      0,
      2.5,
    );
  });
});

test('a blend in a render target copies nothing, and one on the canvas copies once', () => {
  const view = rig();
  view.quad(linear(pass('0.5', { state: 'Blend One One' }), { tags: TRANSPARENT }));
  const gl = view.renderer.getContext();
  const spies = ['blitFramebuffer', 'copyTexSubImage2D', 'drawArrays'].map((name) => vi.spyOn(gl, name));
  const copies = () => spies.flatMap((spy) => spy.mock.calls).length;
  view.renderer.setRenderTarget(new THREE.WebGLRenderTarget(8, 8));
  view.render();
  expect(copies()).toBe(0);
  view.renderer.setRenderTarget(null);
  view.render();
  expect(copies()).toBe(1);
});

test.each([
  ['_X ("", Color) = (0.5, 0.5, 0.5, 0.5)', undefined, [0.5, 0.5, 0.5]],
  ['_X ("", Color) = (0, 0, 0, 0)', [0.2, 0.4, 0.6, 1], [0.2, 0.4, 0.6]],
  ['_X ("", Color) = (0, 0, 0, 0)', '#369', [0.2, 0.4, 0.6]],
  ['_X ("", Color) = (0, 0, 0, 0)', gamma(0.2, 0.4, 0.6), [0.2, 0.4, 0.6]],
  ['', gamma(0.2, 0.4, 0.6), [0.2, 0.4, 0.6]],
  ['', [0.2, 0.4, 0.6, 1], shown(0.2, 0.4, 0.6)],
  ['[HDR] _X ("", Color) = (0.2, 0.4, 0.6, 1)', undefined, shown(0.2, 0.4, 0.6)],
  ['_X ("", Vector) = (0.2, 0.4, 0.6, 1)', undefined, shown(0.2, 0.4, 0.6)],
  ['[Gamma] _X ("", Vector) = (0.2, 0.4, 0.6, 1)', undefined, [0.2, 0.4, 0.6]],
])('the property "%s", set to %j, is decoded as Unity does', (properties, value, expected) => {
  const view = rig();
  view.quad(linear(pass('_X', { declare: 'float4 _X;' }), { properties }).set('_X', value ?? null));
  view.shows(expected);
});

const srgb = { colorSpace: THREE.SRGBColorSpace };
test.each([
  ['an sRGB texture is decoded', () => dataTexture([[200, 0, 0, 255]], 1, 1, srgb), 200 / 255],
  ['a plain texture is not', () => dataTexture([[200, 0, 0, 255]], 1), shown(200 / 255, 0, 0)[0]],
  [
    'a glTF texture is decoded',
    () => Object.assign(new THREE.CanvasTexture(picture()), srgb, { flipY: false }),
    200 / 255,
  ],
  ['the grey default is decoded', () => null, 128 / 255],
])('%s', (_, make, expected) => {
  const view = rig();
  view.quad(linear(pass('tex2D(_Map, 0.9)', { declare: 'sampler2D _Map;' })).set('_Map', make()));
  view.shows([expected]);
});

test("an instance's colour and the environment are linear", () => {
  const view = rig();
  const sky = dataTexture(Array(64 * 32).fill([0, 102, 0, 255]), 64, 32, {
    ...srgb,
    mapping: THREE.EquirectangularReflectionMapping,
  });
  view.scene.environment = sky;
  const color =
    'float4(i.color.r, UNITY_SAMPLE_TEXCUBE(unity_SpecCube0, i.normal).g, ShadeSH9(float4(i.normal, 1)).g, 1)';
  const mesh = view.add(new THREE.InstancedMesh(new THREE.PlaneGeometry(), linear(pass(color)), 1));
  mesh.setColorAt(0, gamma(0.2));
  view.shows([0.2, 0.4, 0.4]);
});

const CURVES = Object.entries(THREE).filter(([name]) => name.endsWith('ToneMapping'));

describe.each(CURVES)('with %s', (_, curve) => {
  function mapped() {
    const view = rig();
    Object.assign(view.renderer, { toneMapping: curve, toneMappingExposure: 0.8 });
    globals.lightScale = 1 / Math.PI;
    return view;
  }

  test("a surface under several lights is MeshLambertMaterial's twin, and a grab of it changes nothing", () => {
    const view = mapped();
    view.add(new THREE.AmbientLight(0x4060a0, 0.5));
    view.add(new THREE.DirectionalLight(0xffe0c0, 2), 0, 3, 4);
    view.add(new THREE.PointLight(0xff8040, 3), 0.5, 0, 1);
    const mesh = view.quad(new THREE.MeshLambertMaterial({ color: new THREE.Color(0.8, 0.6, 0.4) }));
    view.render();
    const expected = view.bytes();
    mesh.material = lambert('float3(0.8, 0.6, 0.4)', { colorSpace: 'linear' });
    view.render();
    expect(differences(view.bytes(), expected, 3)).toBe(0);
    const through = pass('tex2Dproj(_GrabTexture, i.screen)', { declare: 'sampler2D _GrabTexture;' });
    view.quad(linear(`GrabPass {} ${through}`, { tags: TRANSPARENT }), 0, 0, 1);
    view.render();
    expect(differences(view.bytes(), expected, 4)).toBe(0);
  });
});

test('toneMapped: false is honoured, and a gamma shader is never tone mapped on the canvas', () => {
  const view = rig();
  view.renderer.toneMapping = THREE.ReinhardToneMapping;
  const mesh = view.quad(linear(pass('1')));
  view.shows(shown(0.5, 0.5, 0.5));
  mesh.material.toneMapped = false;
  view.shows([1, 1, 1]);
  mesh.material = material(pass('1'));
  view.shows([1, 1, 1]);
});

test.each([0xffffff, 0xa0b8d0, 0x203040])("fog of colour %d follows three.js's on a tone-mapped canvas", (color) => {
  const view = rig();
  view.renderer.toneMapping = THREE.ACESFilmicToneMapping;
  view.add(new THREE.AmbientLight(0xffffff, Math.PI));
  globals.lightScale = 1 / Math.PI;
  view.quad(lambert('0.2', { colorSpace: 'linear' }), -1);
  view.quad(new THREE.MeshLambertMaterial({ color: new THREE.Color(0.2, 0.2, 0.2) }), 1);
  // The curves agree at both ends, and roughly between them.
  for (const [far, steps] of [
    [2, 2],
    [10, 16],
    [1000, 2],
  ]) {
    view.scene.fog = new THREE.Fog(color, 0, far);
    view.render();
    view.sees(view.pixel(0.5), -0.5, 0, steps);
  }
});

test.each([
  [
    'apply',
    (view, effect) => {
      view.render();
      new UnityPass(effect).apply(view.renderer);
    },
  ],
  ['a composer', (view, effect) => view.composer({ passes: [new UnityPass(effect)] }).render()],
  ['blit', (view, effect) => blit(view.renderer, dataTexture([[51, 102, 153, 255]], 1, 1, srgb), null, effect)],
])('an image effect reads and writes light through %s', (_, run) => {
  const view = rig();
  view.quad(flat(0.2, 0.4, 0.6));
  run(view, linear(imagePass('c * 2')));
  view.sees(shown(...[0.2, 0.4, 0.6].map((value) => 2 * light(value))));
});
