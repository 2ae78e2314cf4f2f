import { chromium, type Page } from 'playwright-core';
import { launchOptions } from '../../../src/cli/browser.ts';
import type { Browser } from './tab.ts';

export async function launchChromium({ ratio, args = [], hasScrollBars = false }): Promise<Browser> {
  const options = await launchOptions();
  const browser = await chromium.launch({
    ...options,
    ignoreDefaultArgs: hasScrollBars ? ['--hide-scrollbars'] : [],
    // An emulated ratio alone still snaps boxes to CSS pixels, which no real screen does.
    args: [...options.args, ...args, ...(ratio ? [`--force-device-scale-factor=${ratio}`] : [])],
  });
  let page: Page | undefined;
  return {
    async newTab(settings) {
      await page?.close();
      page = await browser.newPage({ deviceScaleFactor: ratio, ...settings });
      const screenshot = page.screenshot.bind(page);
      return Object.assign(page, { screenshot: (more) => screenshot({ caret: 'initial', ...more }) });
    },
    close: () => browser.close(),
  };
}
