// Draws the recipes' pictures from their code: `npm run docs:pictures`, or `npm run docs:pictures -- boat`.
import { writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { build } from 'esbuild';
import { launchBrowser } from '../../scripts/playwright.ts';
import { Sandbox } from '../cli/support.ts';
import { buildRecipes } from './recipe-site.ts';
import { openPage } from './site.ts';

const SIZE = { width: 800, height: 450 };
const QUALITY = 0.72;

/** Water on a page draws every step. The sea can skip ahead. */
const run = (page, seconds) => page.clock.runFor(seconds * 1000);
async function skip(page, frames) {
  for (let frame = 0; frame < frames; frame++) await page.clock.fastForward(250);
}

/** What happens before each picture is taken. */
const SCRIPTS = {
  async hero(page) {
    await run(page, 0.6);
    await page.mouse.click(500, 250);
    await run(page, 0.7);
  },
  async lake(page) {
    await run(page, 0.05);
    await page.mouse.click(230, 400);
    await run(page, 0.35);
    await page.mouse.click(500, 385);
    await run(page, 0.45);
  },
  react: (page) => run(page, 0.9),
  async 'script-tag'(page) {
    await run(page, 0.05);
    await page.mouse.click(620, 340);
    await run(page, 0.6);
  },
  async 'jquery-ripples'(page) {
    for (let step = 0; step < 30; step++) {
      await page.mouse.move(60 + 22 * step, 360 - 50 * Math.sin(step / 5));
      if (step === 8) await page.mouse.click(170, 140);
      await run(page, 0.035);
    }
  },
  boat: (page) => skip(page, 16),
  fiber: (page) => skip(page, 6),
  unity: (page) => skip(page, 2),
};

async function encode(page, source, type) {
  const url = await page.evaluate(
    `Promise.resolve(${source}).then((image) => {
      const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height });
      canvas.getContext('2d').drawImage(image, 0, 0);
      return canvas.toDataURL('${type}', ${QUALITY});
    })`,
  );
  return Buffer.from(url.split(',')[1], 'base64');
}

const box = new Sandbox();
const browser = await launchBrowser();
try {
  const studio = await browser.newPage();
  const samples = { entryPoints: ['src/stage/pictures/samples.ts'], bundle: true, write: false, globalName: 'samples' };
  await studio.addScriptTag({ content: (await build(samples)).outputFiles[0].text });
  const paint = (name) => encode(studio, `samples.sample('${name}')`, 'image/png');
  const [pool, lake, lanes, normals] = await Promise.all(['pool', 'dusk', 'lanes', 'normals'].map(paint));
  await buildRecipes(box, { pool, lake, lanes, normals });

  for (const name of process.argv.length > 2 ? process.argv.slice(2) : Object.keys(SCRIPTS)) {
    const { page, complaints } = await openPage(browser, box, name, SIZE);
    // Pictures load in real time.
    await sleep(4000);
    await SCRIPTS[name](page);
    const shot = `data:image/png;base64,${(await page.screenshot({ timeout: 0 })).toString('base64')}`;
    await page.close();
    if (complaints.length > 0) throw new Error(`${name}: ${complaints.join('\n')}`);
    const bitmap = `fetch('${shot}').then((response) => response.blob()).then(createImageBitmap)`;
    writeFileSync(`docs/recipes/${name}.webp`, await encode(studio, bitmap, 'image/webp'));
  }
} finally {
  await browser.close();
  box.remove();
}
