// How the host attaches to a renderer, recovers, and leaves it again.
import * as THREE from 'three';
import { WebGPURenderer } from 'three/webgpu';
import { describe, expect, test, vi } from 'vitest';
import { blit, LitMaterial, RippleSurface, Sea, WavesPass } from '../../src/three/index.ts';
import { flat, gamma, lambert, material, pass, picture, rig } from './rig.ts';

const methodsOf = ({ renderer, scene }) => [
  ...Object.values(renderer).filter((value) => typeof value === 'function'),
  renderer.renderLists.get,
  Object.hasOwn(scene, 'onAfterRender'),
];

describe('patches', () => {
  test.each([
    ['the last material', (_view, materials) => materials.map((each) => each.dispose())],
    ['the renderer', (view) => view.renderer.dispose()],
  ])('come off when %s is disposed', (_, dispose) => {
    const view = rig();
    view.renderer.shadowMap.enabled = true;
    const before = methodsOf(view);
    const materials = [material(pass('0.2')), material(pass('0.4'), { tags: '"Queue" = "Overlay"' })];
    for (const each of materials) view.quad(each);
    view.shows([0.4]);
    materials[0].dispose();
    expect(methodsOf(view)).not.toEqual(before);
    dispose(view, materials);
    expect(methodsOf(view)).toEqual(before);
  });

  test("leave another library's wrapper in place, and go on again under it", () => {
    const view = rig();
    const { material: drawn } = view.quad(material(pass('0.6')));
    view.render();
    const wrapper = vi.fn(view.renderer.render);
    view.renderer.render = wrapper;
    drawn.dispose();
    expect(view.renderer.render).toBe(wrapper);
    view.shows([0.6]);
    view.shows([0.6]);
    expect(wrapper).toHaveBeenCalledTimes(2);
  });

  test('are not needed on a `render` that a program kept from before', () => {
    const view = rig();
    view.renderer.shadowMap.enabled = true;
    const render = view.renderer.render.bind(view.renderer);
    const { material: drawn } = view.quad(material(pass('-_WorldSpaceCameraPos.z / 10')));
    drawn.renderQueue = 2100;
    for (const z of [2, 4, 6]) {
      view.camera.position.z = z;
      render(view.scene, view.camera);
      view.sees([z / 10]);
    }
    expect(view.renderer.info.render.calls).toBe(1);
  });

  test('a three.js that lacks a member gets an error that names the tested releases', () => {
    const view = rig();
    const { get } = view.renderer.renderLists;
    view.renderer.renderLists.get = undefined;
    expect(() => blit(view.renderer, null, null, material(pass('1')))).toThrow(/renderLists.get.*r182 to r188/);
    view.renderer.renderLists.get = get;
  });
});

describe.each([0, 1])('after an exception in frame %d', (failing) => {
  const HOOKS = ['onBeforeRender', 'onAfterRender'];
  test.each(HOOKS.flatMap((hook) => ['canvas', 'composer'].map((route) => [hook, route])))(
    'from %s, on a %s, the next frame is right',
    (hook, route) => {
      const view = rig();
      view.renderer.shadowMap.enabled = true;
      view.quad(material(pass('0.2', { state: 'Blend One One' })), 0, 0, 1);
      const thrower = view.quad(flat(0, 0, 0.4), 0, 0, 2, 0.1);
      thrower.position.x = 0.8;
      thrower.renderOrder = 1;
      const composer = view.composer();
      const render = route === 'canvas' ? view.render : () => composer.render();
      if (failing > 0) render();
      thrower[hook] = vi.fn().mockImplementationOnce(() => {
        throw new Error('once');
      });
      expect(render).toThrow('once');
      view.renderer.setRenderTarget(null);
      view.renderer.autoClear = true;
      for (let frame = 0; frame < 2; frame++) {
        render();
        view.sees([0.2, 0.2, 0.2]);
        view.sees([0, 0, 0.4], 0.8);
      }
    },
  );
});

