import { build } from 'esbuild';
import { expect, test } from 'vitest';
import { IS_CHROMIUM } from './browsers/index.ts';
import { countCanvases, difference, framesRequested, shoot, usePages } from './harness.ts';

const site = usePages();

test.runIf(IS_CHROMIUM)('the plain HTML example has a sea, and ripples when clicked', async () => {
  const page = await site.open('', {
    path: '/examples/plain.html',
    reducedMotion: 'reduce',
    viewport: { width: 400, height: 460 },
  });
  await expect.poll(() => countCanvases(page), { timeout: 20_000 }).toBe(1);
  const calm = await shoot(page);
  await page.locator('img').click();
  await expect.poll(async () => difference(calm, await shoot(page), 8).count).toBeGreaterThan(300);
  expect(await page.evaluate(() => spy.errors)).toEqual([]);
});

test.runIf(IS_CHROMIUM)('the React example, in StrictMode, has one working instance', async () => {
  const { outputFiles } = await build({
    entryPoints: ['examples/react/main.jsx'],
    bundle: true,
    write: false,
    jsx: 'automatic',
    loader: { '.svg': 'dataurl' },
    define: { 'process.env.NODE_ENV': '"development"' },
  });
  const page = await site.open('<div id="root"></div>');
  await page.addScriptTag({ content: outputFiles[0].text });
  await page.getByLabel('Rain').focus();
  expect(await framesRequested(page)).toBe(0);
  await page.getByLabel('Rain').check();
  const start = await shoot(page);
  await expect
    .poll(async () => difference(start, await shoot(page), 8).count, { timeout: 20_000 })
    .toBeGreaterThan(300);
  // StrictMode made two instances, and the first gave its context back.
  expect(await page.evaluate(() => spy.contexts.map((gl) => gl.isContextLost()))).toEqual([true, false]);
  expect(await page.evaluate(() => [document.querySelectorAll('canvas').length, ...spy.errors])).toEqual([1]);
});
