import { playwright } from '@vitest/browser-playwright';
import { defineConfig } from 'vitest/config';
import { compiledShaders } from './scripts/compiled-shaders.ts';
import { launchOptions } from './src/cli/browser.ts';

export default defineConfig({
  plugins: [compiledShaders()],
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'node', include: ['test/**/*.test.ts'], exclude: ['**/*.browser.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['test/**/*.browser.test.ts'],
          fileParallelism: false,
          browser: {
            enabled: true,
            headless: true,
            screenshotFailures: false,
            instances: [{ browser: 'chromium' }],
            provider: playwright({ launchOptions: await launchOptions() }),
          },
        },
      },
    ],
  },
});
