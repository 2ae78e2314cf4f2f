import { availableParallelism } from 'node:os';
import { playwright } from '@vitest/browser-playwright';
import { defineConfig, type TestUserConfig } from 'vitest/config';
import which from 'which';
import { compiledShaders } from './scripts/compiled-shaders.ts';
import { testLaunchOptions } from './scripts/playwright.ts';

const IN_BROWSER = 'test/**/*.browser.test.ts';
const FOR_CI = 'test/**/*.{ci,engines}.test.ts';
/** These use dist/ as a user would, mostly through a browser. */
const ON_BUILD = ['test/{cli,docs,page,playground,plugin,release}/*.test.ts'];

/** The headless shell is Chromium without its windows, which take a second to start and paint. */
const browser = process.env.RIPPLELAB_BROWSER || which.sync('chromium-headless-shell', { nothrow: true }) || '';
// The unit tests run where there is no browser at all.
const launchOptions = await testLaunchOptions(browser).catch(() => undefined);

function inBrowser(name: string, files: string): TestUserConfig {
  return {
    name,
    include: [files],
    // After the other projects: with all at once, the pages take longer than in turn.
    sequence: { groupOrder: 1 },
    browser: {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      instances: [{ browser: 'chromium' }],
      provider: playwright({ launchOptions }),
    },
  };
}

export default defineConfig({
  plugins: [compiledShaders()],
  // Found late, or missing from an old cache, a dependency would make Vite reload a test that is running.
  optimizeDeps: { entries: [IN_BROWSER], force: true },
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    maxWorkers: Math.min(4, availableParallelism()),
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          include: ['test/**/*.test.ts'],
          exclude: [IN_BROWSER, FOR_CI, ...ON_BUILD],
          isolate: false,
        },
      },
      {
        extends: true,
        test: {
          name: 'built',
          include: ON_BUILD,
          exclude: [IN_BROWSER, FOR_CI],
          env: { RIPPLELAB_BROWSER: browser },
          isolate: false,
        },
      },
      { extends: true, test: inBrowser('browser', IN_BROWSER) },
      { extends: true, test: { name: 'ci', include: [FOR_CI] } },
      {
        extends: true,
        resolve: { alias: { three: 'three-oldest' } },
        define: { OLDEST_THREE: true },
        test: inBrowser('oldest-three', 'test/three*/*.browser.test.ts'),
      },
    ],
  },
});
