// From a key press in the built playground to its picture: `npm run bench:playground -- FILE.shader…`.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { basename } from 'node:path';
import type { Page } from 'playwright-core';
import { launchBrowser } from '../scripts/playwright.ts';
import { playgroundServer } from '../src/cli/play/server.ts';
import { decode } from '../src/compiler/source/decode.ts';

const WARM_UP = 3;
const DIGITS = [...'0123456789'];

/** Milliseconds from a key press: until the new GLSL is handed to the browser, and until its frame is finished. */
type Timing = [compiled: number, drawn: number];

function timeNextKey(): { timing: Promise<Timing> } {
  const gl = document
    .querySelector<HTMLCanvasElement>('.viewport canvas')
    ?.getContext('webgl2') as WebGL2RenderingContext;
  const status = document.querySelector('.status') as Element;
  let [pressed, linked] = [0, 0];
  addEventListener('keydown', ({ timeStamp }) => (pressed = timeStamp), { once: true, capture: true });
  gl.linkProgram = (program) => {
    linked = performance.now();
    WebGL2RenderingContext.prototype.linkProgram.call(gl, program);
  };
  const timing = new Promise<Timing>((done, fail) => {
    // The status is written after the stage has drawn.
    const observer = new MutationObserver(() => {
      observer.disconnect();
      gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      if (linked > 0) done([linked - pressed, performance.now() - pressed]);
      else fail(new Error(`the edit gave no new program: ${status.textContent}`));
    });
    observer.observe(status, { childList: true });
  });
  return { timing };
}

/** Each key changes a factor of the last function's result, so the browser links a program that it has never seen. */
async function measure(page: Page, file: string): Promise<string> {
  const source = decode(readFileSync(file));
  const at = source.lastIndexOf('return ') + 'return '.length;
  const editor = page.locator('.cm-content').first();
  await editor.press('ControlOrMeta+A');
  await page.keyboard.insertText(` * ${source.slice(at)}`);
  await editor.press('ControlOrMeta+Home');
  await page.keyboard.insertText(`${source.slice(0, at)}0.99`);
  await page.waitForSelector('.status[data-state="good"]');
  const timings: Timing[] = [];
  for (const digit of DIGITS) {
    await editor.press('Shift+ArrowLeft');
    await page.waitForTimeout(300);
    const timer = await page.evaluateHandle(timeNextKey);
    await page.keyboard.press(digit);
    timings.push(await timer.evaluate(({ timing }) => timing));
  }
  const warm = timings.slice(WARM_UP);
  const median = (part: number): string =>
    warm
      .map((timing) => timing[part])
      .sort((a, b) => a - b)
      [warm.length >> 1].toFixed(0)
      .padStart(4);
  return `${median(0)} ms to GLSL, ${median(1)} ms to the picture`;
}

const files = process.argv.slice(2).filter((argument) => argument !== '--gpu');
if (files.length === 0) throw new Error('name one or more .shader files');
const server = playgroundServer().listen(0, '127.0.0.1');
await once(server, 'listening');
const browser = await launchBrowser({ gpu: process.argv.includes('--gpu') });
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, reducedMotion: 'reduce' });
  await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/#/editor`);
  await page.waitForSelector('.status[data-state]', { timeout: 0 });
  for (const file of files) console.log(`${basename(file).padEnd(28)} ${await measure(page, file)}`);
} finally {
  await browser.close();
  server.close();
}
