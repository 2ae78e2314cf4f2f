import * as THREE from 'three';
import { describe, expect, test, vi } from 'vitest';
import {
  DistortMaterial,
  DistortPass,
  EmittersPass,
  globals,
  LitMaterial,
  RippleSurface,
  RipplesMaterial,
  RipplesPass,
  Sea,
  SpriteSheetMaterial,
  WavesMaterial,
  WavesPass,
} from '../../src/three/index.ts';
import { dataTexture, gamma, ROUTES } from '../three/rig.ts';
import { expectColor, largestDifference, ramp, wide } from './tools.ts';

const TAU = 2 * Math.PI;
const RINGS = { amplitude: 0, ringAmplitude: 0.1, ringFrequency: 2, ringRadius: 2, highlights: 0 };
/** Pushes by one half to the right. */
const push = () => dataTexture([[192, 128, 0, 255]], 1);

/** What the ramp shows at a uv. */
const sampled = (u, v) => [(256 * u - 0.5) / 255, (256 * v - 0.5) / 255, 0];

/** The ramp under `RINGS`, on a picture `aspect` times as wide as it is high. */
function underRings(u, v, time, aspect = 1) {
  const [x, y] = [(u - 0.5) * aspect, v - 0.5];
  const distance = Math.hypot(x, y);
  const shift = (0.1 * Math.sin(TAU * (2 * distance - 0.6 * time)) * (1 - distance / 2)) / (distance + 0.03);
  return sampled(u + (x * shift) / aspect, v + y * shift);
}

function backdrop(view) {
  const map = Object.assign(ramp(), { colorSpace: THREE.SRGBColorSpace });
  view.quad(new THREE.MeshBasicMaterial({ map }), 0, 0, -1);
}

describe('materials', () => {
  test.each([0.3, 86400.3])('waves move the picture by their formula at %f seconds', (time) => {
    const view = wide(32);
    view.quad(new WavesMaterial({ ...RINGS, map: ramp() })).material.time = time;
    expectColor(view.shoot().at(22, 9), underRings(22.5 / 32, 9.5 / 32, time));
  });

  test('one material keeps its rings round on meshes of different shapes', () => {
    const view = wide(32);
    const shared = new WavesMaterial({ ...RINGS, map: ramp(), speed: 2 });
    globals.time = 0.2;
    view.quad(shared, 0, 0.5).scale.y = 0.5;
    view.quad(shared, -0.5, -0.5, 0, 1);
    const { at } = view.shoot();
    expectColor(at(22, 27), underRings(22.5 / 32, 11.5 / 16, 0.4, 2));
    expectColor(at(11, 11), underRings(11.5 / 16, 11.5 / 16, 0.4));
  });

  test('a sprite sheet plays from the top left, and takes new options while it runs', () => {
    const view = wide(8);
    const map = dataTexture(
      [51, 102, 153, 204].map((red) => [red, 0, 0, 255]),
      2,
      2,
    );
    const { material } = view.quad(new SpriteSheetMaterial({ map, rows: 2, columns: 2, fps: 2 }));
    const redAt = (time) => {
      material.time = time;
      return view.shoot().bytes[0];
    };
    expect([0, 0.5, 1, 1.5, 2, 86400.5].map(redAt)).toEqual([153, 204, 51, 102, 153, 204]);
    material.set({ frames: 3 });
    expect(redAt(1.5)).toBe(153);
  });

  test("lit follows Lambert's law, with the normal map's tilt", () => {
    const view = wide(8);
    const map = dataTexture([[255, 204, 102, 255]], 1);
    const normalMap = dataTexture([[204, 128, 230, 255]], 1);
    const { material } = view.quad(new LitMaterial({ map, normalMap, specular: 0, bumpiness: 0 }));
    view.add(new THREE.DirectionalLight(), 0.6, 0, 0.8);
    expectColor(view.shoot().at(4, 4), [0.8, 0.64, 0.32]);
    material.set({ bumpiness: 1 });
    expectColor(view.shoot().at(4, 4), [1, 0.8, 0.4]);
  });

  test.each(ROUTES)('distort shifts what is behind it, and nothing beside it, on %s', (_, parameters, route) => {
    const view = wide(32, 32, parameters);
    backdrop(view);
    view.quad(new DistortMaterial({ map: push(), amplitude: 0.125 }), 0, 0, 0, 1);
    route(view)();
    const { at } = view.read();
    expectColor(at(16, 16), sampled(16.5 / 32 + 0.0625, 16.5 / 32));
    expectColor(at(4, 16), sampled(4.5 / 32, 16.5 / 32));
  });

  test("ripples bend the mesh's picture around a drop, and leave calm water alone", () => {
    const view = wide(64);
    const mesh = view.quad(new RipplesMaterial({ map: ramp(), highlights: 0, caustics: 0 }));
    const surface = Object.assign(new RippleSurface(mesh, { resolution: 64 }), { time: 1 / 60 });
    surface.drop({ x: 0.5, y: 0.5 });
    const { at } = view.shoot();
    // The drop's first flank falls outward, so it shows what lies nearer to the middle.
    expect(at(34, 32)[0]).toBeLessThan(34.5 / 64 - 0.02);
    expect(at(29, 32)[0]).toBeGreaterThan(29.5 / 64 + 0.02);
    expectColor(at(5, 60), sampled(5.5 / 64, 60.5 / 64));
  });

  test('a clone has the options of its original, and then goes its own way', () => {
    const view = wide(32);
    const original = Object.assign(new WavesMaterial({ ...RINGS, map: ramp() }), { time: 0.3 });
    const clone = view.quad(original.clone()).material;
    original.set({ ringAmplitude: 0 }).dispose();
    expect(clone).toBeInstanceOf(WavesMaterial);
    expectColor(view.shoot().at(22, 9), underRings(22.5 / 32, 9.5 / 32, 0.3));
    const sea = new Sea({ waveHeight: 3 }).translateY(2);
    const copy = sea.clone().set({ foam: 0 });
    expect([copy.options.waveHeight, copy.position.y, sea.options.foam]).toEqual([3, 2, 0.35]);
  });

  test('time runs by itself, and a change of speed makes no jump', async () => {
    const now = vi.spyOn(performance, 'now');
    const view = wide(32);
    const { material } = view.quad(new WavesMaterial({ ...RINGS, map: ramp() }));
    for (const [seconds, speed, time] of [
      [50, 1, 0],
      [50.25, 1, 0.25],
      [50.25, 4, 0.25],
      [50.5, 4, 1.25],
      [60, 0, 1.25],
    ]) {
      await Promise.resolve();
      now.mockReturnValue(seconds * 1000);
      material.set({ speed });
      expectColor(view.shoot().at(22, 9), underRings(22.5 / 32, 9.5 / 32, time));
    }
  });

  test("colours may be three.js's, and a wrong option is named and changes nothing", () => {
    const sea = new Sea({ deepColor: 0x336699, shallowColor: gamma(0.2, 0.4, 0.6) });
    expectColor(sea.options.deepColor, [0.2, 0.4, 0.6], 0.1);
    expectColor(sea.options.shallowColor, [0.2, 0.4, 0.6], 0.1);
    expect(() => sea.set({ foam: 1, waveHeight: -1 })).toThrow('Sea: "waveHeight" must be a number from 0');
    expect(sea.options.foam).toBe(0.35);
    expect(() => new LitMaterial({ ambient: 1 })).toThrow('unknown option "ambient"');
    expect(() => new WavesMaterial({ map: 'a.png' })).toThrow('"map" must be a 2D texture or null');
    expect(() => new WavesPass(null)).toThrow('"options" must be an object');
  });
});

