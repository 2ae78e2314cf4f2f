// Real React Three Fiber, drei and @react-three/postprocessing, in StrictMode, with frames on demand.
import { OrbitControls, Sky } from '@react-three/drei';
import { Canvas, extend } from '@react-three/fiber';
import { EffectComposer, HueSaturation } from '@react-three/postprocessing';
import { createRef, createElement as h, StrictMode, Suspense, useState } from 'react';
import { flushSync } from 'react-dom';
import { createRoot } from 'react-dom/client';
import { Box3 } from 'three';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import {
  Floating,
  LitMaterial,
  Pool,
  RippleSurface,
  RipplesMaterial,
  RipplesPass,
  Sea,
  UnityMaterial,
  UnityPass,
  WavesMaterial,
  WavesPass,
} from '../../src/fiber/index.ts';
import * as ripplelab from '../../src/three/index.ts';
import { compiled, gamma, imagePass, pass, SIZE } from '../three/rig.ts';

const nextFrame = () => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/** A canvas whose camera looks down −Z at the origin. A test fails if anything logs an error. */
async function mount(children, canvasProps = {}) {
  const element = document.body.appendChild(document.createElement('div'));
  element.style.cssText = `width: ${SIZE}px; height: ${SIZE}px`;
  const root = createRoot(element);
  const errors = vi.spyOn(console, 'error');
  let state = null;
  const settings = { frameloop: 'demand', flat: true, dpr: 1, gl: { preserveDrawingBuffer: true, antialias: false } };
  const onCreated = (created) => {
    state = created;
  };
  onTestFinished(() => {
    root.unmount();
    element.remove();
    const logged = errors.mock.calls.flat();
    vi.restoreAllMocks();
    expect(logged).toEqual([]);
  });
  const self = {
    show: (...nodes) =>
      flushSync(() =>
        root.render(h(StrictMode, null, h(Canvas, { ...settings, ...canvasProps, onCreated }, ...nodes))),
      ),
    get gl() {
      return state.gl;
    },
    pixel(x = 0.5, y = 0.5) {
      const gl = state.gl.getContext();
      const bytes = new Uint8Array(4);
      gl.readPixels(x * SIZE, y * SIZE, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
      return [...bytes.subarray(0, 3)];
    },
    shows: (expected) =>
      expect
        .poll(() => self.pixel().map((value, i) => (Math.abs(value - expected[i]) <= 2 ? expected[i] : value)), {
          timeout: 30_000,
        })
        .toEqual(expected),
    /** Whether anything is drawn in the next few animation frames. */
    async isDrawing() {
      const before = state.gl.info.render.frame;
      for (let i = 0; i < 3; i++) await nextFrame();
      return state.gl.info.render.frame > before;
    },
    rests: () => expect.poll(self.isDrawing, { timeout: 60_000 }).toBe(false),
  };
  self.show(children);
  await expect.poll(() => state?.gl.info.render.frame, { timeout: 60_000 }).toBeGreaterThan(0);
  return self;
}

const quad = (...children) => h('mesh', null, h('planeGeometry', { args: [20, 20] }), ...children);
const backdrop = quad(h('meshBasicMaterial', { color: gamma(0.2, 0.4, 0.6) }));

const { shader: tint } = compiled(
  pass('_Color', {
    declare: '#pragma shader_feature DIM\nfloat4 _Color;',
    fragment: '\n#ifdef DIM\nreturn 0.2;\n#endif\n',
  }),
  { properties: '_Color ("", Color) = (0, 0, 1, 1)' },
);

describe('<UnityMaterial>', () => {
  test('follows its props, returns to the default when one goes, and builds nothing anew', async () => {
    const ref = createRef();
    const tinted = (props) => quad(h(UnityMaterial, { shader: tint, ref, ...props }));
    const view = await mount(tinted({ properties: { _Color: '#f00' } }));
    await view.shows([255, 0, 0]);
    const first = ref.current;
    const links = vi.spyOn(view.gl.getContext(), 'linkProgram');
    view.show(tinted({ properties: { _Color: [0, 1, 0] } }));
    await view.shows([0, 255, 0]);
    view.show(tinted({}));
    await view.shows([0, 0, 255]);
    expect(links).not.toHaveBeenCalled();
    view.show(tinted({ keywords: ['DIM'] }));
    await view.shows([51, 51, 51]);
    view.show(tinted({}));
    await view.shows([0, 0, 255]);
    expect(ref.current).toBe(first);
    await view.rests();
  });

  test('suspends for a .mat file, whose values are what props return to', async () => {
    const asset = { version: 1, shader: tint, values: { _Color: [1, 1, 0, 1] }, textures: {} };
    const saved = (props) => h(Suspense, null, quad(h(UnityMaterial, { asset, ...props })));
    const view = await mount(saved({ properties: { _Color: '#f00' } }));
    await view.shows([255, 0, 0]);
    view.show(saved({}));
    await view.shows([255, 255, 0]);
  });

  test('frees its programs and unpatches the renderer when it unmounts', async () => {
    const view = await mount(h('group'));
    const { render } = view.gl;
    view.show(quad(h(UnityMaterial, { shader: tint })));
    await view.shows([0, 0, 255]);
    expect(view.gl.render).not.toBe(render);
    view.show(h('group'));
    await expect.poll(() => view.gl.render).toBe(render);
    expect(view.gl.info.programs).toEqual([]);
  });
});

test('an effect asks for frames only while it moves', async () => {
  const view = await mount(quad(h(WavesMaterial)));
  expect(await view.isDrawing()).toBe(true);
  view.show(quad(h(WavesMaterial, { speed: 0 })));
  await view.rests();
  view.show(quad(h(WavesMaterial)));
  await expect.poll(view.isDrawing).toBe(true);
  view.show(quad(h(WavesMaterial, { time: 1 })));
  await view.rests();
});

test('a render with equal props sets nothing', async () => {
  const ref = createRef();
  const waves = (amplitude) => quad(h(WavesMaterial, { ref, center: [0.2, 0.3], time: 0, amplitude }));
  const view = await mount(waves(0.01));
  const set = vi.spyOn(ref.current, 'set');
  view.show(waves(0.01));
  view.show(waves(0.02));
  await expect.poll(() => set.mock.calls).toEqual([[{ amplitude: 0.02 }]]);
});

test.each([
  ['<RippleSurface>', (props) => quad(h(RipplesMaterial), h(RippleSurface, props))],
  ['<RipplesPass>', (props) => h('group', null, backdrop, h(RipplesPass, props))],
])('a drop on %s starts the frames, and calm water stops them', async (_, water) => {
  const ref = createRef();
  const view = await mount(water({ ref, damping: 0.2, resolution: 16 }));
  await view.rests();
  ref.current.drop({ x: 0.5, y: 0.5 });
  expect(await view.isDrawing()).toBe(true);
  await view.rests();
  expect(ref.current.isMoving).toBe(false);
});

test("<Sea> has live options and a mesh's props, and reflects drei's <Sky>", async () => {
  const ref = createRef();
  const seascape = (props, sunPosition) =>
    h(
      'group',
      null,
      h(Sky, { sunPosition }),
      h(OrbitControls, { enableDamping: false }),
      h(Sea, { ref, time: 1, ...props }),
    );
  const view = await mount(seascape({ waveHeight: 0.3, 'position-y': -2 }, [0, 1, -1]), { flat: false });
  const sea = ref.current;
  expect([sea.options.waveHeight, sea.position.y]).toEqual([0.3, -2]);
  await view.rests();
  const brightness = () => view.pixel(0.5, 0.4).reduce((sum, value) => sum + value);
  const byDay = brightness();
  view.show(seascape({ 'position-y': -2 }, [0, -1, -1]));
  await expect.poll(brightness, { timeout: 30_000 }).toBeLessThan(byDay / 2);
  expect(ref.current).toBe(sea);
  expect(sea.options.waveHeight).toBe(new ripplelab.Sea().options.waveHeight);
});

test('options are live on a class that was given to extend()', async () => {
  extend({ Sea: ripplelab.Sea, LitMaterial: ripplelab.LitMaterial });
  const [sea, lit] = [createRef(), createRef()];
  const both = (value) =>
    h(
      'group',
      { visible: false },
      h('sea', { ref: sea, ...(value && { waveHeight: value }) }),
      quad(h('litMaterial', { ref: lit, ...(value && { shininess: value }) })),
    );
  const view = await mount(both(3));
  expect([sea.current.options.waveHeight, lit.current.options.shininess]).toEqual([3, 3]);
  view.show(both(2));
  await expect.poll(() => [sea.current.options.waveHeight, lit.current.options.shininess]).toEqual([2, 2]);
  view.show(both());
  await expect.poll(() => sea.current.options).toEqual(new ripplelab.Sea().options);
  expect(lit.current.options).toEqual(new ripplelab.LitMaterial().options);
});

const EFFECTS = Object.entries(ripplelab).filter(([, Class]) => 'options' in (Class.prototype ?? {}));

test.each(EFFECTS.filter(([name]) => name !== 'RippleSurface'))(
  'extend() can set and reset any option of %s',
  (_, Class) => {
    const effect = new Class();
    const set = vi.spyOn(effect, 'set');
    for (const [name, value] of Object.entries(effect.options)) {
      effect[name] = value;
      expect(set).toHaveBeenLastCalledWith({ [name]: value });
    }
    expect(Class.length).toBe(0);
  },
);

test('<LitMaterial> is lit by the scene', async () => {
  const lit = (intensity) =>
    h('group', null, h('ambientLight', { color: 'red', intensity }), quad(h(LitMaterial, { specular: 0 })));
  const view = await mount(lit(0.4));
  await view.shows([102, 0, 0]);
});

const { shader: invert } = compiled(imagePass('1 - c'));
const { shader: scale } = compiled(imagePass('c * _MainTex_TexelSize.z * _Gain / 32', '', 'float _Gain;'));

describe.each([
  ['with no composer', (...passes) => h('group', null, backdrop, ...passes)],
  ['in an <EffectComposer>', (...passes) => h('group', null, backdrop, h(EffectComposer, null, ...passes))],
])('passes %s', (_, frame) => {
  test('run in order, follow their props, and can be disabled', async () => {
    const both = (gain, enabled) =>
      frame(h(UnityPass, { shader: invert }), h(UnityPass, { shader: scale, properties: { _Gain: gain }, enabled }));
    const view = await mount(both(0.5));
    await view.shows([102, 77, 51]);
    view.show(both(0.25));
    await view.shows([51, 38, 26]);
    view.show(both(0.25, false));
    await view.shows([204, 153, 102]);
    await view.rests();
  });

  test('come and go with a component of their own', async () => {
    let toggle = null;
    function Toggled() {
      const [isOn, setOn] = useState(false);
      toggle = setOn;
      return isOn && h(UnityPass, { shader: invert });
    }
    const view = await mount(frame(h(Toggled), h(WavesPass, { time: 0, highlights: 0 })));
    await view.shows([51, 102, 153]);
    toggle(true);
    await view.shows([204, 153, 102]);
    toggle(false);
    await view.shows([51, 102, 153]);
  });

  test('read the depth of the scene', async () => {
    const { shader } = compiled(imagePass('LinearEyeDepth(tex2D(_CameraDepthTexture, i.uv).r) / 25'));
    const view = await mount(frame(h(UnityPass, { shader })));
    await view.shows([51, 51, 51]);
  });
});

test("a pass keeps its place among the composer's own effects", async () => {
  const { shader } = compiled(imagePass('float4(1, 0, 0, 1)'));
  const [red, grey] = [h(UnityPass, { shader, key: 'red' }), h(HueSaturation, { saturation: -1, key: 'grey' })];
  const view = await mount(h(EffectComposer, null, [grey, red]));
  await view.shows([255, 0, 0]);
  view.show(h(EffectComposer, null, [red, grey]));
  await expect.poll(() => new Set(view.pixel()).size, { timeout: 30_000 }).toBe(1);
  expect(view.pixel()[0]).toBeGreaterThan(50);
});

test('a pass in a <primitive> runs after the composer, with a warning if that is not its place', async () => {
  const warn = vi.spyOn(console, 'warn');
  const warnings = () => warn.mock.calls.flat().filter((text) => text.includes('<primitive>'));
  const inverted = h('primitive', {
    object: new ripplelab.UnityPass(new ripplelab.UnityMaterial(invert)),
    key: 'pass',
  });
  const effect = h(HueSaturation, { key: 'effect' });
  const composed = (...children) => h('group', null, backdrop, h(EffectComposer, null, children));
  const view = await mount(composed(effect, inverted));
  await view.shows([204, 153, 102]);
  view.show(composed(effect));
  await view.shows([51, 102, 153]);
  expect(warnings()).toEqual([]);
  view.show(composed(inverted, effect));
  await view.shows([204, 153, 102]);
  expect(warnings()).toEqual([expect.stringContaining('ripplelab/fiber')]);
});

test('<Pool> takes the outline inside it, floats a <Floating>, and asks for frames only while it moves', async () => {
  const [pool, ball] = [createRef(), createRef()];
  const terrace = (poolProps, floatProps, radius = 2) =>
    h(
      'group',
      { 'position-y': -1 },
      h(Floating, { ref: ball, ...floatProps }, h('mesh', null, h('sphereGeometry', { args: [0.25] }))),
      h(
        Pool,
        { ref: pool, 'rotation-x': -Math.PI / 2, 'position-y': 0.5, resolution: 32, ...poolProps },
        h('circleGeometry', { args: [radius] }),
      ),
    );
  const view = await mount(terrace());
  await view.rests();
  expect(ball.current.position.y).toBeCloseTo(0.5);
  expect(new Box3().setFromObject(pool.current).max.x).toBeCloseTo(2);

  view.show(terrace({ damping: 0.99, speed: 10 }, { draft: 0.05 }, 3));
  await expect.poll(() => ball.current.position.y, { timeout: 30_000 }).toBeCloseTo(0.7);
  expect(new Box3().setFromObject(pool.current).max.x).toBeCloseTo(3);
  await view.rests();
  pool.current.drop({ x: 1, y: 0, z: 0 });
  expect(await view.isDrawing()).toBe(true);
  await view.rests();
});
