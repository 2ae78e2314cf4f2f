import * as THREE from 'three';
import { expect, test } from 'vitest';
import { Pool } from '../../src/three/index.ts';

const level = (geometry) => geometry.rotateX(-Math.PI / 2);

function stage(geometry, options) {
  const pool = Object.assign(new Pool(geometry, { resolution: 96, damping: 0.01, ...options }), { time: 0 });
  const at = (time) => {
    pool.time = time;
    pool.updateMatrixWorld();
    return pool;
  };
  return { pool: at(0), at };
}

const largest = (count, each) => Math.max(...Array.from({ length: count }, (_, i) => Math.abs(each(i))));

test('a ring is round, and a round wall brings it back to the middle', () => {
  const { pool, at } = stage(level(new THREE.CircleGeometry(3, 64)));
  pool.drop(new THREE.Vector3(), { radius: 0.8 });
  at(1.5);
  const profile = (angle) =>
    Array.from({ length: 29 }, (_, i) => pool.heightAt(0.1 * i * Math.cos(angle), 0.1 * i * Math.sin(angle)));
  const [straight, slanted] = [profile(0), profile(Math.PI / 4)];
  expect(largest(29, (i) => straight[i] - slanted[i])).toBeLessThan(0.3 * largest(29, (i) => straight[i]));

  // Waves of nine cells travel at √(gλ / 2π).
  const echo = 6 / Math.sqrt((9.81 * 9 * (6 / 96)) / (2 * Math.PI));
  const inMiddle = (from) => largest(60, (i) => at(from + i / 60).heightAt(0, 0));
  const quiet = inMiddle(echo / 2);
  expect(inMiddle(echo - 0.5)).toBeGreaterThan(10 * quiet);
});

test('no ripple passes a wall between two basins of one outline', () => {
  const square = (x) =>
    new THREE.Shape(
      [
        [0, 0],
        [2, 0],
        [2, 2],
        [0, 2],
      ].map(([u, v]) => new THREE.Vector2(x + u, v)),
    );
  const { pool, at } = stage(level(new THREE.ShapeGeometry([square(0), square(2.2)])));
  pool.drop(new THREE.Vector3(1, 0, -1));
  expect(largest(90, (i) => at(i / 30).normalAt(1.9, -1).x)).toBeGreaterThan(0.02);
  expect(largest(90, (i) => at(3 + i / 30).normalAt(2.4, -1).x)).toBeLessThan(1e-5);
});

test('it takes its size and level from its mesh, and its ripples go with it', () => {
  const { pool, at } = stage(new THREE.PlaneGeometry(1, 1));
  pool.rotateX(-Math.PI / 2).scale.set(10, 4, 1);
  pool.position.set(20, 3, 0);
  expect(pool.heightAt(24, 0)).toBeCloseTo(3, 6);
  pool.drop(new THREE.Vector3(24, 3, 0));
  const dent = at(0.02).heightAt(24, 0);
  expect(dent).toBeLessThan(2.98);
  pool.rotateOnWorldAxis(THREE.Object3D.DEFAULT_UP, Math.PI / 2);
  expect(pool.heightAt(20, -4)).toBeCloseTo(dent, 6);
});

test('its finer mesh covers just its outline, and raycasts still find its uvs', () => {
  const { pool } = stage(level(new THREE.RingGeometry(1, 3, 7)));
  const { index, attributes } = pool.geometry;
  let area = 0;
  for (let i = 0; i < index.count; i += 3) {
    area += new THREE.Triangle()
      .setFromAttributeAndIndices(attributes.position, index.getX(i), index.getX(i + 1), index.getX(i + 2))
      .getArea();
  }
  expect(index.count).toBeGreaterThan(3000);
  expect(area).toBeCloseTo(3.5 * Math.sin((2 * Math.PI) / 7) * (9 - 1), 4);
  const [hit] = new THREE.Raycaster(new THREE.Vector3(1.5, 1, 0.01), new THREE.Vector3(0, -1, 0)).intersectObject(pool);
  expect(hit.uv.x).toBeCloseTo(0.75);
});

test('it is calm until something disturbs it, and then again', () => {
  const { pool, at } = stage(level(new THREE.PlaneGeometry(4, 4)), { damping: 0.6 });
  expect(at(1).isMoving).toBe(false);
  pool.drop(new THREE.Vector3());
  expect(at(2).isMoving).toBe(true);
  expect([at(15).isMoving, pool.heightAt(0, 0)]).toEqual([false, expect.closeTo(0, 9)]);
});
