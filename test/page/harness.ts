// Pages that load the built bundle in a real browser, and ways to measure what they show and what they cost.
import { readFile } from 'node:fs/promises';
import { createServer, type Server } from 'node:http';
import { extname } from 'node:path';
import { type Browser, chromium, type Page } from 'playwright-core';
import { PNG } from 'pngjs';
import { afterAll, beforeAll } from 'vitest';
import { launchOptions } from '../../src/cli/browser.ts';

const TYPES = { '.js': 'text/javascript', '.html': 'text/html', '.svg': 'image/svg+xml', '.png': 'image/png' };

function png(width, height, colorAt) {
  const image = new PNG({ width, height });
  for (let i = 0; i < width * height; i++)
    image.data.set(colorAt((i % width) / width, Math.floor(i / width) / height), i * 4);
  return PNG.sync.write(image);
}

/** Detail everywhere and no symmetry, so that any shift or flip shows. */
const pattern = (u, v) => [127 + 120 * Math.sin(u * 50), 127 + 120 * Math.sin(v * 37), 255 * u * (1 - v), 255];

const PICTURES = {
  '/photo.png': png(120, 80, pattern),
  '/photo-2x.png': png(240, 160, (u, v) => pattern(v, u)),
  '/large.png': png(900, 600, pattern),
  '/ghost.png': png(120, 80, (u, v) => [...pattern(u, v).slice(0, 3), 255 * u]),
  '/sheet.png': png(60, 40, (u, v) => [Math.floor(u * 3) * 100, Math.floor(v * 2) * 200, 50, 255]),
  '/lines.png': png(600, 300, (u) => (Math.round(u * 600) % 2 ? [255, 255, 255, 255] : [0, 0, 0, 255])),
  '/strip.png': png(20000, 2, (u) => [u < 0.5 ? 200 : 0, 0, 100, 255]),
  '/icon.svg': `<svg xmlns="http://www.w3.org/2000/svg" fill="none" viewBox="0 0 20 10"><path d="M0 0H20V5H9V10H0z" fill="teal"/></svg>`,
  '/banner.svg': `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 30 9" preserveAspectRatio="none"><path d="M0 0H15V9H0z" fill="teal"/></svg>`,
  '/views.svg': `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 20 10"><view id="right" viewBox="10 0 10 10"/><path d="M0 0H13V7H16V10H0z" fill="teal"/></svg>`,
  '/shape.svg': `<svg xmlns="http://www.w3.org/2000/svg" width="30" height="20"><circle cx="12" cy="9" r="8" fill="teal"/></svg>`,
};

/** Runs in the page before anything else. It only counts; every call goes through. */
function installSpies() {
  const spy = { frames: 0, draws: 0, contexts: [], errors: [], live: {}, listeners: new Set() };
  window.spy = spy;
  const wrap = (owner, name, after) => {
    const original = owner[name];
    owner[name] = function (...args) {
      const result = original.apply(this, args);
      after(result, args, this);
      return result;
    };
  };
  const requestFrame = requestAnimationFrame.bind(window);
  window.nextFrames = async (count = 3) => {
    for (let i = 0; i < count; i++) await new Promise(requestFrame);
  };
  wrap(window, 'requestAnimationFrame', () => spy.frames++);
  wrap(HTMLCanvasElement.prototype, 'getContext', (gl, [kind]) => kind === 'webgl2' && gl && spy.contexts.push(gl));
  const gl = WebGL2RenderingContext.prototype;
  wrap(gl, 'drawArrays', () => spy.draws++);
  for (const kind of ['Texture', 'Framebuffer', 'Buffer']) {
    spy.live[kind] = new Set();
    wrap(gl, `create${kind}`, (made) => spy.live[kind].add(made));
    wrap(gl, `delete${kind}`, (_, [gone]) => spy.live[kind].delete(gone));
  }
  addEventListener('error', ({ message }) => spy.errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => spy.errors.push(reason.message));

  /** Replaces the display's clock. `play` then runs frames at exact times. */
  let now = 1000;
  let waiting = new Map();
  window.takeClock = () => {
    window.requestAnimationFrame = (callback) => {
      waiting.set(++spy.frames, callback);
      return spy.frames;
    };
    window.cancelAnimationFrame = (id) => waiting.delete(id);
  };
  window.play = (seconds, fps = 30) => {
    const start = now;
    for (let frame = 0; frame <= Math.round(seconds * fps); frame++) {
      now = start + (frame * 1000) / fps;
      const due = waiting;
      waiting = new Map();
      for (const callback of due.values()) callback(now);
    }
    return waiting.size;
  };
}

async function listen(handler) {
  const server = createServer(handler);
  await new Promise((resolve) => server.listen(0, '127.0.0.1', resolve));
  return [server, `http://127.0.0.1:${server.address().port}`];
}

/**
 * Two origins serve the pictures and the repository. `?cors` adds the header that allows reading, and `?s3` adds it
 * only when the request asks, to a response that may be cached.
 */
export function usePages(browserArgs = [], ignoreDefaultArgs = []) {
  const site = { origin: '', otherOrigin: '', open };
  let browser: Browser;
  let servers: Server[];
  let markup = '';
  let page: Page | undefined;
  let tabSettings: string | undefined;
  let visits = 0;

  async function serve(request, response) {
    const { pathname, searchParams } = new URL(request.url, site.origin);
    const body =
      pathname === '/' ? markup : (PICTURES[pathname] ?? (await readFile(`.${pathname}`).catch(() => undefined)));
    response.writeHead(body ? 200 : 404, {
      'content-type': TYPES[extname(pathname) || '.html'] ?? 'application/octet-stream',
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
    markup = `<!doctype html><style>body{margin:10px;font:14px sans-serif}</style>${html}`;
    if (fresh || JSON.stringify(settings) !== tabSettings) {
      await page?.close();
      page = await browser.newPage({ viewport: { width: 320, height: 240 }, ...settings });
      await page.addInitScript(installSpies);
    }
    tabSettings = fresh ? undefined : JSON.stringify(settings);
    await page.mouse.move(0, 0);
    await page.goto(`${site.origin}${path}?visit=${visits++}`);
    await page.evaluate(`import('/dist/ripplelab.browser.js').then((module) => { window.lab = module; })`);
    return page;
  }

  beforeAll(async () => {
    const options = await launchOptions();
    browser = await chromium.launch({ ...options, ignoreDefaultArgs, args: [...options.args, ...browserArgs] });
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

export async function shoot(page) {
  await page.evaluate(() => nextFrames());
  return PNG.sync.read(await page.screenshot({ caret: 'initial' }));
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

/** How many frames are asked for while the page goes on drawing a few of its own. */
export function framesRequested(page) {
  return page.evaluate(async () => {
    await nextFrames(4);
    const before = spy.frames;
    await nextFrames(6);
    return spy.frames - before;
  });
}
