// Effects on top of one another, and `reflection`.
import { expect, test } from 'vitest';
import { countCanvases, difference, pixelAt, shoot, usePages } from './harness.ts';

const site = usePages();

const PHOTO = '<img id="it" src="/photo.png" style="display:block;width:240px;height:120px">';
const MIRROR = { amplitude: 0, speed: 0, fade: 0 };

const settle = (page) => page.evaluate('nextFrames().then(() => play(0))').then(() => shoot(page));

test('ripples stack on waves in one canvas, and each handle keeps to its own effect', async () => {
  const page = await site.open(PHOTO);
  const original = await shoot(page);
  await page.evaluate('takeClock(); window.swell = lab.waves(it, { speed: 0 }); swell.ready');
  const waves = await shoot(page);
  await page.evaluate('window.rings = lab.ripples(it, { stack: true }); rings.ready');
  expect(difference(waves, await settle(page)).count).toBe(0);

  await page.mouse.click(70, 70);
  const ring = difference(waves, await settle(page), 8);
  expect(Math.hypot(ring.x - 70, ring.y - 70)).toBeLessThan(4);
  expect(ring.width).toBeLessThan(80);
  expect(await countCanvases(page)).toBe(1);

  await page.evaluate('swell.destroy()');
  const alone = difference(original, await settle(page), 8);
  expect(alone.count).toBeGreaterThan(200);
  expect(alone.width).toBeLessThan(80);
  await page.evaluate('rings.destroy()');
  expect([difference(original, await shoot(page), 2).count, await countCanvases(page)]).toEqual([0, 0]);
});

test('an effect with no `stack` replaces the whole stack', async () => {
  const page = await site.open(PHOTO);
  const original = await shoot(page);
  await page.evaluate('window.old = [lab.waves(it), lab.distort(it, { stack: true })]; old[1].ready');
  await page.evaluate('lab.ripples(it).ready.then(() => old[0].set({ amplitude: 0.1 }))');
  expect(difference(original, await shoot(page), 2).count).toBe(0);
});

/** The water gives back nine tenths of the light, over `behind`. */
function expectMirrored(picture, original, [x, y], line, alpha, behind) {
  const source = pixelAt(original, x, 2 * line - 1 - y);
  const expected = source.map((channel, at) => channel * alpha + behind(channel, at) * (1 - alpha));
  expect(Math.max(...pixelAt(picture, x, y).map((channel, at) => Math.abs(channel - expected[at])))).toBeLessThan(7);
}

test('a reflection runs on beneath the element, over the page, and moves nothing', async () => {
  const page = await site.open(`${PHOTO}<p id="after" style="margin:80px 0 0;height:9px;background:red"></p>`);
  const original = await shoot(page);
  await page.evaluate((options) => lab.reflection(it, { ...options, extend: 0.5 }).ready, MIRROR);
  const picture = await shoot(page);
  for (const point of [
    [30, 135],
    [200, 160],
    [120, 185],
  ])
    expectMirrored(picture, original, point, 130, 0.9, () => 255);
  expect(difference(original, picture, 8)).toMatchObject({ x: 130, y: 160, width: 240, height: 60 });
});

test('a reflection inside the picture mirrors it at the waterline', async () => {
  const page = await site.open(PHOTO);
  const original = await shoot(page);
  await page.evaluate((options) => lab.reflection(it, { ...options, waterline: 0.25 }).ready, MIRROR);
  const picture = await shoot(page);
  for (const point of [
    [30, 104],
    [200, 125],
  ])
    expectMirrored(picture, original, point, 100, 0.9, (channel) => channel * 0.3);
  expect(difference(original, picture, 8)).toMatchObject({ y: 115, height: 30 });
});

test('a reflection keeps transparency and round corners, and fades to nothing', async () => {
  const logo = '<img id="it" src="/shape.svg" style="display:block;width:150px;height:100px;border-radius:0 0 0 100%">';
  const page = await site.open(`<body style="background:gold">${logo}`);
  await page.evaluate('lab.reflection(it, { amplitude: 0, speed: 0, extend: 1 }).ready');
  const picture = await shoot(page);
  const gold = [255, 215, 0];
  expect(
    [
      [150, 130],
      [150, 30],
      [40, 135],
      [40, 84],
      [70, 208],
    ].map((point) => pixelAt(picture, ...point)),
  ).toEqual(Array(5).fill(gold));
  expect(pixelAt(picture, 90, 145)[0]).toBeLessThan(170);
});

test('a click on the water beneath the element makes rings there, and one above it makes none', async () => {
  const page = await site.open(PHOTO);
  await page.evaluate((options) => {
    takeClock();
    return lab.reflection(it, { ...options, extend: 0.8 }).ready;
  }, MIRROR);
  const calm = await shoot(page);
  await page.mouse.click(100, 60);
  expect(difference(calm, await settle(page)).count).toBe(0);
  await page.mouse.click(130, 190);
  const ring = difference(calm, await settle(page), 6);
  expect(Math.hypot(ring.x - 130, ring.y - 190)).toBeLessThan(8);
  expect(await page.evaluate('play(8, 4)')).toBe(0);
  expect(difference(calm, await shoot(page)).count).toBe(0);
});
