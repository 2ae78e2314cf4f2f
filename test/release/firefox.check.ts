// The drop-in and the playground in an installed Firefox. It has WebGL only with a display: use `xvfb-run` on a server.
// Puppeteer drives it, since Playwright needs a Firefox of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type Server } from 'node:http';
import { createInterface } from 'node:readline';
import { PNG } from 'pngjs';
import { type Browser, launch } from 'puppeteer-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import which from 'which';
import { CLI, Sandbox, shaderOf } from '../cli/support.ts';
import { difference, pixelAt } from '../page/harness.ts';

const box = new Sandbox();
let browser: Browser;
let server: Server;

const PAGE = `<!doctype html><body style="margin:0">
<img src="photo.png" style="display:block;width:240px;height:120px;object-fit:cover;border-radius:20px">
<div style="width:240px;height:120px;background:url(photo.png) right 10px top 5px / 80px auto repeat-x, linear-gradient(teal, gold)"></div>
<script type="module">import * as lab from './lab.js'; window.lab = lab;</script>`;

beforeAll(async () => {
  box.paint('photo.png', 120, 80, (u, v) => [0.5 + 0.5 * Math.sin(u * 50), 0.5 + 0.5 * Math.sin(v * 37), u]);
  const files = {
    '/': ['text/html', PAGE],
    '/lab.js': ['text/javascript', readFileSync('dist/ripplelab.browser.js')],
    '/photo.png': ['image/png', readFileSync(box.path('photo.png'))],
  };
  server = createServer(({ url }, response) =>
    response.writeHead(files[url] ? 200 : 404, { 'content-type': files[url]?.[0] ?? '' }).end(files[url]?.[1]),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  browser = await launch({
    browser: 'firefox',
    executablePath: which.sync('firefox-esr', { nothrow: true }) ?? which.sync('firefox'),
    headless: false,
    extraPrefsFirefox: { 'webgl.force-enabled': true },
  });
  console.log(await browser.version());
});
afterAll(async () => {
  await browser?.close();
  server.close();
  box.remove();
});

async function open(url, viewport) {
  const page = await browser.newPage();
  await page.setViewport(viewport);
  const errors = [];
  page.on('pageerror', ({ message }) => errors.push(message));
  await page.goto(url);
  return { page, errors };
}

const shoot = async (target) => PNG.sync.read(Buffer.from(await target.screenshot()));
const soon = { timeout: 60_000 };

test.each(['img', 'div'])('every effect runs on <%s>, and leaves it as it was', async (selector) => {
  const { page, errors } = await open(`http://127.0.0.1:${server.address().port}/`, { width: 500, height: 300 });
  const plain = await shoot(page);
  const changed = async (tolerance) => difference(plain, await shoot(page), tolerance).count;
  const start = (name, options) =>
    page.evaluate(
      ([name, selector, options]) => {
        window.effect = lab[name](document.querySelector(selector), options);
        return effect.ready;
      },
      [name, selector, options],
    );

  // With nothing to move it, the canvas must look like the element that it covers. Only rounded corners may differ.
  await start('waves', { amplitude: 0, ringAmplitude: 0, highlights: 0 });
  expect(await page.$$('canvas')).toHaveLength(1);
  expect(await changed(12)).toBeLessThan(200);

  const effects = {
    ripples: { rain: 30 },
    waves: {},
    emitters: {},
    distort: {},
    sea: {},
    lit: {},
    sprite: { rows: 2, columns: 2 },
  };
  for (const [name, options] of Object.entries(effects)) {
    await start(name, options);
    await expect.poll(() => changed(20), { ...soon, message: name }).toBeGreaterThan(500);
    await page.evaluate(() => effect.destroy());
    expect(await changed(0)).toBe(0);
  }
  expect(errors).toEqual([]);
  await page.close();
});

test('the playground draws a shader, and follows an edit', async () => {
  const file = box.path(box.write('flat.shader', shaderOf('return float4(1, 0.4, 0, 1);')));
  const play = spawn(process.execPath, [CLI, 'play', file, '--port', '0', '--no-open']);
  try {
    const [line] = await once(createInterface(play.stdout), 'line');
    const { page, errors } = await open(/http:\S+/.exec(line)[0], { width: 1200, height: 700 });
    const middle = async () => {
      const picture = await shoot(await page.waitForSelector('canvas', { visible: true }));
      return pixelAt(picture, picture.width >> 1, picture.height >> 1);
    };
    await expect.poll(middle, soon).toEqual([255, 102, 0]);
    box.write('flat.shader', shaderOf('return float4(0, 0.4, 1, 1);'));
    await expect.poll(middle, soon).toEqual([0, 102, 255]);
    expect(errors).toEqual([]);
  } finally {
    play.kill();
  }
});
