import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { createRippleField } from '../../src/effects/ripples/field.ts';
import { createDevice, destroyDevice } from '../../src/webgl/device.ts';
import { createGpu } from '../../src/webgl/gpu.ts';
import { createBackend, createWater } from '../../src/webgl/simulation.ts';

const [COLUMNS, ROWS] = [48, 32];
const OPTIONS = { speed: 1, damping: 0.03, radius: 8, strength: 1, rain: 0 };
const UNIT = 1 / 32768;

const device = createDevice();
afterAll(() => destroyDevice(device));

const clamp = (value) => Math.max(-1, Math.min(1, value));
const isInside = (x, y) => x > 0 && y > 0 && x < COLUMNS - 1 && y < ROWS - 1;
const grid = (valueAt) =>
  Array.from({ length: COLUMNS * ROWS }, (_, i) => valueAt(i % COLUMNS, Math.floor(i / COLUMNS), i));
const worstGap = (a, b) => Math.max(...a.map((value, i) => Math.abs(value - b[i])));

/** The rule: a quarter of the eight neighbours, less the previous height, clamped and damped. */
function stepOnCpu({ current, previous }, drops = []) {
  const splash = grid((x, y) => {
    const heights = drops.map(({ u, v, radius, strength }) => {
      const distance = Math.min(radius, Math.hypot(x + 0.5 - u * COLUMNS, y + 0.5 - v * ROWS));
      return strength * Math.cos((Math.PI / 2) * (distance / radius)) ** 2 * Math.cos((2 * Math.PI * distance) / 10);
    });
    const total = (sign) => clamp(heights.reduce((sum, height) => sum + Math.max(0, sign * height), 0));
    return total(1) - total(-1);
  });
  const around = (i) =>
    [-1, 1, -COLUMNS - 1, -COLUMNS, -COLUMNS + 1, COLUMNS - 1, COLUMNS, COLUMNS + 1].reduce(
      (sum, offset) => sum + current[i + offset],
      0,
    );
  return {
    current: grid((x, y, i) => (isInside(x, y) ? clamp(clamp(around(i) / 4 - previous[i]) * 0.97 + splash[i]) : 0)),
    previous: grid((x, y, i) => (isInside(x, y) ? clamp(current[i] + splash[i]) : 0)),
  };
}

function simulate() {
  const { gl } = device;
  const gpu = createGpu(device);
  const water = createWater(gpu, COLUMNS, ROWS);
  const backend = createBackend(gpu, water, OPTIONS.damping);
  const field = createRippleField();
  let steps = 0;
  function read(texture, type, pixels) {
    gl.bindFramebuffer(gl.FRAMEBUFFER, texture.framebuffer);
    gl.readPixels(0, 0, COLUMNS, ROWS, gl.RGBA, type, pixels);
    return pixels;
  }
  return {
    step(drops = []) {
      for (const { u, v, radius, strength } of drops) field.drop(u, v, radius, strength);
      field.advance(steps++ / 60, OPTIONS, backend);
      const bytes = new DataView(read(water._State, gl.UNSIGNED_BYTE, new Uint8Array(COLUMNS * ROWS * 4)).buffer);
      return {
        current: grid((_x, _y, i) => bytes.getInt16(i * 4) * UNIT),
        previous: grid((_x, _y, i) => bytes.getInt16(i * 4 + 2) * UNIT),
      };
    },
    waveChannel(channel) {
      backend.finish(1, 1);
      const packed = read(water._WaveTex, gl.UNSIGNED_INT_2_10_10_10_REV, new Uint32Array(COLUMNS * ROWS));
      return grid((_x, _y, i) => ((packed[i] >>> (channel * 10)) & 1023) / 1023);
    },
  };
}

const LEVEL = { current: grid(() => 0), previous: grid(() => 0) };
const between = (min, max) => fc.double({ min, max, noNaN: true });
const anyDrops = fc.array(
  fc.record({ u: between(-0.1, 1.1), v: between(-0.1, 1.1), radius: between(2, 12), strength: between(0, 1) }),
  { maxLength: 5 },
);

test('every step follows the rule, with drops anywhere', () => {
  fc.assert(
    fc.property(fc.array(anyDrops, { minLength: 1, maxLength: 4 }), (script) => {
      const water = simulate();
      let state = LEVEL;
      for (let step = 0; step < 24; step++) {
        const drops = step % 6 === 0 ? (script[step / 6] ?? []) : [];
        const expected = stepOnCpu(state, drops);
        state = water.step(drops);
        // Each drop is rounded to ten bits, and its corners to a fraction of a cell.
        const tolerance = 2 * UNIT + drops.length * 0.03;
        expect(worstGap(state.current, expected.current)).toBeLessThan(tolerance);
        expect(worstGap(state.previous, expected.previous)).toBeLessThan(tolerance);
      }
    }),
    { seed: 7, numRuns: 8 },
  );
});

test('rounding adds up to less than 0.3% over 220 steps', () => {
  const water = simulate();
  let model = water.step([{ u: 0.3, v: 0.6, radius: 8, strength: 1 }]);
  for (let step = 0; step < 220; step++) {
    model = stepOnCpu(model);
    expect(worstGap(water.step().current, model.current)).toBeLessThan(0.003);
  }
});

test('the wave texture holds half the central difference', () => {
  const water = simulate();
  const { current } = water.step([{ u: 0.4, v: 0.5, radius: 8, strength: 1 }]);
  for (const [channel, stride] of [1, COLUMNS].entries()) {
    const actual = water.waveChannel(channel);
    const expected = grid((x, y, i) =>
      isInside(x, y) ? 0.5 + (current[i - stride] - current[i + stride]) / 2 / 2 : 0.5,
    );
    expect(worstGap(actual, expected)).toBeLessThan(0.0011);
  }
});

test('2,000 drops in one step are all there', () => {
  const drops = Array.from({ length: 2000 }, (_, i) => ({
    u: (i % 50) / 50,
    v: i / 2000,
    radius: 2,
    strength: i === 1925 ? 1 : 0,
  }));
  expect(worstGap(simulate().step(drops).current, stepOnCpu(LEVEL, drops).current)).toBeLessThan(0.03);
});
