import { type Browser, chromium } from 'playwright-core';
import { type BrowserSettings, launchOptions } from '../src/cli/browser.ts';

/** The CLI's browser under Playwright, for tests and benchmarks. */
export async function launchBrowser(settings?: BrowserSettings): Promise<Browser> {
  return chromium.launch(await launchOptions(settings));
}
