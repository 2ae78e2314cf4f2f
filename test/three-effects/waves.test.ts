import fc from 'fast-check';
import * as THREE from 'three';
import { expect, test } from 'vitest';
import { oceanEffect } from '../../src/effects/ocean/ocean.ts';
import { createWaves, sampleWaves } from '../../src/effects/ocean/waves.ts';
import { resolveOptions } from '../../src/runtime/options.ts';
import { Sea } from '../../src/three/index.ts';

const between = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((value) => value / 1000);
const swells = fc.record({
  waveHeight: between(0, 6),
  waveLength: between(4, 80),
  heading: between(-3, 3),
  choppiness: between(0, 3),
});
const still = (options) => Object.assign(new Sea(options), { time: 2 });

test("the height above the place where Gerstner's formula takes some water is that water's height", () => {
  const holds = (swell, x, z, time) => {
    const set = createWaves(swell);
    const moved = [x, 0, z];
    for (const [kx, kz, amplitude, rate] of set.waves) {
      const phase = kx * x + kz * z - 2 * Math.PI * rate * (time + 37);
      const sideways = (set.pinch * amplitude * Math.cos(phase)) / Math.hypot(kx, kz);
      moved[0] += sideways * kx;
      moved[1] += amplitude * Math.sin(phase);
      moved[2] += sideways * kz;
    }
    const point = {};
    sampleWaves(set, moved[0], moved[2], time, point);
    expect(point.height).toBeCloseTo(moved[1], 3);
  };
  fc.assert(fc.property(swells, between(-500, 500), between(-500, 500), between(0, 1000), holds), {
    seed: 1,
    numRuns: 3000,
  });
});

test('waveHeight is four standard deviations of the surface', () => {
  const sea = still({ waveHeight: 2, choppiness: 0 });
  const squares = Array.from(
    { length: 10000 },
    (_, i) => sea.heightAt((i % 100) * 3.7, Math.floor(i / 100) * 4.3) ** 2,
  );
  expect(4 * Math.sqrt(squares.reduce((a, b) => a + b) / squares.length)).toBeCloseTo(2, 1);
});

test.each([
  [0, [1, 0]],
  [Math.PI / 2, [0, -1]],
])('with a heading of %f the waves travel along %j', (heading, [x, z]) => {
  const [before, after] = [still({ heading }), Object.assign(still({ heading }), { time: 2.01 })];
  // Water rises where it slopes down in the direction of travel.
  const flow = new THREE.Vector3();
  for (let i = 0; i < 4000; i++) {
    const place = [(i % 64) * 3.7, (i >> 6) * 4.3];
    flow.addScaledVector(before.normalAt(...place).setY(0), after.heightAt(...place) - before.heightAt(...place));
  }
  expect(flow.normalize().dot(new THREE.Vector3(x, 0, z))).toBeGreaterThan(0.98);
});

test('normalAt is square to the surface that heightAt describes', () => {
  const sea = still({ waveHeight: 2, choppiness: 3 });
  const holds = (x, z, angle) => {
    const [dx, dz] = [1e-4 * Math.cos(angle), 1e-4 * Math.sin(angle)];
    const along = new THREE.Vector3(2 * dx, sea.heightAt(x + dx, z + dz) - sea.heightAt(x - dx, z - dz), 2 * dz);
    expect(along.normalize().dot(sea.normalAt(x, z))).toBeCloseTo(0, 2);
  };
  fc.assert(fc.property(between(-99, 99), between(-99, 99), between(0, 6), holds), { seed: 2 });
});

test.each([0, 1.5])('a ray stops at the first water on its way, with waves of height %f', (waveHeight) => {
  const sea = still({ waveHeight });
  new THREE.Group().translateY(3).add(sea);
  const holds = (x, z, fall) => {
    const raycaster = new THREE.Raycaster(new THREE.Vector3(x, 6, z), new THREE.Vector3(1, -fall, 0.3).normalize());
    const [{ point, distance }] = raycaster.intersectObject(sea);
    expect(point.y).toBeCloseTo(sea.heightAt(point.x, point.z), 4);
    for (let share = 0.01; share < 0.98; share += 0.01) {
      const before = raycaster.ray.at(distance * share, new THREE.Vector3());
      expect(before.y).toBeGreaterThan(sea.heightAt(before.x, before.z) - 0.01);
    }
    raycaster.far = distance * 0.99;
    expect(raycaster.intersectObject(sea)).toEqual([]);
  };
  fc.assert(fc.property(between(-99, 99), between(-99, 99), between(0.02, 9), holds), { seed: 3, numRuns: 40 });
  for (const rise of [0, 1]) {
    const away = new THREE.Raycaster(new THREE.Vector3(0, 6, 0), new THREE.Vector3(1, rise, 0).normalize());
    expect(away.intersectObject(sea)).toEqual([]);
  }
});

test("the shader's own defaults, which a Unity user sees, are the options' defaults", () => {
  const uniforms = oceanEffect.uniforms(resolveOptions('Sea', oceanEffect.options), 1, 1);
  for (const [name, value] of Object.entries(uniforms)) {
    const declared = oceanEffect.shader.properties.find((property) => property.name === name).default;
    expect([declared].flat(), name).toEqual([value].flat().map((number) => expect.closeTo(number, 2)));
  }
});
