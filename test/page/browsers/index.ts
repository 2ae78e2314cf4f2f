import { launchChromium } from './chromium.ts';
import { launchFirefox } from './firefox.ts';
import { launchWebKit } from './webkit.ts';

export const LAUNCHERS = { chromium: launchChromium, firefox: launchFirefox, webkit: launchWebKit };

/** `npm run test:engines` sets this, to run the page's tests in each in turn. */
export const ENGINE = process.env.RIPPLELAB_ENGINE ?? 'chromium';

export const IS_CHROMIUM = ENGINE === 'chromium';
