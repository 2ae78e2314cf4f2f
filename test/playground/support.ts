import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { afterAll, afterEach, expect } from 'vitest';
import { launchTestBrowser } from '../../scripts/playwright.ts';
import { CLI, Sandbox } from '../cli/support.ts';

/** Starts the built `ripplelab play` on a free port. */
export async function play(...args) {
  const server = spawn(process.execPath, [CLI, 'play', '--no-open', '--port', '0', ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [line] = await once(server.stdout, 'data');
  return { url: /http\S+/.exec(line)[0], stop: () => server.kill() };
}

/** One browser, server and scratch folder for a file of tests. Each test's visits are closed, and must have had no fault. */
export async function setUpPlayground() {
  const box = new Sandbox();
  const [browser, server] = await Promise.all([launchTestBrowser(), play()]);
  const visits = [];
  afterEach(async () => {
    for (const context of browser.contexts()) await context.close();
    expect(visits.splice(0).flatMap(({ faults }) => faults)).toEqual([]);
  });
  afterAll(async () => {
    server.stop();
    box.remove();
    await browser.close();
  });
  /** `address` is a whole URL or a hash. A `context` among the settings is shared with other visits. */
  const open = async (address = '', { context = browser, ...settings } = {}) => {
    const visit = await Visit.open(context, /^\w+:/.test(address) ? address : server.url + address, settings);
    visits.push(visit);
    return visit;
  };
  const image = (name, width, height, color) => {
    box.paint(name, width, height, color);
    return { [name]: readFileSync(box.path(name)) };
  };
  return { box, browser, url: server.url, open, image };
}

/** A visitor in a fresh browser profile. With reduced motion the page starts paused, which suits a software GPU. */
export class Visit {
  /** Uncaught errors, and requests to any other host. */
  faults = [];

  static async open(browser, url, settings = {}) {
    const visit = new Visit();
    visit.page = await browser.newPage({
      viewport: { width: 1200, height: 520 },
      reducedMotion: 'reduce',
      ...settings,
    });
    visit.page.setDefaultTimeout(PATIENT.timeout);
    visit.page.on('pageerror', (error) => visit.faults.push(error.stack));
    visit.page.on(
      'request',
      (request) => /^http(?!:\/\/127\.0\.0\.1)/.test(request.url()) && visit.faults.push(request.url()),
    );
    await visit.page.goto(url);
    return visit;
  }

  button(name) {
    return this.page.getByRole('button', { name, exact: true });
  }

  field(name) {
    return this.page.getByLabel(name, { exact: true });
  }

  notice(text) {
    return this.page.locator('.notice', { hasText: text }).waitFor();
  }

  /** The inspector's heading is the name of the shader or effect on show. */
  shows(name) {
    return this.page.getByRole('heading', { name, exact: true, level: 2 }).waitFor();
  }

  drop(files, selector = 'body') {
    const encoded = Object.entries(files).map(([name, content]) => [name, Buffer.from(content).toString('base64')]);
    return this.page.locator(selector).evaluate((target, files) => {
      const dataTransfer = new DataTransfer();
      for (const [name, base64] of files) {
        dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
      }
      target.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
    }, encoded);
  }

  async type(source) {
    await this.page.locator('.cm-content').first().focus();
    await this.page.keyboard.press('ControlOrMeta+A');
    await this.page.keyboard.insertText(source);
  }

  /** At the cursor, as the clipboard would give it. */
  async paste(text) {
    await this.page.locator('.cm-content').first().focus();
    await this.page
      .locator('.cm-content')
      .first()
      .evaluate((editor, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', text);
        editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
      }, text);
  }

  source() {
    return this.page.locator('.cm-content').first().innerText();
  }

  async openFolder(path) {
    const [chooser] = await Promise.all([this.page.waitForEvent('filechooser'), this.button('Folder…').click()]);
    await chooser.setFiles(path);
  }

  becomes(color) {
    return expect.poll(() => this.color(), PATIENT).toEqual(color);
  }

  holds(label, value) {
    return expect.poll(() => this.field(label).inputValue(), PATIENT).toBe(value);
  }

  async link() {
    await this.button('Share').click();
    const link = await this.field('Share link').inputValue();
    await this.button('Close').click();
    return link;
  }

  onStage(name) {
    return this.page.getByRole('button', { name, exact: true, pressed: true }).waitFor();
  }

  async picture(selector = '.viewport > :not([hidden])') {
    return PNG.sync.read(
      await this.page
        .locator(selector)
        .screenshot({ style: '.notices, .over-stage, .area-tools { display: none } * { outline: 0 !important }' }),
    );
  }

  /** Red, green and blue at the middle of the stage. */
  async color(selector) {
    return middleOf(await this.picture(selector));
  }

  async download(button) {
    const [download] = await Promise.all([this.page.waitForEvent('download'), this.button(button).click()]);
    return { name: download.suggestedFilename(), bytes: readFileSync(await download.path()) };
  }

  async snippet(kind) {
    await this.page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
    await this.button(kind).click();
    await this.page.getByRole('note').waitFor();
    // The button says "Copied" for only a moment, which a poll can miss.
    const copy = this.button('Copy');
    await copy.evaluate((button) => {
      window.labels = [];
      new MutationObserver(() => labels.push(button.textContent)).observe(button, { childList: true });
    });
    await copy.click();
    await expect.poll(() => this.page.evaluate(() => labels), PATIENT).toContain('Copied');
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}

export function middleOf({ width, height, data }) {
  const at = 4 * (Math.floor(height / 2) * width + Math.floor(width / 2));
  return [...data.subarray(at, at + 3)];
}

/** The mean difference of two pictures' channels, in 8-bit levels. */
export function meanDifference(a, b) {
  if (a.width !== b.width || a.height !== b.height) return Infinity;
  return a.data.reduce((sum, byte, at) => sum + Math.abs(byte - b.data[at]), 0) / (0.75 * a.data.length);
}

export const PATIENT = { timeout: 60_000, interval: 100 };
