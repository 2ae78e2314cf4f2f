// `mask` and `horizon`. Expected values come from the geometry of `cover` and of a pinhole camera.
import { describe, expect, test } from 'vitest';
import { difference, pixelAt, shoot, usePages } from './harness.ts';

const site = usePages();

const PAGE = '<style>body{margin:0}#it{display:block}</style>';
const LOWER_HALF = [
  [0, 0],
  [1, 0],
  [1, 0.5],
  [0, 0.5],
];
const STRONG = {
  ripples: { rain: 200, refraction: 4 },
  waves: { amplitude: 0.1 },
  emitters: { amplitude: 0.05, emitters: [{ x: 0.5, y: 0.1, frequency: 1, strength: 4 }] },
  distort: { amplitude: 0.2 },
};

async function run(html, name, options, script = 'play(0.5, 4)', viewport = undefined) {
  const page = await site.open(PAGE + html, viewport && { viewport });
  const original = await shoot(page);
  await page.evaluate(
    ([name, options]) => {
      takeClock();
      window.water = lab[name](it, { adaptive: false, ...options });
      return water.ready;
    },
    [name, options],
  );
  await page.evaluate(script);
  return { page, original, picture: await shoot(page) };
}

const topOf = ({ y, height }) => y - height / 2;

// The photo is 800×500: red above its middle, and with no red below. Covering 300×120 from its top, it is 187.5 high.
const SHORES = {
  'an image': '<img id="it" src="/shore.png" style="width:300px;height:120px;object-fit:cover;object-position:top">',
  'a background': '<div id="it" style="width:300px;height:120px;background:url(/shore.png) top/cover"></div>',
};
const SHORE_ROW = 187.5 / 2;

describe.each(Object.keys(STRONG))('%s', (name) => {
  test.each([
    ['a polygon on an image', SHORES['an image'], { mask: LOWER_HALF }],
    ['a picture on a background', SHORES['a background'], { mask: '/lower-half.png' }],
    ['a horizon', SHORES['an image'], { horizon: 0.5 }],
  ])('moves only the water, and fetches no colour from the land, with %s', async (_, html, area) => {
    const { original, picture } = await run(html, name, { ...STRONG[name], ...area, highlights: 0 });
    const change = difference(original, picture, 12);
    expect(change.count).toBeGreaterThan(200);
    expect(topOf(change)).toBeGreaterThanOrEqual(Math.floor(SHORE_ROW));
    const reds = Array.from({ length: 300 * 24 }, (_, at) => pixelAt(picture, at % 300, 96 + Math.floor(at / 300))[0]);
    expect(Math.max(...reds)).toBeLessThan(12);
  });
});

test('the mask stays on the lake when the element changes its shape', async () => {
  const { page } = await run(SHORES['a background'], 'waves', {
    mask: LOWER_HALF,
    ringAmplitude: 0.1,
    center: [0.5, 0.5],
  });
  await page.evaluate(async () => {
    it.style.cssText += 'width:100px;height:220px';
    for (let frame = 0; frame < 4; frame++) await nextFrames(2).then(() => play(0));
  });
  const picture = await shoot(page);
  await page.evaluate('water.destroy()');
  const top = topOf(difference(await shoot(page), picture, 12));
  expect(top).toBeGreaterThanOrEqual(109);
  expect(top).toBeLessThan(116);
});

test('rings come back from the shore, and do not cross a strip of land', async () => {
  const html = '<div id="it" style="width:300px;height:200px;background:#777"></div>';
  // Two pools, joined only by a line of no width.
  const pools = [
    [0, 0],
    [0.5, 0],
    [0.5, 1],
    [0, 1],
    [0, 0],
    [0.6, 0],
    [1, 0],
    [1, 1],
    [0.6, 1],
    [0.6, 0],
  ];
  const script = 'water.drop(120, 100, { radius: 8 }); play(0.7, 10)';
  const open = await run(html, 'ripples', { caustics: 4 }, script);
  const closed = await run(html, 'ripples', { caustics: 4, mask: pools }, script);
  const rightEdge = ({ original, picture }) =>
    difference(original, picture).x + difference(original, picture).width / 2;
  expect(rightEdge(open)).toBeGreaterThan(200);
  expect(rightEdge(closed)).toBeLessThanOrEqual(151);
  // The wave has gone 85 px. Its echo comes from the drop's mirror image at 180, so it is now near 95.
  const stir = ({ picture }) =>
    Math.max(...Array.from({ length: 30 }, (_, x) => Math.abs(pixelAt(picture, 82 + x, 100)[0] - 119)));
  expect(stir(closed)).toBeGreaterThan(stir(open) + 10);
});

// With a focal length of 0.6 of the photo's 800 px, a ring d pixels below the horizon is d / 480 as tall as it is wide,
// and its width is in proportion to d.
test('rings are ellipses that shrink toward the horizon, under the pointer', async () => {
  const html = '<div id="it" style="width:800px;height:500px;background:#777"></div>';
  const widths = [];
  for (const row of [420, 260]) {
    const { page, original } = await run(html, 'ripples', { horizon: 0.8, caustics: 4, radius: 10 }, '0', {
      width: 800,
      height: 500,
    });
    await page.mouse.click(400, row);
    await page.evaluate('nextFrames().then(() => play(0))');
    const ring = difference(original, await shoot(page), 3);
    const depth = row - 100;
    expect(Math.abs(ring.x - 400)).toBeLessThan(3);
    expect(Math.abs(ring.y - row)).toBeLessThan(7);
    expect(Math.abs(ring.height / ring.width - depth / 480)).toBeLessThan(0.07);
    widths.push(ring.width / depth);
  }
  expect(widths[1] / widths[0]).toBeCloseTo(1, 0.7);
});

test('far waves fade out instead of shimmering', async () => {
  const html = '<div id="it" style="width:300px;height:200px;background:#777"></div>';
  const options = { horizon: 1, frequency: 12, amplitude: 0.01, ringAmplitude: 0, highlights: 4 };
  const { original, picture } = await run(html, 'waves', options);
  // The longest waves are 0.1 of the height apart at the bottom, and so three pixels apart at about row 77.
  expect(topOf(difference(original, picture, 2))).toBeGreaterThan(60);
  expect(topOf(difference(original, picture, 2))).toBeLessThan(110);
});

test('a mask that cannot be read is named, and the page keeps what it showed', async () => {
  const page = await site.open(PAGE + SHORES['an image']);
  const original = await shoot(page);
  const message = await page.evaluate('lab.waves(it, { mask: "/lost.png" }).ready.catch(({ message }) => message)');
  expect(message).toMatch(/cannot read \/lost\.png/);
  expect(difference(original, await shoot(page)).count).toBe(0);

  await page.evaluate(`window.water = lab.waves(it, { mask: ${JSON.stringify(LOWER_HALF)}, speed: 0 }); water.ready`);
  const masked = await shoot(page);
  await page.evaluate('lab.ripples(it, { mask: "/lost.png" }).ready.catch(() => {})');
  await page.evaluate('water.set({ mask: "/gone.png" })');
  await expect
    .poll(() => page.evaluate('spy.errors'), { timeout: 20_000 })
    .toEqual([expect.stringContaining('gone.png')]);
  expect(difference(masked, await shoot(page)).count).toBe(0);
});
