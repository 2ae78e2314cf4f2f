import fc from 'fast-check';
import * as THREE from 'three';
import { describe, expect, test } from 'vitest';
import { JONSWAP_AREA, jonswap, seaSpectrum, spreading } from '../../src/effects/water/spectrum.ts';
import { SurfacePoint, Swell } from '../../src/effects/water/swell.ts';
import { Sea } from '../../src/three/index.ts';

const GRAVITY = 9.81;
const between = (min, max) => fc.integer({ min: min * 1000, max: max * 1000 }).map((value) => value / 1000);
const still = (options, time = 2) => Object.assign(new Sea(options), { time });
const range = (count, each) => Array.from({ length: count }, (_, i) => each(i));
const sum = (values) => values.reduce((a, b) => a + b, 0);
const integral = (f, from, to) =>
  sum(range(4000, (i) => f(from + ((i + 0.5) * (to - from)) / 4000))) * ((to - from) / 4000);
const deviation = (sea, x = 0) =>
  Math.sqrt(sum(range(4096, (i) => sea.heightAt(x + (i % 64) * 3.9, (i >> 6) * 4.1) ** 2)) / 4096);

describe('the spectrum', () => {
  test("is JONSWAP: 3.3 times Pierson and Moskowitz's at its peak, with the area that it is divided by", () => {
    expect(jonswap(1)).toBeCloseTo(3.3 * Math.exp(-1.25));
    expect(jonswap(4) / jonswap(8)).toBeCloseTo(2 ** 5, 0);
    expect(integral(jonswap, 0.3, 12)).toBeCloseTo(JONSWAP_AREA, 3);
  });

  test.each([0.6, 1, 1.5, 5])('spreads all of the energy at %f times the peak frequency', (frequency) => {
    expect(integral((angle) => spreading(frequency, angle), -Math.PI, Math.PI)).toBeCloseTo(1, 3);
  });

  test("has JONSWAP's share of its energy below each frequency in the waves that move the mesh", () => {
    for (const frequency of [0.9, 1, 1.2, 1.6]) {
      const below = seaSpectrum().swell.filter((wave) => wave.rate < frequency);
      const expected = integral(jonswap, 0.3, frequency) / JONSWAP_AREA;
      expect(Math.abs(sum(below.map((wave) => wave.variance)) - expected)).toBeLessThan(0.04);
    }
  });

  test.each([0.6, 2])('makes a waveHeight of %f four standard deviations of the surface', (waveHeight) => {
    expect((4 * deviation(still({ waveHeight, choppiness: 0 }))) / waveHeight).toBeCloseTo(1, 1);
  });

  test('has the mean period of the eight waves of the first release, so waveLength sets the same pace', () => {
    const shares = [1, 0.77, 0.59, 0.43, 0.33, 0.257, 0.191, 0.149];
    const energies = [1, 0.8, 0.62, 0.5, 0.3, 0.25, 0.2, 0.13].map((amplitude) => amplitude ** 2);
    const formerRate = sum(energies.map((energy, i) => energy / Math.sqrt(shares[i]))) / sum(energies);
    expect(sum(seaSpectrum().swell.map(({ rate, variance }) => rate * variance)) / formerRate).toBeCloseTo(1, 1);
  });

  test('obeys the dispersion of deep water, on which the surface falls by g times its squeeze', () => {
    // For each wave, acceleration is −ω² times height and curvature is −k² times it. With ω² = gk, the mean square of
    // acceleration is g² times that of slope.
    const seas = [-0.01, 0, 0.01].map((step) => still({ waveLength: 30, choppiness: 0 }, 5 + step));
    const samples = range(4096, (i) => {
      const place = [(i % 64) * 6.7, (i >> 6) * 6.3];
      const [before, now, after] = seas.map((sea) => sea.heightAt(...place));
      const normal = seas[1].normalAt(...place);
      return [((before - 2 * now + after) / 1e-4) ** 2, 1 / normal.y ** 2 - 1];
    });
    const ratio = Math.sqrt(sum(samples.map(([a]) => a)) / sum(samples.map(([, slope]) => slope)));
    expect(ratio / GRAVITY).toBeCloseTo(1, 1);
  });

  test('rises and falls most at the period of a wave of waveLength', () => {
    const sea = still({ waveLength: 40, choppiness: 0 });
    const series = range(6, (place) =>
      range(240, (i) => Object.assign(sea, { time: i / 2 }).heightAt(place * 91, place * 37)),
    );
    const power = (period) =>
      sum(
        series.flatMap((heights) =>
          [Math.cos, Math.sin].map((wave) => sum(heights.map((y, i) => y * wave((Math.PI * i) / period))) ** 2),
        ),
      );
    const periods = range(60, (i) => 2 + i / 10);
    const peak = periods.reduce((best, period) => (power(period) > power(best) ? period : best));
    expect(peak / Math.sqrt((2 * Math.PI * 40) / GRAVITY)).toBeCloseTo(1, 0.8);
  });
});

test.each([
  [0, [1, 0]],
  [Math.PI / 2, [0, -1]],
])('with a heading of %f the waves travel along %j', (heading, [x, z]) => {
  const [before, after] = [still({ heading }), still({ heading }, 2.01)];
  // Water rises where it slopes down in the direction of travel.
  const flow = new THREE.Vector3();
  for (let i = 0; i < 4000; i++) {
    const place = [(i % 64) * 3.7, (i >> 6) * 4.3];
    flow.addScaledVector(before.normalAt(...place).setY(0), after.heightAt(...place) - before.heightAt(...place));
  }
  expect(flow.normalize().dot(new THREE.Vector3(x, 0, z))).toBeGreaterThan(0.98);
});

