// Puppeteer drives Firefox, since Playwright needs a build of its own.
import { launch } from 'puppeteer-core';
import which from 'which';
import { type Browser, startDisplay } from './tab.ts';

export async function launchFirefox({ ratio = 1 }): Promise<Browser> {
  const display = await startDisplay();
  const browser = await launch({
    browser: 'firefox',
    executablePath: which.sync('firefox-esr', { nothrow: true }) ?? which.sync('firefox'),
    headless: false,
    env: display.env,
    extraPrefsFirefox: {
      'webgl.force-enabled': true,
      // Overlay scroll bars fade, so no two screenshots would agree.
      'widget.gtk.overlay-scrollbars.enabled': false,
      'layout.css.devPixelsPerPx': `${ratio}`,
    },
  });
  const [page] = await browser.pages();
  const setViewportSize = (size) => page.setViewport({ ...size, deviceScaleFactor: ratio });
  return {
    async newTab({ viewport }) {
      await setViewportSize(viewport);
      await page.mouse.reset();
      return {
        goto: (url) => page.goto(url),
        evaluate: (script, argument) => page.evaluate(script, argument),
        screenshot: async () => Buffer.from(await page.screenshot({ captureBeyondViewport: false })),
        setViewportSize,
        mouse: page.mouse,
      };
    },
    close: () => browser.close().finally(display.stop),
  };
}
