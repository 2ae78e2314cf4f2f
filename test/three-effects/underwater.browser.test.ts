import * as THREE from 'three';
import { mergeGeometries } from 'three/addons/utils/BufferGeometryUtils.js';
import { describe, expect, test } from 'vitest';
import { Pool, SeaMaterial } from '../../src/three/index.ts';
import { dataTexture, flat, gamma, material, pass, ROUTES } from '../three/rig.ts';
import { expectColor } from './tools.ts';
import { encoded, FLAT, level, linear, mean, overhead, PLAIN } from './water.ts';

/** Looks toward −Z from a depth. */
function diving(options, depth, { fov = 10, ...setup } = {}) {
  const setting = overhead(options, { size: 65, ...setup });
  setting.view.camera = new THREE.PerspectiveCamera(fov, 1, 0.1, 200).translateY(-depth);
  return { ...setting, middle: () => setting.view.shoot().at(32, 32) };
}

/** White, lit through half its depth and seen through three fifths of its distance. */
const whiteAt = (depth, distance) =>
  Array(3).fill(encoded(Math.exp((-2.6 * (depth / 2 + 0.6 * distance)) / PLAIN.clarity)));

test.each([
  ...ROUTES,
  ['a logarithmic depth buffer', { logarithmicDepthBuffer: true }, (view) => view.render],
  ['a reversed depth buffer', { reversedDepthBuffer: true }, (view) => view.render],
])("things fade with distance by Beer and Lambert's law, on %s", (_, parameters, route) => {
  const { view } = diving({}, 3, { parameters });
  const wall = view.quad(flat(1, 1, 1), 0, -3, 0);
  const render = route(view);
  for (const distance of [1, 4, 8, 16]) {
    wall.position.z = -distance - 0.1;
    render();
    expectColor(view.read().at(32, 32), whiteAt(3, distance));
  }
});

test('a transparent thing fades by its own distance, not by that of what is behind it', () => {
  const { view, middle } = diving({}, 3);
  view.quad(flat(1, 1, 1, { transparent: true, depthWrite: false }), 0, -3, -2.1);
  view.quad(flat(1, 0, 0), 0, -3, -50);
  expectColor(middle(), whiteAt(3, 2));
});

test("Snell's window ends 48.6° from straight up, and beyond it the surface mirrors the bed", () => {
  const { view, floor } = diving({ clarity: 10000, mirror: true }, 3, { fov: 13 });
  view.scene.background = gamma(1, 0, 0);
  floor(flat(0, 1, 0), -6);
  view.camera.rotation.x = THREE.MathUtils.degToRad(90 - 48);
  const { at } = view.shoot();
  // Each row is a fifth of a degree.
  const edge = Array.from({ length: 65 }, (_, row) => row).find((row) => at(32, row)[0] > 0.3);
  expect(Math.abs(48 + (32 - edge) / 5 - 48.6)).toBeLessThan(0.5);
  expectColor(at(32, 10), [0, 1, 0], 3);
  expect(at(32, 60)[0]).toBe(1);
});

test('no sky leaks through the surface where it is seen edge on', () => {
  const { view } = diving({ waveHeight: 0.5, detail: 1, clarity: 10000 }, 0.6, { fov: 20 });
  view.scene.background = gamma(1, 0, 0);
  expect(Math.max(...view.shoot().bytes.filter((_, i) => i % 4 === 0 && i < 4 * 65 * 45))).toBe(0);
});

test('things in the air are seen through the window', () => {
  const { view, floor, middle } = diving({ clarity: 10000 }, 3);
  view.camera.rotation.x = Math.PI / 2;
  floor(flat(0, 0.5, 0, { side: THREE.DoubleSide }), 2, 2);
  // Radiance grows by the square of the index, and 2% is reflected.
  expectColor(middle(), [0, encoded(linear(0.5) * 1.333 ** 2 * 0.98), 0], 3);
});

test.each([0, 1.3, 2.9])('the waterline splits the lens where the waves cross it, at %f s', (time) => {
  const { view, sea } = diving({ waveHeight: 1, waveLength: 9, clarity: 0.01, reflection: 0 }, 0, { fov: 80 });
  const { camera } = view;
  Object.assign(camera, { near: 0.5 }).updateProjectionMatrix();
  sea.time = time;
  camera.position.y = sea.heightAt(0, -0.5);
  // In the air everything is white with fog, and in the water everything is black.
  view.scene.background = gamma(1, 1, 1);
  view.scene.environment = dataTexture([[0, 0, 0, 255]], 1, 1, { mapping: THREE.EquirectangularReflectionMapping });
  view.scene.fog = new THREE.Fog(0xffffff, 0, 0.01);
  const { at } = view.shoot();
  for (let column = 0; column < 65; column += 4) {
    const half = 0.5 * Math.tan(THREE.MathUtils.degToRad(40));
    const line = 32 + ((sea.heightAt(((column - 32) / 32.5) * half, -0.5) - camera.position.y) / half) * 32.5;
    const rows = Array.from({ length: 65 }, (_, row) => at(column, row)[0] > 0.9);
    const first = rows.indexOf(true);
    expect(Math.abs(first - line)).toBeLessThan(1.6);
    expect(rows.slice(first)).not.toContain(false);
  }
});

