// From an edit in the built playground to its picture: `npm run bench:playground -- FILE.shader…`.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { basename } from 'node:path';
import type { Page } from 'playwright-core';
import { launchBrowser } from '../src/cli/browser.ts';
import { playgroundServer } from '../src/cli/play/server.ts';
import { decode } from '../src/compiler/source/decode.ts';

const WARM_UP = 3;
const EDITS = 9;

/** Gives the milliseconds from the next text input until the GPU has finished the frame that shows it. */
function timeNextEdit(): { elapsed: Promise<number> } {
  const gl = document.querySelector<HTMLCanvasElement>('.viewport canvas')?.getContext('webgl2');
  const status = document.querySelector('.status') as Element;
  let start = 0;
  addEventListener('beforeinput', ({ timeStamp }) => (start = timeStamp), { once: true, capture: true });
  const elapsed = new Promise<number>((done, fail) => {
    // The status is written after the stage has drawn.
    const observer = new MutationObserver(() => {
      observer.disconnect();
      gl?.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
      if (status.textContent === 'Compiled') done(performance.now() - start);
      else fail(new Error('the edited shader did not compile'));
    });
    observer.observe(status, { childList: true });
  });
  return { elapsed };
}

/** Each edit scales the last function's result anew, so the browser links a program that it has never seen. */
async function measure(page: Page, file: string): Promise<number> {
  const source = decode(readFileSync(file));
  const at = source.lastIndexOf('return ') + 'return '.length;
  const editor = page.locator('.cm-content').first();
  const times: number[] = [];
  for (let edit = 0; edit < WARM_UP + EDITS; edit++) {
    await editor.press('ControlOrMeta+A');
    const timer = await page.evaluateHandle(timeNextEdit);
    await page.keyboard.insertText(`${source.slice(0, at)}${0.9 + Math.random() / 10} * ${source.slice(at)}`);
    times.push(await timer.evaluate(({ elapsed }) => elapsed));
    await page.waitForTimeout(200);
  }
  return times.slice(WARM_UP).sort((a, b) => a - b)[EDITS >> 1];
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
  for (const file of files) console.log(`${basename(file).padEnd(28)} ${(await measure(page, file)).toFixed(0)} ms`);
} finally {
  await browser.close();
  server.close();
}
