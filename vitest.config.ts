import { playwright } from '@vitest/browser-playwright';
import { defineConfig, type TestUserConfig } from 'vitest/config';
import { compiledShaders } from './scripts/compiled-shaders.ts';
import { launchOptions } from './src/cli/browser.ts';

async function inBrowser(name: string, files: string): Promise<TestUserConfig> {
  return {
    name,
    include: [files],
    fileParallelism: false,
    browser: {
      enabled: true,
      headless: true,
      screenshotFailures: false,
      instances: [{ browser: 'chromium' }],
      provider: playwright({ launchOptions: await launchOptions() }),
    },
  };
}

export default defineConfig({
  plugins: [compiledShaders()],
  // Found late, a dependency would make Vite reload a test that is running.
  optimizeDeps: { entries: ['test/**/*.browser.test.ts'] },
  test: {
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'node', include: ['test/**/*.test.ts'], exclude: ['**/*.browser.test.ts'] } },
      { extends: true, test: await inBrowser('browser', 'test/**/*.browser.test.ts') },
      {
        extends: true,
        resolve: { alias: { three: 'three-oldest' } },
        define: { OLDEST_THREE: true },
        test: await inBrowser('oldest-three', 'test/three*/*.browser.test.ts'),
      },
    ],
  },
});
