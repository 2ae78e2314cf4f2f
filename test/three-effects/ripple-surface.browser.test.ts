import * as THREE from 'three';
import { expect, test, vi } from 'vitest';
import { RippleSurface } from '../../src/three/index.ts';
import { material, pass } from '../three/rig.ts';
import { largestDifference, loseAndRestore, wide } from './tools.ts';

const SIZE = 128;
const CENTRE = { x: 0.5, y: 0.5 };

/** A user's shader: the wave texture's slopes, `gain` times as strong. */
function slopes(gain = 1) {
  const color = `float4(0.5 + (tex2D(_WaveTex, i.uv).rg - 512.0 / 1023.0) * ${gain}, 0, 1)`;
  return material(pass(color, { declare: 'sampler2D _WaveTex;', state: 'Cull Off' }));
}

function pond(options = {}, drawn = slopes()) {
  const view = wide(SIZE);
  const mesh = view.quad(drawn);
  const surface = new RippleSurface(mesh, { resolution: SIZE, ...options });
  surface.time = 0;
  return { view, mesh, surface };
}

/** The post's rule on the CPU: the heights after a drop in the middle and `steps` steps. */
function model(steps, { radius, strength, damping }) {
  const grid = (height) => Array.from({ length: SIZE }, (_, y) => Array.from({ length: SIZE }, (_, x) => height(x, y)));
  let now = grid((x, y) => {
    const cells = Math.min(Math.hypot(x + 0.5 - SIZE / 2, y + 0.5 - SIZE / 2), radius);
    return strength * (0.5 + 0.5 * Math.cos((Math.PI * cells) / radius)) * Math.cos((2 * Math.PI * cells) / 10);
  });
  let before = now;
  for (let step = 0; step < steps; step++) {
    const next = grid((x, y) => {
      let sum = -now[y][x];
      for (let j = -1; j <= 1; j++) for (let i = -1; i <= 1; i++) sum += now[y + j]?.[x + i] ?? 0;
      return (sum / 4 - before[y][x]) * (1 - damping);
    });
    [before, now] = [now, next];
  }
  return now;
}

/** The middle of the disturbed pixels, and their spread along their longest and shortest axes. */
function ring({ at }) {
  const points = [];
  for (let y = 0; y < SIZE; y++) {
    for (let x = 0; x < SIZE; x++) {
      const [r, g] = at(x, y);
      if (r > 0 && Math.hypot(r - 0.5, g - 0.5) > 0.08) points.push([x + 0.5, y + 0.5]);
    }
  }
  const mean = (of) => points.reduce((sum, point) => sum + of(point), 0) / points.length;
  const [x, y] = [mean((p) => p[0]), mean((p) => p[1])];
  const [xx, yy] = [mean((p) => (p[0] - x) ** 2), mean((p) => (p[1] - y) ** 2)];
  const skew = Math.hypot(
    (xx - yy) / 2,
    mean((p) => (p[0] - x) * (p[1] - y)),
  );
  return { x, y, roundness: Math.sqrt(((xx + yy) / 2 - skew) / ((xx + yy) / 2 + skew)) };
}

function click(view, x, y) {
  view.scene.updateMatrixWorld();
  view.camera.updateMatrixWorld();
  const raycaster = new THREE.Raycaster();
  raycaster.setFromCamera(new THREE.Vector2(x, y), view.camera);
  return raycaster.intersectObject(view.scene)[0];
}

test("a user's _WaveTex holds the central differences of the post's rule", () => {
  const { view, surface } = pond({}, slopes(4));
  surface.drop(CENTRE);
  // The drop lands in step 0, and a frame shows the water one step behind.
  surface.time = 21 / 60;
  const { at } = view.shoot();
  const heights = model(20, surface.options);
  const [actual, expected] = [[], []];
  for (let x = 30; x < 98; x++) {
    actual.push(...at(x, 70).slice(0, 2));
    expected.push(0.5 + heights[70][x - 1] - heights[70][x + 1], 0.5 + heights[69][x] - heights[71][x]);
  }
  expect(Math.max(...expected)).toBeGreaterThan(0.54);
  expect(largestDifference(actual, expected)).toBeLessThan(1.5 / 255);
});

test.each([
  ['moved and turned', (mesh) => mesh.translateX(0.3).rotateZ(1)],
  ['stretched', (mesh) => mesh.rotateZ(0.4).scale.set(2, 0.7, 1)],
  ['mirrored', (mesh) => mesh.scale.set(-0.8, 1.9, 1)],
  ['under a stretched parent', (mesh) => mesh.parent.scale.set(0.8, 2, 1)],
  ['oblong', (mesh) => mesh.geometry.scale(2.4, 0.8, 1)],
  ['with glTF uvs', (mesh) => Object.assign(mesh.material, { flipV: true })],
  ['an oblong box', (mesh) => Object.assign(mesh, { geometry: new THREE.BoxGeometry(3, 1.5, 6) })],
])('a hit makes a round ring under the pointer on a mesh that is %s', (_, change) => {
  const { view, mesh, surface } = pond({ radius: 5 }, slopes(16));
  view.render();
  change(mesh);
  surface.drop(click(view, 0.25, -0.125));
  surface.time = 0.15;
  const { x, y, roundness } = ring(view.shoot());
  expect(Math.hypot(x - 80, y - 56)).toBeLessThan(0.75);
  expect(roundness).toBeGreaterThan(0.96);
});

