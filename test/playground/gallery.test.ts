import { preview } from 'vite';
import { afterAll, afterEach, expect, test } from 'vitest';
import { launchTestBrowser } from '../../scripts/playwright.ts';
import { shaderOf } from '../cli/support.ts';
import { PATIENT, Visit } from './support.ts';

// Not our server: the built files, under a path of a plain static host.
const host = await preview({
  configFile: false,
  base: '/any/path/',
  build: { outDir: 'dist/playground' },
  preview: { host: '127.0.0.1', port: 0 },
});
const [url] = host.resolvedUrls.local;
const browser = await launchTestBrowser();
const PHONE = { viewport: { width: 360, height: 560 } };
let visit: Visit;

afterEach(async () => {
  await visit.page.context().close();
  expect(visit.faults).toEqual([]);
});
afterAll(() => Promise.all([browser.close(), host.close()]));

test('the front door opens on moving water, and a shader pasted there runs', async () => {
  visit = await Visit.open(browser, url, { ...PHONE, reducedMotion: 'no-preference' });
  await visit.page.locator('.hero canvas').waitFor({ state: 'attached' });
  const { data } = await visit.picture('.hero');
  await expect.poll(async () => data.equals((await visit.picture('.hero')).data), PATIENT).toBe(false);

  await visit.page.evaluate((text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', text);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, shaderOf('return float4(1, 0.2, 0, 1);'));
  await visit.shows('Test');
  await visit.becomes([255, 51, 0]);
});

test.each([
  [320, 560],
  [667, 375],
])('every page fits a phone of %i by %i', async (width, height) => {
  visit = await Visit.open(browser, url, { viewport: { width, height } });
  for (const [hash, heading] of Object.entries({
    '#/': 'Effects',
    '#/effect/emitters': 'Emitters',
    '#/editor': 'Playground/Lagoon',
  })) {
    await visit.page.goto(url + hash);
    await visit.shows(heading);
    expect(await visit.page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);
    if (hash !== '#/') expect((await visit.page.locator('.viewport').boundingBox()).height).toBeGreaterThan(190);
  }
  await visit.page.getByLabel('Shader source').focus();
  await visit.page.evaluate(() => scrollTo(0, document.body.scrollHeight));
  expect((await visit.page.locator('.viewport').boundingBox()).y).toBeGreaterThan(0);
});

test('the keyboard reaches the theme, an effect and its options', async () => {
  visit = await Visit.open(browser, url, { ...PHONE, colorScheme: 'dark' });
  const { page } = visit;
  const pressOn = async (name, key) => {
    const focused = () => page.evaluate(() => document.activeElement.ariaLabel ?? document.activeElement.textContent);
    for (let tabs = 0; !(await focused()).startsWith(name); tabs++) {
      expect(tabs).toBeLessThan(30);
      await page.keyboard.press('Tab');
    }
    await page.keyboard.press(key);
  };
  const isLight = () => page.evaluate(() => Number(/\d+/.exec(getComputedStyle(document.body).backgroundColor)) > 128);
  expect(await isLight()).toBe(false);
  await pressOn('Switch between', 'Enter');
  await page.reload();
  expect(await isLight()).toBe(true);

  await pressOn('waves', 'Enter');
  await visit.shows('Waves');
  await pressOn('Speed', 'Home');
  expect(await visit.field('Speed value').inputValue()).toBe('0');
});

test('with reduced motion the gallery is still until Play is pressed, and then the lamp moves too', async () => {
  visit = await Visit.open(browser, url, PHONE);
  const card = '[href="#/effect/lit"] .frame';
  await visit.page.locator(card).scrollIntoViewIfNeeded();
  await visit.page.locator(`${card} canvas`).waitFor();
  const { data } = await visit.picture(card);
  expect(data.equals((await visit.picture(card)).data)).toBe(true);
  await visit.button('Play').click();
  await expect.poll(async () => data.equals((await visit.picture(card)).data), PATIENT).toBe(false);
});

test('with no WebGL2, each page says so', async () => {
  visit = await Visit.open(browser, 'about:blank', PHONE);
  await visit.page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
      return kind === 'webgl2' ? null : getContext.call(this, kind, ...rest);
    };
  });
  for (const hash of ['#/editor', '#/effect/waves', '#/island', '#/']) {
    await visit.page.goto(url + hash);
    await visit.page.getByText('offers no WebGL2').waitFor();
  }
  await visit.page.locator('.hero img').waitFor();
});
