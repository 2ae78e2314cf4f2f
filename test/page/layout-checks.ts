// Each layout is drawn by us and by the browser, and the two are compared.
import { expect, test } from 'vitest';
import { ENGINE, IS_CHROMIUM } from './browsers/index.ts';
import { countCanvases, difference, nearMisses, shoot, usePages } from './harness.ts';
import { DECLINED, EXCEPTIONS, LAYOUTS } from './layouts.ts';

const { declined = [], matched = [], subpixel = [], subpixelAtRatio2 = [] } = EXCEPTIONS[ENGINE] ?? {};
const pages = [...Object.entries(LAYOUTS), ...Object.entries(DECLINED).map(([name, [html]]) => [name, html])];
const isDeclined = ([name]) => (name in DECLINED ? !matched.includes(name) : declined.includes(name));

/** Engines repaint edges and controls a little differently from one time to the next. */
function expectUnchanged(before, after) {
  if (IS_CHROMIUM) expect(difference(before, after, 2).count).toBe(0);
  else expect(difference(before, after, 8).count).toBeLessThan(300);
}

const markupOf = (page) => page.evaluate(() => document.documentElement.outerHTML);

/** Every fifth layout is in `npm test`. They are listed by kind, so that takes some of each. */
export const isSampled = (index) => index % 5 === 0;

export function testMatchedLayouts(ratio, isIncluded = (_index) => true) {
  const site = usePages({ ratio, hasScrollBars: true });

  // The other engines are slow to drive, so at the second ratio they get only the pages with photos.
  const isWanted = ([, html]) => IS_CHROMIUM || ratio === 1 || /landscape|portrait/.test(html);
  const chosen = pages.filter((page, index) => isIncluded(index) && isWanted(page) && !isDeclined(page));
  test.each(chosen)('%s', async (name, html) => {
    const page = await site.open(html);
    await page.evaluate(() => {
      const scroller = document.querySelector('[data-scroll]');
      scroller?.scrollTo(Number(scroller.dataset.scroll), 37);
    });
    const [original, originalMarkup] = [await shoot(page), await markupOf(page)];

    // Waves of no height show our own drawing of the whole picture.
    await page.evaluate(() => {
      takeClock();
      return lab.waves(it, { amplitude: 0, ringAmplitude: 0 }).ready;
    });
    const copy = await shoot(page);
    expect(await page.evaluate(() => spy.warnings)).toEqual([]);
    expect(
      await page.evaluate(() => (it.shadowRoot ?? it.getRootNode()).querySelectorAll('canvas[aria-hidden]').length),
    ).toBe(1);
    // Edges are filtered a little differently. A picture that is one pixel off differs nearly everywhere.
    if (subpixel.includes(name) || (ratio === 2 && subpixelAtRatio2.includes(name))) {
      expect(nearMisses(original, copy, 8)).toBeLessThan(100 * ratio);
    } else {
      expect(difference(original, copy, 8).count).toBeLessThan(800 * ratio);
      expect(difference(original, copy, 48).count).toBeLessThan(100 * ratio);
    }

    // Calm water is not merely like the page: nothing has been added to it.
    await page.evaluate(() => {
      window.water = lab.ripples(it, { highlights: 4, caustics: 4 });
      return water.ready;
    });
    expect(await markupOf(page)).toBe(originalMarkup);
    await page.evaluate(async () => {
      water.drop(70, 60);
      play(0.1);
      await nextFrames();
      play(0);
    });
    expect(difference(copy, await shoot(page), 8).count).toBeGreaterThan(40);

    await page.evaluate(() => water.destroy());
    expectUnchanged(original, await shoot(page));
    expect(await markupOf(page)).toBe(originalMarkup);
    expect(await page.evaluate(() => [document.getAnimations().length, ...spy.errors])).toEqual([0]);
  });
}

export function testDeclinedLayouts() {
  const site = usePages();

  test.each(pages.filter(isDeclined))('%s', async (name, html) => {
    const reason = DECLINED[name]?.[1] ?? /left as it is/;
    const page = await site.open(html);
    const [original, originalMarkup] = [await shoot(page), await markupOf(page)];
    await page.evaluate(() => lab.waves(it).ready);
    await page.evaluate(async () => {
      dispatchEvent(new Event('resize'));
      document.head.append('');
      await new Promise((resolve) => setTimeout(resolve, 400));
    });
    expectUnchanged(original, await shoot(page));
    expect([await countCanvases(page), await markupOf(page)]).toEqual([0, originalMarkup]);
    expect(await page.evaluate(() => [...spy.warnings, ...spy.errors])).toEqual([expect.stringMatching(reason)]);
  });
}
