import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { PNG } from 'pngjs';
import { CLI } from '../cli/support.ts';

/** Starts the built `ripplelab play` on a free port. */
export async function play(...args) {
  const server = spawn(process.execPath, [CLI, 'play', '--no-open', '--port', '0', ...args], {
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [line] = await once(server.stdout, 'data');
  return { url: /http\S+/.exec(line)[0], stop: () => server.kill() };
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
    visit.page.setDefaultTimeout(90_000);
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
    await this.page
      .locator('.cm-content')
      .first()
      .evaluate((editor, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData('text/plain', text);
        editor.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
      }, text);
  }

  onStage(name) {
    return this.page.getByRole('button', { name, exact: true, pressed: true }).waitFor();
  }

  async picture(selector = '.viewport > *') {
    return PNG.sync.read(await this.page.locator(selector).screenshot({ style: '.notices { display: none }' }));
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
    await this.page.getByRole('button', { name: /^Cop(y|ied)$/ }).click();
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}

export function middleOf({ width, height, data }) {
  const at = 4 * (Math.floor(height / 2) * width + Math.floor(width / 2));
  return [...data.subarray(at, at + 3)];
}

export const PATIENT = { timeout: 60_000, interval: 200 };
