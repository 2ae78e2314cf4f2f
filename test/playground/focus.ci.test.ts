import { expect, test } from 'vitest';
import { PATIENT, setUpPlayground } from './support.ts';

const { open } = await setUpPlayground();

test('the focus stays near a button that has gone, so a second Enter resets nothing', async () => {
  const visit = await open('#/effect/ripples');
  await visit.field('Rain value').fill('7');
  await visit.button('Add waves').press('Enter');
  await visit.shows('Ripples + waves');
  await visit.page.keyboard.press('Enter');
  expect(await visit.field('Rain value').inputValue()).toBe('7');
  await visit.shows('Ripples + waves + emitters');
});

test('the arrow keys move a horizon that has been clicked', async () => {
  const visit = await open('#/effect/waves');
  await visit.field('Horizon').check();
  const line = visit.field('Horizon line');
  await expect.poll(() => line.getAttribute('aria-valuenow'), PATIENT).toBe('0.5');
  const { x, y } = await line.boundingBox();
  await visit.page.mouse.click(x + 50, y);
  await visit.page.keyboard.press('ArrowUp');
  await visit.holds('Horizon height value', '0.51');
});
