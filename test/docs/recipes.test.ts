// Each recipe's code, taken from its page, must show what the recipe promises. Next.js has its turn in install.check.ts.
import type { Browser, Page } from 'playwright-core';
import { PNG } from 'pngjs';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { launchTestBrowser } from '../../scripts/playwright.ts';
import { Sandbox } from '../cli/support.ts';
import { difference, pixelAt } from '../page/harness.ts';
import { PICTURES } from '../page/pictures.ts';
import { buildRecipes } from './recipe-site.ts';
import { openPage } from './site.ts';

const [WIDTH, HEIGHT] = [180, 120];
const PATIENT = { timeout: 60_000 };
const box = new Sandbox();
let browser: Browser;
let page: Page;
let complaints: string[];

beforeAll(async () => {
  const photo = PICTURES['/photo.png'];
  const bumps = (u, v) => [0.5 + 0.3 * Math.sin(2 * Math.PI * u), 0.5 + 0.3 * Math.sin(2 * Math.PI * v), 1];
  const normals = PNG.sync.write(box.paint('bumps.png', 16, 16, bumps));
  const pictures = { pool: photo, lake: photo, lanes: photo, normals };
  [browser] = await Promise.all([launchTestBrowser(), buildRecipes(box, pictures)]);
});
afterEach(async () => {
  await page.close();
  expect(complaints).toEqual([]);
});
afterAll(async () => {
  await browser?.close();
  box.remove();
});

async function open(name) {
  ({ page, complaints } = await openPage(browser, box, name, { width: WIDTH, height: HEIGHT }));
}

const shoot = async () => PNG.sync.read(await page.screenshot());

/** Plays some frames, and gives the picture after them. */
async function after(frames) {
  for (let frame = 0; frame < frames; frame++) await page.clock.fastForward(50);
  return shoot();
}

/** Plays until the page's picture moves by itself. */
async function untilMoving() {
  await expect.poll(async () => (await after(1)) && page.locator('canvas').count(), PATIENT).toBe(1);
  await expect.poll(async () => difference(await after(1), await after(2), 8).count, PATIENT).toBeGreaterThan(200);
}

/** Plays until the picture differs from `calm` around a point, and nowhere else. */
async function expectRings(calm, x, y) {
  await expect.poll(async () => difference(calm, await after(1), 8).count, PATIENT).toBeGreaterThan(100);
  const rings = difference(calm, await shoot(), 8);
  expect(Math.hypot(rings.x - x, rings.y - y)).toBeLessThan(8);
}

function countPixels({ data }, isWanted) {
  let count = 0;
  for (let at = 0; at < data.length; at += 4) if (isWanted(data[at], data[at + 1], data[at + 2])) count++;
  return count;
}

const isRed = (red, green, blue) => red > 120 && red > 1.6 * green && red > 1.6 * blue;
const isBlue = (red, _, blue) => blue > red + 40;

test('a hero has rain, under a link that still works', async () => {
  await open('hero');
  await untilMoving();
  const { x, y, width, height } = await page.getByRole('link').boundingBox();
  await page.mouse.click(x + width / 2, y + height / 2);
  await page.waitForURL(/#book$/);
});

test('the lake moves, and nothing above its shore does', async () => {
  await open('lake');
  const still = await shoot();
  await untilMoving();
  const moved = difference(still, await shoot(), 8);
  expect(moved.width).toBeGreaterThan(0.8 * WIDTH);
  expect(moved.y - moved.height / 2).toBeGreaterThanOrEqual((1 - 0.35) * HEIGHT - 1);
});

test('the React page sways, with its title on top', async () => {
  await open('react');
  await untilMoving();
  const { x, y } = await page.locator('header > h1').boundingBox();
  expect(pixelAt(await shoot(), Math.round(x + 2), Math.round(y + 2))).toEqual([0x06, 0x20, 0x4d]);
});

test('attributes alone turn an empty section into a sea', async () => {
  await open('script-tag');
  await untilMoving();
  expect(countPixels(await shoot(), isBlue)).toBeGreaterThan(0.7 * WIDTH * HEIGHT);
});

test("a click on a Cover block's tint reaches its photo", async () => {
  await open('wordpress');
  const calm = await after(1);
  await page.mouse.click(110, 60);
  await expectRings(calm, 110, 60);
});

test.each(['jquery-ripples', 'without-jquery'])('%s lets a drop fall in the middle', async (name) => {
  await open(name);
  await expectRings(await shoot(), WIDTH / 2, HEIGHT / 2);
});

test('the boat shows its red sail, on a blue sea that moves', async () => {
  await open('boat');
  const [first, next] = [await after(1), await after(1)];
  expect(countPixels(next, isRed)).toBeGreaterThan(60);
  expect(isBlue(...pixelAt(next, 20, HEIGHT - 10))).toBe(true);
  expect(difference(first, next, 8).count).toBeGreaterThan(1000);
});

test('the buoys float on a sea that moves', async () => {
  await open('fiber');
  await expect.poll(async () => countPixels(await after(1), isRed), PATIENT).toBeGreaterThan(60);
  const moved = difference(await after(1), await after(1), 8);
  expect(moved.width).toBeGreaterThan(0.9 * WIDTH);
  // The sky above the horizon is still.
  expect(moved.y - moved.height / 2).toBeGreaterThan(0.2 * HEIGHT);
});

test("the Unity material is deep water around sand, and its texture's waves drift", async () => {
  await open('unity');
  await page.locator('canvas').waitFor();
  const first = await after(1);
  await page.clock.fastForward(3000);
  const picture = await shoot();
  expect(difference(first, picture, 8).count).toBeGreaterThan(1000);
  expect(isBlue(...pixelAt(picture, 5, 5))).toBe(true);
  expect(countPixels(picture, (red, _, blue) => red > blue + 30)).toBeGreaterThan(500);
});
