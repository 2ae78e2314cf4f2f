import type { FileHandle } from 'node:fs/promises';
import { basename } from 'pathe';
import type { Page } from 'playwright-core';
import type { Clip, Job, Size, Studio, VideoFormat, VideoSink } from '../stage/job.ts';
import { type BrowserSettings, launchBrowser } from './browser.ts';
import { builtFile } from './package.ts';

declare const studio: Studio;

/** Never looked up: Playwright answers every request itself. WebCodecs needs the `https`. */
const ORIGIN = 'https://studio.invalid';

/** The files that the page may load, and nothing else. */
export class Handouts {
  readonly #paths = new Map<string, string>();

  get paths(): string[] {
    return [...this.#paths.values()];
  }

  /** The URL that gives the page this file. */
  add(path: string): string {
    const { href } = new URL(`${this.#paths.size}/${encodeURIComponent(basename(path))}`, ORIGIN);
    this.#paths.set(href, path);
    return href;
  }

  pathOf(url: string): string | undefined {
    return this.#paths.get(url);
  }
}

/** A job that is open in a browser. */
export class Shoot {
  readonly size: Size;
  readonly #page: Page;

  constructor(page: Page, size: Size) {
    this.#page = page;
    this.size = size;
  }

  pixels(time: number): Promise<Uint8Array> {
    return this.#page.evaluate((time) => studio.pixels(time), time);
  }

  async record(format: VideoFormat, clip: Clip, file: FileHandle, onFrame: () => void): Promise<void> {
    const sink: VideoSink = {
      writeVideo: async (bytes, position) => void (await file.write(bytes, 0, bytes.length, position)),
      frameDone: async () => onFrame(),
    };
    for (const [name, callback] of Object.entries(sink)) await this.#page.exposeFunction(name, callback);
    await this.#page.evaluate(([format, clip]) => studio.record(format, clip), [format, clip] as const);
  }
}

export async function withShoot(
  job: Job,
  handouts: Handouts,
  settings: BrowserSettings,
  work: (shoot: Shoot) => Promise<void>,
): Promise<void> {
  const script = handouts.add(builtFile('studio.js'));
  const browser = await launchBrowser(settings);
  try {
    const page = await browser.newPage();
    await page.route('**', (route) => {
      const path = handouts.pathOf(route.request().url());
      if (path) return route.fulfill({ path });
      if (!route.request().isNavigationRequest()) return route.abort();
      return route.fulfill({ contentType: 'text/html', body: `<script type="module" src="${script}"></script>` });
    });
    await page.goto(ORIGIN, { timeout: 0 });
    await work(new Shoot(page, await page.evaluate((job) => studio.open(job), job)));
  } finally {
    await browser.close();
  }
}