describe('compileAsync', () => {
  const geometry = new THREE.PlaneGeometry();
  const SCENES = {
    'lights and fog': (view) => {
      view.scene.fog = new THREE.Fog(0, 1, 100);
      view.scene.add(new THREE.DirectionalLight(), new THREE.PointLight(), new THREE.SpotLight());
      view.quad(lambert());
      view.quad(new LitMaterial());
      view.quad(new THREE.MeshStandardMaterial());
    },
    shadows: (view) => {
      view.renderer.shadowMap.enabled = true;
      view.add(new THREE.DirectionalLight(), 0, 0, 1).castShadow = true;
      Object.assign(view.quad(lambert('1', { fallback: 'Fallback "Transparent/Cutout/VertexLit"' })), {
        castShadow: true,
        receiveShadow: true,
      });
    },
    'one material on several kinds of object': (view) => {
      const shared = material(pass('i.color + i.tangent + float4(i.uv1, i.normal.xy)'));
      const morphed = geometry.clone().deleteAttribute('normal');
      morphed.morphAttributes.position = [morphed.attributes.position];
      view.scene.add(
        new THREE.Mesh(geometry, shared),
        new THREE.InstancedMesh(geometry, shared, 1),
        new THREE.Mesh(morphed, shared),
        new THREE.Points(geometry, shared),
      );
    },
    'a tone-mapped Linear grab': (view) => {
      view.renderer.toneMapping = THREE.ACESFilmicToneMapping;
      const blended = pass('tex2D(_GrabTexture, 0)', { state: 'Blend One One', declare: 'sampler2D _GrabTexture;' });
      view.quad(material(`GrabPass {} ${blended}`, { colorSpace: 'linear' }));
    },
  };

  test.each(Object.entries(SCENES))('leaves nothing to compile in the first frame of %s', async (_, fill) => {
    const view = rig();
    fill(view);
    await view.renderer.compileAsync(view.scene, view.camera);
    const ready = view.renderer.info.programs.map((program) => program.isReady());
    const links = vi.spyOn(view.renderer.getContext(), 'linkProgram');
    view.render();
    expect(links).not.toHaveBeenCalled();
    expect(ready).not.toContain(false);
  });

  test('compiles what is added to a scene that is already running', async () => {
    const view = rig();
    view.quad(material(pass('0.2')));
    view.render();
    const added = new THREE.Mesh(geometry, material(pass('0.6')));
    await view.renderer.compileAsync(added, view.camera, view.scene);
    const links = vi.spyOn(view.renderer.getContext(), 'linkProgram');
    view.add(added, 0, 0, 1);
    view.shows([0.6]);
    expect(links).not.toHaveBeenCalled();
  });
});

test('toJSON warns once, and ObjectLoader gets a visible object with the main colour and texture', async () => {
  const view = rig();
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const properties = '_Color ("", Color) = (1, 1, 1, 1) _MainTex ("", 2D) = "" {}';
  const texture = Object.assign(new THREE.CanvasTexture(picture()), { colorSpace: THREE.SRGBColorSpace });
  view.quad(
    material(pass('1'), { properties })
      .set('_Color', gamma(1, 1, 0))
      .set('_MainTex', texture),
  );
  const loaded = await new THREE.ObjectLoader().parseAsync(JSON.parse(JSON.stringify(view.scene.toJSON())));
  view.scene.toJSON();
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/toJSON cannot store Test/)]]);
  view.renderer.render(loaded, view.camera);
  view.sees([200 / 255, 0, 0], 0, 0.5);
  view.sees([0, 0, 0], 0, -0.5);
});

test.each([
  ['a material', (renderer, view) => renderer.render(view.scene.add(view.quad(material(pass('1')))), view.camera)],
  ['the sea', (renderer, view) => renderer.render(view.scene.add(new Sea()), view.camera)],
  ['a pass', (renderer) => new WavesPass().apply(renderer)],
  ['a blit', (renderer) => blit(renderer, null, null, material(pass('1')))],
  ['ripples', (renderer) => new RippleSurface(null).update(renderer)],
])('WebGPURenderer gets one clear error from %s', async (_, use) => {
  const view = rig();
  const renderer = await new WebGPURenderer({ forceWebGL: true }).init();
  expect(() => use(renderer, view)).toThrow(/ripplelab needs three.js's WebGLRenderer/);
  renderer.dispose();
});
