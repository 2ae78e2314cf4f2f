import { describe, expect, test } from 'vitest';
import { EFFECTS } from '../../src/effects/catalog.ts';
import { createFilm } from '../../src/webgl/offline.ts';

const [WIDTH, HEIGHT] = [240, 120];

function picture(colorAt, width = WIDTH, height = HEIGHT) {
  const context = new OffscreenCanvas(width, height).getContext('2d');
  const image = context.createImageData(width, height);
  for (let i = 0; i < width * height; i++) image.data.set([...colorAt(i % width, Math.floor(i / width)), 255], i * 4);
  context.putImageData(image, 0, 0);
  return context.canvas;
}

/** Red is x and green is y, so a frame shows where each of its pixels was taken from. */
const RULER = picture((x, y) => [x, y, 128]);
const DETAIL = picture((x, y) => [127 + 120 * Math.sin(x / 2), 127 + 120 * Math.sin(y / 3), x]);
const GREY = picture(() => [128, 128, 128]);

async function frames(name, source, times, settings = {}) {
  const film = await createFilm(name, source, { width: WIDTH, height: HEIGHT, ...settings });
  const result = times.map((time) => {
    film.draw(time);
    return film.pixels();
  });
  film.dispose();
  return result;
}

const at = (frame, x, y, channel = 0) => frame[(y * WIDTH + x) * 4 + channel];
const shiftAt = (frame, x, y) => [at(frame, x, y) - x, at(frame, x, y, 1) - y];
const meanGap = (a, b) => a.reduce((sum, value, i) => sum + Math.abs(value - b[i]), 0) / a.length;

const LIVELY = { ripples: { rain: 20 }, sprite: { columns: 3, rows: 2 } };

describe.each(Object.keys(EFFECTS))('%s', (name) => {
  const settings = { options: LIVELY[name] };

  test('gives the same frame from any start', async () => {
    const inTurn = await frames(name, DETAIL, [0, 0.2, 0.41, 0.6, 0.2], settings);
    const [alone] = await frames(name, DETAIL, [0.6], settings);
    expect(meanGap(alone, inTurn[3])).toBe(0);
    expect(meanGap(inTurn[1], inTurn[4])).toBe(0);
    expect(meanGap(inTurn[1], inTurn[3]) > 1).toBe(name !== 'lit');
  });

  test('explains every option', () => {
    expect(Object.keys(EFFECTS[name].help)).toEqual(Object.keys(EFFECTS[name].effect.options));
  });
});

test.each(['waves', 'emitters', 'distort', 'sea'])(
  '%s is as smooth after a day, and has no jump where time wraps',
  async (name) => {
    const tick = 1 / 240;
    const [early, earlyNext, late, lateNext, before, after] = await frames(name, DETAIL, [
      9,
      9 + tick,
      87_009,
      87_009 + tick,
      1000 - tick / 2,
      1000 + tick / 2,
    ]);
    expect(meanGap(late, early)).toBeLessThan(0.01);
    expect(meanGap(lateNext, earlyNext)).toBeLessThan(0.01);
    expect(meanGap(before, after)).toBeLessThan(meanGap(early, earlyNext) * 2);
  },
);

test.each([
  ['waves', { amplitude: 0.03, ringAmplitude: 0.03, highlights: 0 }],
  ['emitters', { amplitude: 0.05, highlights: 0 }],
  ['distort', { amplitude: 0.1 }],
])('%s moves the picture about without sliding or shrinking it', async (name, options) => {
  const all = await frames(
    name,
    RULER,
    Array.from({ length: 60 }, (_, i) => i * 2.31),
    { options },
  );
  for (const [x, y] of [
    [40, 30],
    [200, 90],
    [100, 60],
  ]) {
    const shifts = all.map((frame) => shiftAt(frame, x, y));
    expect(Math.max(...shifts.flat())).toBeGreaterThanOrEqual(2);
    for (const axis of [0, 1])
      expect(Math.abs(shifts.reduce((sum, shift) => sum + shift[axis], 0) / 60)).toBeLessThan(0.8);
  }
});

test.each([
  ['waves', { amplitude: 0, ringAmplitude: 0.1, ringFrequency: 3, center: [0.25, 0.6], highlights: 0 }],
  ['emitters', { emitters: [{ x: 0.25, y: 0.6, frequency: 3 }], amplitude: 0.05, highlights: 0 }],
])('%s makes round rings about the chosen point', async (name, options) => {
  const [frame] = await frames(name, RULER, [0.3], { options });
  const outward = [];
  for (let distance = 4; distance < 36; distance += 3) {
    outward.push(shiftAt(frame, 60 + distance, 48)[0]);
    const others = [
      -shiftAt(frame, 59 - distance, 48)[0],
      shiftAt(frame, 60, 48 + distance)[1],
      -shiftAt(frame, 60, 47 - distance)[1],
    ];
    for (const other of others) expect(Math.abs(other - outward.at(-1))).toBeLessThanOrEqual(1);
  }
  expect(Math.max(...outward) - Math.min(...outward)).toBeGreaterThan(4);
});

