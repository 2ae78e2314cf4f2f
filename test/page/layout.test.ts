import { describe, expect, test } from 'vitest';
import { difference, shoot, usePages } from './harness.ts';
import { LAYOUTS } from './layouts.ts';

describe.each([1, 2])('at a device pixel ratio of %i', (deviceScaleFactor) => {
  // An emulated ratio alone still snaps boxes to CSS pixels, which no real screen does.
  const site = usePages([`--force-device-scale-factor=${deviceScaleFactor}`], ['--hide-scrollbars']);

  test.each(Object.entries(LAYOUTS))('%s', async (_, html) => {
    const page = await site.open(html, { deviceScaleFactor });
    const markup = () => page.evaluate(() => document.documentElement.outerHTML);
    await page.evaluate(() => {
      const scroller = document.querySelector('[data-scroll]');
      scroller?.scrollTo(Number(scroller.dataset.scroll), 37);
    });
    const [original, originalMarkup] = [await shoot(page), await markup()];

    await page.evaluate(() => {
      takeClock();
      window.water = lab.ripples(it, { refraction: 0, highlights: 0, caustics: 0 });
      return water.ready;
    });
    // Calm water is not merely like the page: nothing has been added to it.
    expect(await markup()).toBe(originalMarkup);

    // With its optics turned off, moving water shows our own drawing of the whole picture.
    await page.evaluate(async () => {
      water.drop(70, 60);
      play(0.1);
      await nextFrames();
      play(0);
    });
    expect(await page.locator('canvas[aria-hidden]').count()).toBe(1);
    const copy = await shoot(page);
    // Edges are filtered a little differently. A picture that is one pixel off differs nearly everywhere.
    expect(difference(original, copy, 8).count).toBeLessThan(800 * deviceScaleFactor);
    expect(difference(original, copy, 48).count).toBeLessThan(100 * deviceScaleFactor);

    await page.evaluate(() => {
      water.set({ highlights: 4, caustics: 4 });
      play(0);
    });
    expect(difference(copy, await shoot(page), 8).count).toBeGreaterThan(40);

    await page.evaluate(() => water.destroy());
    // The browser's own filtering varies by a level from one painting to the next.
    expect(difference(original, await shoot(page), 2).count).toBe(0);
    expect(await markup()).toBe(originalMarkup);
    expect(await page.evaluate(() => [document.getAnimations().length, ...spy.errors])).toEqual([0]);
  });
});
