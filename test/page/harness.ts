// Pages that load the built bundle in a real browser, and ways to measure what they show and what they cost.
import { readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import { extname } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { PNG } from 'pngjs';
import { afterAll, beforeAll } from 'vitest';
import { ENGINE, LAUNCHERS } from './browsers/index.ts';
import type { Browser, Tab } from './browsers/tab.ts';
import { PICTURES } from './pictures.ts';
import { installSpies } from './spies.ts';

const TYPES = {
  '.js': 'text/javascript',
  '.html': 'text/html',
  '.svg': 'image/svg+xml',
  '.png': 'image/png',
  '.gif': 'image/gif',
};

async function listen(handler) {
  const server = createServer(handler);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return [server, `http://127.0.0.1:${server.address().port}`];
}

/**
 * Two origins serve the pictures and the repository. `?cors` adds the header that allows reading, and `?s3` adds it
 * only when the request asks, to a response that may be cached. `?type=` sets the Content-Type, once for each.
 */
export function usePages(launchSettings = {}) {
  const site = { origin: '', otherOrigin: '', files: {}, open };
  let browser: Browser;
  let servers: Server[];
  let markup = '';
  let page: Tab;
  let tabSettings: string | undefined;
  let visits = 0;

  async function serve(request, response) {
    const { pathname, searchParams } = new URL(request.url, site.origin);
    const files = { ...PICTURES, ...site.files, '/': markup };
    let body = (await files[pathname]) ?? (await readFile(`.${pathname}`).catch(() => undefined));
    const type = TYPES[extname(pathname) || '.html'] ?? 'application/octet-stream';
    if (body && type === 'text/html') {
      body = `${body}`.replace(/^(<!doctype html>)?/, (doctype) => `${doctype}<script>(${installSpies})()</script>`);
    }
    // WebKit keeps decoded pictures by their bytes, which would hide a fault. What follows a PNG's end is ignored.
    if (body && type === 'image/png') body = Buffer.concat([body, Buffer.from(`${visits}`)]);
    response.writeHead(body ? 200 : 404, {
      'content-type': searchParams.has('type') ? searchParams.getAll('type') : type,
      ...(searchParams.has('cors') && { 'access-control-allow-origin': '*' }),
      ...(searchParams.has('s3') && { 'cache-control': 'max-age=999' }),
      ...(searchParams.has('s3') && request.headers.origin && { 'access-control-allow-origin': '*' }),
    });
    response.end(body);
  }

  /**
   * The page has the package as `lab`, and the element with the id `it` as `it`. Starting a tab is slow, so the last
   * one is used again, unless the settings differ or `fresh` says that the test will change them.
   */
  async function open(html, { path = '/', fresh = false, ...settings } = {}) {
    markup = `<!doctype html><meta charset="utf-8"><style>body{margin:10px;font:14px sans-serif}</style>${html}`;
    if (fresh || JSON.stringify(settings) !== tabSettings) {
      page = await browser.newTab({ viewport: { width: 320, height: 240 }, ...settings });
    }
    tabSettings = fresh ? undefined : JSON.stringify(settings);
    await page.mouse.move(0, 0);
    await page.goto(`${site.origin}${path}?visit=${visits++}`);
    await page.evaluate(
      `import('${site.origin}/dist/ripplelab.browser.js').then((module) => { window.lab = module; })`,
    );
    const isLargeAndStill = /landscape|portrait|large|shore/.test(html) && !html.includes('@keyframes');
    if (ENGINE === 'webkit' && isLargeAndStill) await untilSteady(page);
    return page;
  }

  beforeAll(async () => {
    browser = await LAUNCHERS[ENGINE](launchSettings);
    const started = [await listen(serve), await listen(serve)];
    servers = started.map(([server]) => server);
    [site.origin, site.otherOrigin] = started.map(([, origin]) => origin);
  });
  afterAll(async () => {
    await browser.close();
    for (const server of servers) server.close();
  });
  return site;
}

export const countCanvases = (page) => page.evaluate('document.querySelectorAll("canvas[aria-hidden]").length');

export async function shoot(page) {
  await page.evaluate(() => nextFrames());
  return PNG.sync.read(await page.screenshot());
}

/** WebKit decodes a large picture only once it is painted, and shows it a little later. */
async function untilSteady(page) {
  for (let [last, repeats] = [await shoot(page), 0]; repeats < 3; ) {
    await sleep(80);
    const next = await shoot(page);
    [last, repeats] = [next, difference(last, next).count === 0 ? repeats + 1 : 0];
  }
}

export function pixelAt({ data, width }, x, y) {
  return [...data.subarray((y * width + x) * 4, (y * width + x) * 4 + 3)];
}

/** The pixels that differ by more than `tolerance` in any channel: how many, their middle, and their bounds. */
export function difference(a, b, tolerance = 0) {
  let [count, left, top, right, bottom] = [0, Infinity, Infinity, -1, -1];
  for (let i = 0; i < a.data.length; i += 4) {
    const gap = (channel) => Math.abs(a.data[i + channel] - b.data[i + channel]);
    if (Math.max(gap(0), gap(1), gap(2)) <= tolerance) continue;
    const [x, y] = [(i / 4) % a.width, Math.floor(i / 4 / a.width)];
    count++;
    [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), Math.max(bottom, y + 1)];
  }
  return { count, x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}

/** How many pixels of `b` lie outside the range of their neighbours in `a`: a shift of under a pixel has none. */
export function nearMisses(a, b, tolerance) {
  const offsets = [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((x) => (y * a.width + x) * 4));
  const isMiss = (at) => {
    const around = offsets.map((offset) => a.data[at + offset] ?? a.data[at]);
    return b.data[at] < Math.min(...around) - tolerance || b.data[at] > Math.max(...around) + tolerance;
  };
  let count = 0;
  for (let at = 0; at < a.data.length; at += 4) count += isMiss(at) || isMiss(at + 1) || isMiss(at + 2);
  return count;
}

/** How many frames are asked for while the page goes on drawing a few of its own. */
export function framesRequested(page) {
  return page.evaluate(async () => {
    await nextFrames(4);
    const before = spy.frames;
    await nextFrames(6);
    return spy.frames - before;
  });
}