test.each([
  ['a basic material', () => flat(0.5, 0.5, 0.5)],
  ['a Unity material', () => material(pass('float4(0.5, 0.5, 0.5, 1)'))],
])('caustics fall on %s, and keep its mean brightness', (_, make) => {
  const { view, sea, floor, pixels } = diving({ detail: 1.5, clarity: 10000, caustics: 1 }, 1, { fov: 100 });
  view.camera.rotation.x = -Math.PI / 2;
  view.add(new THREE.DirectionalLight(0xffffff, 9), 0, 9, 0);
  floor(make(), -4);
  const light = () => pixels().map(({ color }) => linear(color[1]) / linear(0.5));
  const lit = light();
  expect(Math.max(...lit)).toBeGreaterThan(1.5);
  expect(mean(lit)).toBeCloseTo(1, 1);
  sea.set({ detail: 0 });
  expect(Math.max(...light())).toBeCloseTo(1, 1);
});

test('shafts of light hang in open water, and only in sunlight', () => {
  const { view, sea } = diving({ detail: 2, caustics: 1, shallowColor: '#fff', deepColor: '#444' }, 3, { fov: 60 });
  const sun = view.add(new THREE.DirectionalLight(0xffffff, 9), 0, 9, 0);
  const streaks = () => {
    const [lit, plain] = [1, 0].map((caustics) => sea.set({ caustics }) && view.shoot());
    const row = Array.from({ length: 65 }, (_, column) => lit.at(column, 28)[1] - plain.at(column, 28)[1]);
    return Math.max(...row) - Math.min(...row);
  };
  expect(streaks()).toBeGreaterThan(0.015);
  sun.intensity = 0;
  expect(streaks()).toBe(0);
});

test('from above, nothing is spent on it', () => {
  const { view, sea } = diving({}, -3);
  const cost = (underwater) => {
    sea.set({ underwater });
    view.render();
    return [view.renderer.info.render.calls, view.renderer.info.memory.textures, view.renderer.info.programs.length];
  };
  cost(false);
  expect(cost(false)).toEqual(cost(true));
});

test('a camera inside a dry hull is not under water', () => {
  const { view, sea, middle } = diving({ clarity: 0.01 }, 1);
  const hull = view.add(new THREE.Mesh(new THREE.BoxGeometry(4, 4, 4), flat(1, 0, 0, { side: THREE.BackSide })));
  expectColor(middle(), [0, 0, 0]);
  sea.keepDry(hull);
  expectColor(middle(), [1, 0, 0]);
});

test('a pool is entered only within its outline, whichever way the camera looks', () => {
  const water = new Pool(level(new THREE.CircleGeometry(2)), PLAIN);
  const { view, floor, middle } = diving({}, 1, { water });
  floor(flat(1, 1, 1), -2.1);
  view.camera.rotation.x = -Math.PI / 2;
  expectColor(middle(), whiteAt(2.1, 1));
  view.camera.position.set(1.7, -1, 1.7);
  expectColor(middle(), [1, 1, 1]);
});

describe.each([
  ['a Pool', (geometry) => new Pool(geometry, { ...PLAIN, clarity: 0.01, resolution: 16 })],
  ['a SeaMaterial', (geometry) => new THREE.Mesh(geometry, new SeaMaterial({ ...FLAT, clarity: 0.01 }))],
])('%s ends at its floor', (_, make) => {
  const slab = (y, width = 8, length = width) => level(new THREE.PlaneGeometry(width, length)).translate(0, y, 0);

  test.each([
    ['in it', [slab(-2)], 1.5, true],
    ['just beneath it', [slab(-2)], 2.3, false],
    ['beneath its shallow end', [slab(0).rotateX(-0.5).translate(0, -2.5, 0)], 1.5, false],
    ['in a room of the same mesh', [mergeGeometries([slab(-2), slab(-5, 20)])], 3, false],
    ['under an arch of the same mesh', [mergeGeometries([slab(-1, 8, 2).translate(0, 0, 3), slab(-4)])], 2, true],
    ['a little way under water that has none', [], 2, true],
    ['far under water that has none', [], 20, false],
  ])('for a camera %s', (_, floors, depth, isWet) => {
    const { view, middle } = diving({}, depth, { water: make(slab(0)) });
    view.camera.position.z = 3;
    view.camera.rotation.y = Math.PI / 2;
    for (const geometry of floors) view.add(new THREE.Mesh(geometry, flat(0, 0, 0)));
    view.quad(flat(1, 0, 0), -0.5, -depth, 3, 0.2).rotateY(Math.PI / 2);
    expectColor(middle(), [isWet ? 0 : 1, 0, 0]);
  });
});
