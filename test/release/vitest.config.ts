import { defineConfig } from 'vitest/config';

// The checks that need more than a checkout and Chromium.
export default defineConfig({
  test: { include: ['test/release/*.check.ts'], testTimeout: 600_000, hookTimeout: 900_000 },
});
