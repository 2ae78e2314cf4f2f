import * as THREE from 'three';
import { expect, test, vi } from 'vitest';
import { Pool, RippleSurface, Sea } from '../../src/three/index.ts';
import { flat } from '../three/rig.ts';
import { FLAT, level, linear, mean, overhead, PLAIN, texelsOf } from './water.ts';

function sunlit(options) {
  const water = new Pool(level(new THREE.PlaneGeometry(8, 8)), {
    ...PLAIN,
    caustics: 1,
    refraction: 0,
    clarity: 10000,
    ...options,
  });
  const setting = overhead({}, { water, size: 192 });
  setting.view.add(new THREE.DirectionalLight(0xffffff, 30), 0, 9, 0);
  setting.floor(flat(0.4, 0.4, 0.4), -2, 10);
  const light = () => setting.pixels().map(({ x, z, color }) => ({ x, z, light: linear(color[1]) / linear(0.4) }));
  return { ...setting, pool: water, light };
}

test('still water throws no caustics, and a drop throws bright rings that hold as much light', () => {
  const { view, pool, light } = sunlit();
  for (const pixel of light()) expect(pixel.light).toBeCloseTo(1, 1.3);
  pool.drop(new THREE.Vector3(1, 0, -1));
  pool.time += 1.5;
  const floor = light();
  const bright = floor.filter((pixel) => pixel.light > 1.4).map(({ x, z }) => Math.hypot(x - 1, z + 1));
  expect(bright.length).toBeGreaterThan(100);
  // Waves of nine cells travel at √(gλ / 2π).
  const gone = 1.5 * Math.sqrt((9.81 * 9 * (8 / 224)) / (2 * Math.PI));
  expect(Math.max(...bright.map((radius) => Math.abs(radius - gone)))).toBeLessThan(0.55);
  expect(mean(floor.filter(({ x, z }) => Math.hypot(x - 1, z + 1) < 2).map((pixel) => pixel.light))).toBeCloseTo(
    1,
    1.3,
  );
  const texels = texelsOf(view.renderer, pool.material.view.values._CausticTex);
  expect(mean(texels.filter((_, i) => i % 4 === 0))).toBeCloseTo(1, 2);
});

test('a ripple lifts the surface to where heightAt says', () => {
  const { view, sea: pool, pixels } = overhead({}, { water: new Pool(undefined, PLAIN) });
  view.scene.fog = new THREE.Fog(0xffffff, 19.5, 20.5);
  view.render();
  pool.drop(new THREE.Vector3(1, 0, 0), { radius: 2.5, strength: 0.4 });
  pool.time += 0.3;
  const misses = pixels().map(({ x, z, color }) => Math.sin(Math.asin(1 - 2 * color[0]) / 3) - pool.heightAt(x, z));
  expect(pool.heightAt(1, 0)).toBeLessThan(-0.1);
  expect(Math.max(...misses.map(Math.abs))).toBeLessThan(0.025);
});

function batch(geometry, drawn) {
  const mesh = new THREE.BatchedMesh(2, 1000, 5000, drawn);
  const id = mesh.addGeometry(geometry);
  for (let i = 0; i < 2; i++) mesh.addInstance(id);
  return mesh;
}

test.each([
  ['a mesh', (...parts) => new THREE.Mesh(...parts)],
  ['an instance', (...parts) => new THREE.InstancedMesh(...parts, 2)],
  ['an instance in a batch', batch],
])('%s that moves in it makes ripples, and one that moves over it does not', (_, make) => {
  const { view, pool } = sunlit({ resolution: 64, caustics: 0 });
  const mesh = view.add(make(new THREE.SphereGeometry(0.4), flat(1, 0, 0)));
  // The other instance stays far away, so that the whole mesh is larger than the pool.
  mesh.setMatrixAt?.(0, new THREE.Matrix4().makeTranslation(-20, 0, 0));
  const ball = (mesh.setMatrixAt ? new THREE.Object3D() : mesh).translateY(1);
  const move = () => {
    for (let frame = 0; frame < 3; frame++) {
      ball.position.x += 0.1;
      ball.updateMatrix();
      mesh.setMatrixAt?.(1, ball.matrix);
      if (mesh.instanceMatrix) mesh.instanceMatrix.needsUpdate = true;
      pool.time += 0.05;
      view.render();
    }
    return pool.isMoving;
  };
  view.renderer.setSize(8, 8);
  expect(move()).toBe(false);
  ball.position.y = 0;
  expect(move()).toBe(true);
  expect(pool.heightAt(ball.position.x + 0.2, 0)).toBeGreaterThan(0.005);
});

test('a float comes to rest, though its bobbing makes ripples too', () => {
  const { view, pool } = sunlit({ resolution: 64, caustics: 0 });
  view.renderer.setSize(4, 4);
  pool.float(view.add(new THREE.Mesh(new THREE.SphereGeometry(0.5), flat(1, 0, 0)), 1));
  pool.drop(new THREE.Vector3(), { radius: 1.5 });
  for (let frame = 0; frame < 240 && pool.isMoving; frame++) {
    pool.time += 1 / 6;
    view.render();
  }
  expect(pool.isMoving).toBe(false);
});

test("it takes a RippleSurface's drops", () => {
  const { view, pool } = sunlit();
  const surface = Object.assign(new RippleSurface(pool), { time: 0 });
  view.render();
  surface.drop(new THREE.Raycaster(new THREE.Vector3(2, 4, 1), new THREE.Vector3(0, -1, 0)).intersectObject(pool)[0]);
  surface.time = 0.02;
  view.render();
  expect(pool.heightAt(2, 1)).toBeLessThan(-0.02);
});

test('a geometry that stands on edge gets a warning', () => {
  const warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
  overhead({}, { water: new Pool(new THREE.PlaneGeometry(4, 4)) }).view.render();
  expect(warn.mock.calls).toEqual([[expect.stringContaining('no face that looks up')]]);
});

test.each([
  ['a Pool', () => new Pool(undefined, { ...PLAIN, resolution: 16 })],
  ['a Sea', () => new Sea(FLAT)],
])('%s moves its floats in a scene that does not update its matrices', (_, make) => {
  const { view, sea: water } = overhead({}, { water: make(), size: 4 });
  const box = view.add(new THREE.Mesh(new THREE.BoxGeometry(), flat(1, 0, 0)), 0, 3, 0);
  view.scene.updateMatrixWorld();
  view.scene.matrixWorldAutoUpdate = false;
  water.float(box, { draft: 0.25 });
  view.render();
  expect(box.position.y).toBeCloseTo(0.25);
});
