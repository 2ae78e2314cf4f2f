import * as THREE from 'three';
import { expect, test, vi } from 'vitest';
import { UnityMaterial } from '../../src/three/index.ts';
import { compiled, dataTexture, flat, gamma, material, pass, picture, rig } from './rig.ts';

/** Uses a grab, scene depth, made tangents, a default, an inline sampler and both kinds of adapted texture. */
const demanding = compiled(
  `GrabPass {} ${pass(
    `float4(tex2Dproj(_GrabTexture, i.screen).r * i.tangent.x * ripplelab_Shadow(i.world), tex2Dproj(_CameraDepthTexture, i.screen).r,
      tex2D(_Tagged, 0).r * tex2D(_Unset, 0).r + _TopDown.Sample(point_clamp, 0.1).r, 1)`,
    {
      declare:
        'sampler2D _GrabTexture, _CameraDepthTexture, _Tagged, _Unset; Texture2D _TopDown; SamplerState point_clamp;',
    },
  )}`,
  { tags: '"Queue" = "Transparent"' },
).shader;
const EXPECTED = [0.8, 0.5, 0.2];

function make() {
  const properties = {
    _Tagged: dataTexture([[102, 0, 0, 0]], 1, 1, { colorSpace: THREE.SRGBColorSpace }),
    _TopDown: Object.assign(new THREE.CanvasTexture(picture()), { flipY: false }),
  };
  return new UnityMaterial(demanding, { properties, flipV: false });
}

test('200 rounds of creating and disposing leave nothing on the GPU', () => {
  const view = rig();
  const { memory, programs } = view.renderer.info;
  view.quad(flat(0.8, 0, 0), 0, 0, -1);
  view.render();
  const before = { ...memory, programs: programs.length };
  // Holding one keeps the programs linked, which is most of the time that a round takes.
  const kept = view.quad(make());
  view.shows(EXPECTED);
  kept.visible = false;
  const during = { ...memory, programs: programs.length };
  const destroy = (mesh) => {
    for (const part of [mesh.geometry, mesh.material, mesh.material.get('_Tagged'), mesh.material.get('_TopDown')])
      part.dispose();
    mesh.removeFromParent();
  };
  for (let round = 0; round < 200; round++) {
    const mesh = view.quad(make());
    view.render();
    destroy(mesh);
  }
  view.sees(EXPECTED);
  expect({ ...memory, programs: programs.length }).toEqual(during);
  destroy(kept);
  expect({ ...memory, programs: programs.length }).toEqual(before);
});

test('a disposed material can be drawn again, and by another renderer', () => {
  const shared = make();
  for (const view of [rig(), rig()]) {
    view.quad(flat(0.8, 0, 0), 0, 0, -1);
    view.quad(shared);
    view.shows(EXPECTED);
    shared.dispose();
    view.shows(EXPECTED);
  }
});

test('a steady frame creates nothing on the GPU, even when it draws two sizes', () => {
  const view = rig();
  const composer = view.composer({ samples: 4 });
  composer.setSize(16, 16);
  view.quad(flat(0.8, 0, 0), 0, 0, -1);
  view.quad(make());
  const frame = () => {
    composer.render();
    view.render();
  };
  frame();
  frame();
  const gl = view.renderer.getContext();
  const makers = [
    'createTexture',
    'createBuffer',
    'createFramebuffer',
    'createProgram',
    'createSampler',
    'createVertexArray',
  ];
  const spies = [...makers, 'texSubImage2D', 'readPixels'].map((name) => vi.spyOn(gl, name));
  frame();
  expect(spies.flatMap((spy) => spy.mock.calls)).toEqual([]);
  view.sees(EXPECTED);
});

test('many meshes of one material cost one upload each', () => {
  const view = rig();
  const shared = material(pass('_Time + float4(i.normal, 1) + _WorldSpaceLightPos0'));
  for (let i = 0; i < 50; i++) view.quad(shared, i / 100);
  view.render();
  const gl = view.renderer.getContext();
  const spies = Object.keys(WebGL2RenderingContext.prototype)
    .filter((name) => name.startsWith('uniform'))
    .map((name) => vi.spyOn(gl, name));
  view.render();
  expect(spies.flatMap((spy) => spy.mock.calls).length).toBeLessThanOrEqual(51);
  expect(view.renderer.info.render.calls).toBe(50);
});

test('the picture returns after a lost context', async () => {
  const view = rig();
  const event = (name) =>
    new Promise((resolve) =>
      view.renderer.domElement.addEventListener(name, () => setTimeout(resolve), { once: true }),
    );
  view.quad(flat(0.8, 0, 0), 0, 0, -1);
  view.quad(make());
  view.shows(EXPECTED);
  view.renderer.forceContextLoss();
  await event('webglcontextlost');
  view.render();
  view.renderer.getContext().getError();
  view.renderer.forceContextRestore();
  await event('webglcontextrestored');
  view.shows(EXPECTED);
});

test('materials of one shader that take turns on one geometry each keep their own values, textures and state', () => {
  const view = rig();
  view.renderer.sortObjects = false;
  view.add(new THREE.DirectionalLight(gamma(1, 1, 0.4)));
  const declare = 'float _Red; sampler2D _Map; float4 _LightColor0;';
  const { shader } = compiled(pass('float4(_Red, tex2D(_Map, i.uv).g, _LightColor0.b, 1)', { declare }), {
    properties: '_Red ("", Float) = 0 _Map ("", 2D) = "white" {}',
  });
  const make = (properties) => new UnityMaterial(shader, { properties });
  const first = make({ _Red: 0.2 });
  const cases = [
    [first, [0.2, 1, 0.4]],
    [make({ _Red: 0.4, _LightColor0: [0, 0, 0.8, 1] }), [0.4, 1, 0.8]],
    [make({ _Red: 0.6 }), [0.6, 1, 0.4]],
    // Its hook sends it back through three.js, which believes that it drew this material last.
    [first, [0.2, 1, 0.4], () => {}],
    [make({ _Red: 0.8 }), [0.8, 1, 0.4]],
    [make({ _Map: dataTexture([[0, 51, 0, 255]], 1) }), [0, 0.2, 0.4]],
    [first, [0.2, 1, 0.4]],
    [Object.assign(make({ _Red: 1 }), { side: THREE.BackSide }), [0, 0, 0]],
  ];
  const geometry = new THREE.PlaneGeometry(0.25, 2);
  for (const [i, [drawn, , hook]] of cases.entries()) {
    const mesh = view.add(new THREE.Mesh(geometry, drawn), i / 4 - 0.875);
    if (hook) mesh.onBeforeRender = hook;
  }
  for (let frame = 0; frame < 3; frame++) {
    view.render();
    for (const [i, [, color]] of cases.entries()) view.sees(color, i / 4 - 0.875);
  }
});
