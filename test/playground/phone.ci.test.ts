import { expect, test } from 'vitest';
import { PATIENT, setUpPlayground } from './support.ts';

const { open } = await setUpPlayground();

const UPRIGHT = { viewport: { width: 320, height: 568 } };

test('the export dialog does not scroll sideways', async () => {
  const visit = await open('#/effect/waves', UPRIGHT);
  await visit.button('Export').click();
  await visit.page.getByRole('note').waitFor();
  expect(await visit.page.locator('dialog').evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(0);
});

test("the gallery's Play button stands out from the dark water", async () => {
  const visit = await open('', UPRIGHT);
  const { data } = await visit.picture('.hero > .icon');
  const greens = data.filter((_, at) => at % 4 === 1);
  expect(Math.max(...greens) - Math.min(...greens)).toBeGreaterThan(180);
});

test.each([
  ['#/editor', 'Scene'],
  ['#/effect/sprite', 'Sprite'],
])('on its side, %s has the chosen %s in sight', async (hash, name) => {
  const visit = await open(hash, { viewport: { width: 667, height: 375 } });
  const row = visit.page.locator('.stage-choice');
  const rightOf = async (part) => part.evaluate((element) => element.getBoundingClientRect().right);
  await expect.poll(async () => (await rightOf(row.getByText(name))) - (await rightOf(row)), PATIENT).toBeLessThan(1);
});