test('the same second at 30, 60 and 165 frames a second gives the same water', () => {
  const pictures = [30, 60, 165].map((rate) => {
    const { view, surface } = pond({ rain: 10, resolution: 48 }, slopes(8));
    for (let frame = 0; frame <= rate; frame++) {
      surface.time = frame / rate;
      surface.update(view.renderer);
    }
    return view.shoot();
  });
  expect(ring(pictures[0]).x).toBeGreaterThan(0);
  for (const { bytes } of pictures) expect(largestDifference(bytes, pictures[0].bytes)).toBeLessThanOrEqual(1);
});

test('after 500 drops on one spot the water returns to level, and then draws nothing', () => {
  const { view, surface } = pond({ resolution: 32 }, slopes(16));
  const level = view.shoot().bytes;
  for (let i = 0; i < 500; i++) surface.drop(CENTRE);
  surface.time = 0.1;
  expect(largestDifference(view.shoot().bytes, level)).toBeGreaterThan(100);
  surface.time = 15;
  expect(largestDifference(view.shoot().bytes, level)).toBe(0);
  expect(surface.isMoving).toBe(false);
  surface.time = 16;
  view.render();
  expect(view.renderer.info.render.calls).toBe(1);
});

test("the normal map tilts three.js's own materials down the slope", () => {
  const { view, mesh, surface } = pond({}, new THREE.MeshNormalMaterial());
  mesh.material.normalMap = surface.normalMap;
  surface.drop(CENTRE);
  surface.time = 1 / 60;
  const { at } = view.shoot();
  const heights = model(0, surface.options);
  for (const [x, y] of [
    [66, 64],
    [63, 56],
  ]) {
    const downhill = new THREE.Vector3(heights[y][x - 1] - heights[y][x + 1], heights[y - 1][x] - heights[y + 1][x], 0);
    const normal = downhill
      .divideScalar(0.16 + downhill.length())
      .setZ(1)
      .normalize();
    expect(normal.z).toBeLessThan(0.95);
    expect(largestDifference(at(x, y), normal.multiplyScalar(0.5).addScalar(0.5).toArray())).toBeLessThan(0.01);
  }
  expect(largestDifference(at(5, 5), [0.5, 0.5, 1])).toBeLessThan(0.01);
});

test('a drop after a pause in rendering starts from its beginning', async () => {
  const now = vi.spyOn(performance, 'now');
  const [fixed, running] = [pond({}, slopes(4)), pond({}, slopes(4))];
  running.surface.time = undefined;
  const at = async (seconds, act) => {
    await Promise.resolve();
    now.mockReturnValue(seconds * 1000);
    return act();
  };
  await at(1, running.view.render);
  await at(9, () => running.surface.drop(CENTRE));
  fixed.view.render();
  fixed.surface.drop(CENTRE);
  fixed.surface.time = 0.125;
  const { bytes } = await at(9.125, running.view.shoot);
  expect(ring(fixed.view.shoot()).x).toBeCloseTo(64, 0);
  expect(largestDifference(bytes, fixed.view.read().bytes)).toBe(0);
});

test('the water is level after a lost context, and ripples again', async () => {
  const { view, surface } = pond({}, slopes(16));
  const level = view.shoot().bytes;
  await loseAndRestore(view);
  expect(largestDifference(view.shoot().bytes, level)).toBe(0);
  surface.drop(CENTRE);
  surface.time = 0.2;
  expect(ring(view.shoot()).x).toBeCloseTo(64, 0);
});

test("the mesh's own onBeforeRender keeps running, and dispose puts the mesh back as it was", () => {
  const view = wide(8);
  const mesh = view.quad(slopes());
  const own = vi.fn();
  mesh.onBeforeRender = own;
  const surface = new RippleSurface(mesh);
  view.render();
  expect(own).toHaveBeenCalledOnce();
  surface.dispose();
  expect(mesh.onBeforeRender).toBe(own);
  expect(mesh.material.get('_WaveTex')).toBeUndefined();
});

test('wrong arguments are named', () => {
  const surface = new RippleSurface(null);
  expect(() => new RippleSurface({ rain: 1 })).toThrow('"mesh" must be a Mesh or null');
  expect(() => surface.set({ damping: 2 })).toThrow('"damping" must be a number from 0.005 to 0.2');
  expect(() => surface.drop(undefined)).toThrow('"at" must be a raycast hit or a uv');
  expect(() => surface.drop({ object: new THREE.Mesh() })).toThrow('the hit has no uv');
  expect(() => surface.drop(CENTRE, { radius: -1 })).toThrow('"radius" must be');
  expect(surface.isMoving).toBe(false);
});

test('a hit on uvs that the water does not cover is pointed out once', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  const pond = new THREE.Mesh(new THREE.ShapeGeometry(new THREE.Shape().absarc(0, 0, 3, 0, 2 * Math.PI)));
  const surface = new RippleSurface(pond);
  const ray = new THREE.Raycaster(new THREE.Vector3(-2, 1, 1));
  for (let i = 0; i < 2; i++) surface.drop(ray.intersectObject(pond)[0]);
  expect(warn.mock.calls).toEqual([[expect.stringContaining('uv (-2.00, 1.00)')]]);
  warn.mockRestore();
});