test('no ring radius, or no emitter, leaves the picture alone', async () => {
  const [original] = await frames('ripples', DETAIL, [0]);
  expect(meanGap(original, DETAIL.getContext('2d').getImageData(0, 0, WIDTH, HEIGHT).data)).toBe(0);
  expect(
    meanGap(original, (await frames('waves', DETAIL, [1], { options: { amplitude: 0, ringRadius: 0 } }))[0]),
  ).toBeLessThan(0.01);
  expect(meanGap(original, (await frames('emitters', DETAIL, [1], { options: { emitters: [] } }))[0])).toBeLessThan(
    0.01,
  );
});

test('emitters as colour tint the picture without moving it', async () => {
  const [frame] = await frames(
    'emitters',
    picture(() => [0, 0, 0]),
    [1],
    { options: { mode: 'color', color: '#f00' } },
  );
  expect([0, 1].map((channel) => frame.some((value, i) => i % 4 === channel && value > 100))).toEqual([true, false]);
});

test("distort moves the picture by a user's map", async () => {
  const map = picture(() => [255, 128, 0], 2, 2);
  const [frame] = await frames('distort', RULER, [0], { options: { map, amplitude: 0.1 } });
  expect(shiftAt(frame, 100, 60)).toEqual([HEIGHT * 0.1, 0]);
});

test("the sea goes from its shallow to its deep colour by the foam map's red, and foam whitens it", async () => {
  const plain = { shallowColor: '#00c000', deepColor: '#000080', choppiness: 0, highlights: 0, foam: 0, clarity: 0 };
  const colorOf = async (mapColor, options) => {
    const [frame] = await frames('sea', undefined, [1], {
      options: { ...plain, ...options, foamMap: picture(() => mapColor, 2, 2) },
    });
    return [...frame.subarray(4000, 4004)];
  };
  expect(await colorOf([0, 255, 255])).toEqual([0, 192, 0, 255]);
  expect(await colorOf([255, 255, 255])).toEqual([0, 0, 128, 255]);
  expect(Math.min(...(await colorOf([255, 255, 255], { foam: 1 })))).toBeGreaterThan(200);
});

test("lit follows Lambert's law, with the normal map's tilt", async () => {
  const options = { light: [0.5, 0.5], height: 0.5, color: '#fff', ambient: 0.1, specular: 0 };
  const normalMap = picture(() => [204, 128, 230], 2, 2);
  const [flat] = await frames('lit', GREY, [0], { options: { ...options, bumpiness: 0 } });
  const [tilted] = await frames('lit', GREY, [0], { options: { ...options, normalMap } });
  for (const x of [30, 120, 150]) {
    const [right, out] = [(120 - x - 0.5) / HEIGHT, 0.5];
    const distance = Math.hypot(right, out);
    expect(Math.abs(at(flat, x, 60) - 128 * (0.1 + out / distance))).toBeLessThan(1.5);
    expect(Math.abs(at(tilted, x, 60) - 128 * (0.1 + (0.6 * right + 0.8 * out) / distance))).toBeLessThan(1.5);
  }
});

test('a timed drop lands at its uv, and not before its time', async () => {
  const [before, after] = await frames('ripples', GREY, [0.49, 0.5], { drops: [{ u: 0.25, v: 0.75, time: 0.5 }] });
  expect(before.every((value, i) => i % 4 === 3 || value === 128)).toBe(true);
  expect(at(after, 60, 30)).toBeGreaterThan(140);
  expect(at(after, 60, 90)).toBe(128);
});

test('a video is read again for each frame', async () => {
  const feed = document.createElement('canvas').getContext('2d');
  const video = Object.assign(document.createElement('video'), { muted: true, srcObject: feed.canvas.captureStream() });
  const painting = setInterval(() => feed.fillRect(0, 0, 300, 150), 20);
  await video.play();
  const film = await createFilm('distort', video, { width: 8, height: 8 });
  feed.fillStyle = 'white';
  const brightness = () => {
    film.draw(0);
    return film.pixels()[0];
  };
  await expect.poll(brightness, { timeout: 20_000 }).toBeGreaterThan(240);
  clearInterval(painting);
  film.dispose();
});