test("the height above the place where the waves take some water is that water's height", () => {
  const states = fc.record({
    waveHeight: between(0, 6),
    waveLength: between(4, 80),
    heading: between(-3, 3),
    choppiness: between(0, 3),
  });
  const holds = (state, x, z, periods) => {
    const swell = new Swell().set(state);
    const moved = [x, 0, z];
    for (const [i, { rate, phase }] of seaSpectrum().swell.entries()) {
      const [kx, kz, amplitude] = [swell.alongX[i], swell.alongZ[i], swell.amplitudes[i]];
      const angle = kx * x + kz * z + 2 * Math.PI * (phase - rate * periods);
      const sideways = (-swell.pinch * amplitude * Math.sin(angle)) / Math.hypot(kx, kz);
      moved[0] += sideways * kx;
      moved[1] += amplitude * Math.cos(angle);
      moved[2] += sideways * kz;
    }
    const point = new SurfacePoint();
    swell.above(moved[0], moved[2], periods, point);
    expect(Math.abs(point.height - moved[1])).toBeLessThan(0.002 * state.waveHeight + 1e-9);
  };
  fc.assert(fc.property(states, between(-500, 500), between(-500, 500), between(0, 1000), holds), {
    seed: 1,
    numRuns: 1000,
  });
});

test('normalAt is square to the surface that heightAt describes', () => {
  const sea = still({ waveHeight: 1 });
  const holds = (x, z, angle) => {
    const [dx, dz] = [0.01 * Math.cos(angle), 0.01 * Math.sin(angle)];
    const along = new THREE.Vector3(2 * dx, sea.heightAt(x + dx, z + dz) - sea.heightAt(x - dx, z - dz), 2 * dz);
    expect(Math.abs(along.normalize().dot(sea.normalAt(x, z)))).toBeLessThan(0.01);
  };
  fc.assert(fc.property(between(-99, 99), between(-99, 99), between(0, 6), holds), { seed: 2 });
});

test('sample gives the heights, and velocities that keep the water on the surface', () => {
  const options = { waveHeight: 1, flow: [1, -0.5] };
  const [sea, later] = [still(options).translateY(3), still(options, 2.002).translateY(3)];
  const places = range(60, (i) => (i * 7.3) % 41);
  const [heights, velocities] = [new Float64Array(20), new Float64Array(60)];
  sea.sample(places, heights, velocities);
  for (let i = 0; i < 20; i++) {
    const [[x, , z], [vx, vy, vz]] = [places.slice(3 * i), velocities.slice(3 * i)];
    expect(heights[i]).toBe(sea.heightAt(x, z));
    expect((later.heightAt(x + vx * 0.002, z + vz * 0.002) - heights[i]) / 0.002).toBeCloseTo(vy, 1);
  }
  expect(Math.max(...velocities.filter((_, i) => i % 3 === 1))).toBeGreaterThan(0.3);
  expect(() => sea.sample([1, 2], heights)).toThrow('"positions" must be an array with x, y and z');
  expect(() => sea.sample(places, new Float32Array(3))).toThrow('"heights" must be an array of 20');
});

describe('in the shallows', () => {
  function overFloor(depth, floor = new THREE.PlaneGeometry(600, 600).rotateX(-Math.PI / 2)) {
    const sea = still({ choppiness: 0 });
    new THREE.Scene().add(sea, new THREE.Mesh(floor).translateY(-depth));
    return deviation(sea) / deviation(still({ choppiness: 0 }));
  }

  test("waves calm about as Kitaigorodskii's factor says", () => {
    for (const depth of [1.5, 3, 12]) {
      // The mean wavenumber is about 1.3 times the peak's. On shallow water, k tanh kd stays the same.
      const deep = (1.3 * 2 * Math.PI * depth) / 18;
      const kd = range(50, () => 0).reduce((guess) => (guess + deep / Math.tanh(guess)) / 2, deep);
      const factor = Math.tanh(kd) ** 2 / (1 + (2 * kd) / Math.sinh(2 * kd));
      expect(Math.abs(overFloor(depth) - Math.sqrt(factor))).toBeLessThan(0.1);
    }
    expect(overFloor(0.1)).toBeLessThan(0.3);
  });

  test('a ship is not ground', () => {
    expect(overFloor(0, new THREE.BoxGeometry(600, 2, 600))).toBe(1);
  });
});

test.each([0, 1.5])('a ray stops at the first water on its way, with waves of height %f', (waveHeight) => {
  const sea = still({ waveHeight });
  new THREE.Group().translateY(3).add(sea);
  const holds = (x, z, fall, side) => {
    const raycaster = new THREE.Raycaster(
      new THREE.Vector3(x, 3 + 3 * side, z),
      new THREE.Vector3(1, -fall * side, 0.3).normalize(),
    );
    const [{ point, distance }] = raycaster.intersectObject(sea);
    expect(point.y).toBeCloseTo(sea.heightAt(point.x, point.z), 3);
    for (let share = 0.01; share < 0.98; share += 0.02) {
      const before = raycaster.ray.at(distance * share, new THREE.Vector3());
      expect(side * (before.y - sea.heightAt(before.x, before.z))).toBeGreaterThan(-0.02);
    }
    raycaster.far = distance * 0.99;
    expect(raycaster.intersectObject(sea)).toEqual([]);
  };
  const rays = [between(-99, 99), between(-99, 99), between(0.02, 9), fc.constantFrom(1, -1)];
  fc.assert(fc.property(...rays, holds), { seed: 3, numRuns: 40 });
  for (const rise of [0, 1]) {
    const away = new THREE.Raycaster(new THREE.Vector3(0, 6, 0), new THREE.Vector3(1, rise, 0).normalize());
    expect(away.intersectObject(sea)).toEqual([]);
  }
});
