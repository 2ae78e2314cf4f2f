import { afterAll, expect, test } from 'vitest';
import { launchBrowser } from '../../scripts/playwright.ts';
import { PATIENT, play, Visit } from '../playground/support.ts';

const server = await play();
const browser = await launchBrowser();
afterAll(() => Promise.all([browser.close(), server.stop()]));

test('the island opens on still water under reduced motion, takes a new colour, dives, steers and ripples', async () => {
  const visit = await Visit.open(browser, `${server.url}#/island`, { viewport: { width: 320, height: 400 } });
  await visit.shows('Island');
  const shoot = async () => (await visit.picture()).data;
  const calm = await shoot();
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
  await expect.poll(corner, PATIENT).toBe('red');

  // Under water even the top of the picture has the water's colour, and the boat moves on a sea that stands still.
  await visit.field('View').selectOption('Dive');
  const top = async () => {
    const { data, width } = await visit.picture();
    const columns = Array.from({ length: width }, (_, column) => 4 * (4 * width + column));
    return columns.filter((at) => data[at] > 2 * data[at + 2]).length > 0.8 * width ? 'red' : 'sky';
  };
  await expect.poll(top, PATIENT).toBe('red');
  await visit.field('View').selectOption('Boat');
  await expect.poll(top, PATIENT).toBe('sky');
  const moored = await shoot();
  await canvas.focus();
  await visit.page.keyboard.down('ArrowLeft');
  await expect.poll(async () => moored.equals(await shoot()), PATIENT).toBe(false);
  await visit.page.keyboard.up('ArrowLeft');

  // Rings keep frames coming, which is slow without a GPU, so they are last.
  const turned = await shoot();
  const { width, height } = await canvas.boundingBox();
  await canvas.click({ position: { x: 0.5 * width, y: 0.85 * height } });
  await expect.poll(async () => turned.equals(await shoot()), PATIENT).toBe(false);
  expect(visit.faults).toEqual([]);
}, 400_000);