describe.each([
  ['with no composer', (view, pass) => () => [view.render(), pass.apply(view.renderer)]],
  [
    'in a composer',
    (view, pass) => {
      const composer = view.composer({ passes: [pass] });
      composer.setSize(64, 32);
      return () => composer.render();
    },
  ],
])('post effects %s', (_, route) => {
  function shown(pass, time) {
    const view = wide(64, 32);
    backdrop(view);
    const render = route(view, pass);
    pass.time = time;
    return () => {
      render();
      return view.read();
    };
  }
  const [u, v] = [40.5 / 64, 9.5 / 32];

  test('waves', () => {
    const pass = new WavesPass(RINGS);
    const shoot = shown(pass, 0.3);
    expectColor(shoot().at(40, 9), underRings(u, v, 0.3, 2), 3);
    pass.set({ ringAmplitude: 0 });
    expectColor(shoot().at(40, 9), sampled(u, v));
  });

  test('emitters', () => {
    const pass = new EmittersPass({ emitters: [{ x: 0.5, y: 0.5, frequency: 1 }], amplitude: 0.05, highlights: 0 });
    const [x, y] = [2 * (u - 0.5), v - 0.5];
    const distance = Math.hypot(x, y);
    const height = (0.5 + 0.5 * Math.sin(TAU * (distance - 0.8 * 0.1))) ** 2 - 3 / 8;
    const shift = (0.05 * height) / (0.01 + distance * (0.5 + 4 * distance));
    expect(shift).toBeGreaterThan(0.04);
    expectColor(shown(pass, 0.1)().at(40, 9), sampled(u + (x * shift) / 2, v + y * shift), 1.5);
  });

  test('distort', () => {
    const pass = new DistortPass({ map: push(), amplitude: 0.125 });
    expectColor(shown(pass, 0)().at(40, 9), sampled(u + 0.0625 / 2, v));
  });

  test('ripples', () => {
    const pass = new RipplesPass({ resolution: 64, radius: 6 });
    const shoot = shown(pass, 0);
    const calm = shoot();
    expectColor(calm.at(40, 9), sampled(u, v));
    pass.drop({ x: 0.25, y: 0.5 });
    pass.time = 2 / 60;
    const { at } = shoot();
    const isMoved = ([column, row]) => largestDifference(at(column, row), calm.at(column, row)) > 0.02;
    expect(
      [
        [19, 16],
        [12, 16],
        [16, 19],
        [16, 12],
      ].map(isMoved),
    ).toEqual([true, true, true, true]);
    expect(
      [
        [25, 16],
        [6, 16],
        [16, 25],
        [16, 6],
      ].map(isMoved),
    ).toEqual([false, false, false, false]);
    pass.time = 20;
    expect(largestDifference(shoot().bytes, calm.bytes)).toBe(0);
  });
});
