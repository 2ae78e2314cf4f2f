import { afterAll, expect, test } from 'vitest';
import { launchTestBrowser } from '../../scripts/playwright.ts';
import { play, Visit } from './support.ts';

const server = await play();
const browser = await launchTestBrowser();
afterAll(() => Promise.all([browser.close(), server.stop()]));

test('the island opens on still water under reduced motion, takes a new colour, dives, steers and ripples', async () => {
  // A phone gets the low quality, and few pixels suit a software GPU.
  const phone = { viewport: { width: 320, height: 400 }, deviceScaleFactor: 0.5, hasTouch: true, isMobile: true };
  const context = await browser.newContext({ ...phone, reducedMotion: 'reduce' });
  // Each frame takes a second without a GPU, so the test asks for them one by one.
  const { clock } = context;
  await clock.install({ time: 0 });
  const visit = await Visit.open(context, `${server.url}#/island`);
  await visit.shows('Island');
  await clock.pauseAt(3_600_000);
  const nextFrame = () => clock.fastForward(200);
  const shoot = async () => (await visit.picture()).data;
  const calm = await shoot();
  await nextFrame();
  expect(calm.equals(await shoot())).toBe(true);

  // The bottom left corner is deep water.
  const corner = async () => {
    const { data, width, height } = await visit.picture();
    const at = 4 * ((height - 4) * width + 4);
    return data[at] > data[at + 2] ? 'red' : 'blue';
  };
  expect(await corner()).toBe('blue');
  const canvas = visit.page.locator('canvas');

  for (const name of ['Deep color', 'Shallow color']) await visit.field(name).fill('#ff0000');
  await nextFrame();
  expect(await corner()).toBe('red');

  // Under water even the top of the picture has the water's colour, and the boat moves on a sea that stands still.
  await visit.field('View').selectOption('Dive');
  const top = async () => {
    const { data, width } = await visit.picture();
    const columns = Array.from({ length: width }, (_, column) => 4 * (4 * width + column));
    return columns.filter((at) => data[at] > 2 * data[at + 2]).length > 0.8 * width ? 'red' : 'sky';
  };
  await nextFrame();
  expect(await top()).toBe('red');
  await visit.field('View').selectOption('Boat');
  await nextFrame();
  expect(await top()).toBe('sky');
  const moored = await shoot();
  await canvas.focus();
  await visit.page.keyboard.down('ArrowLeft');
  await nextFrame();
  expect(moored.equals(await shoot())).toBe(false);
  await visit.page.keyboard.up('ArrowLeft');

  await nextFrame();
  const turned = await shoot();
  const { width, height } = await canvas.boundingBox();
  await canvas.click({ position: { x: 0.5 * width, y: 0.85 * height } });
  await nextFrame();
  expect(turned.equals(await shoot())).toBe(false);
  expect(visit.faults).toEqual([]);
});
