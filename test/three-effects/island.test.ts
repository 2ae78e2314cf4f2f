import { afterAll, expect, test } from 'vitest';
import { launchBrowser } from '../../scripts/playwright.ts';
import { PATIENT, play, Visit } from '../playground/support.ts';

const server = await play();
const browser = await launchBrowser();
afterAll(() => Promise.all([browser.close(), server.stop()]));

test('the island opens on still water under reduced motion, ripples at a click, and takes a new colour', async () => {
  const visit = await Visit.open(browser, `${server.url}#/island`, { viewport: { width: 360, height: 560 } });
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
  const { width, height } = await canvas.boundingBox();
  await canvas.click({ position: { x: 0.5 * width, y: 0.75 * height } });
  await expect.poll(async () => calm.equals(await shoot()), PATIENT).toBe(false);

  for (const name of ['Deep color', 'Shallow color']) await visit.field(name).fill('#ff0000');
  await expect.poll(corner, PATIENT).toBe('red');
  expect(visit.faults).toEqual([]);
});
