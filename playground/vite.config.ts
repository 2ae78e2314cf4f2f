import { defineConfig } from 'vite';
import { compiledShaders } from '../scripts/compiled-shaders.ts';

export default defineConfig({
  // Relative URLs, so that the files work under any path of any static host.
  base: './',
  logLevel: 'warn',
  plugins: [compiledShaders()],
  worker: { format: 'es' },
  build: {
    outDir: '../dist/playground',
    emptyOutDir: true,
    target: 'es2023',
    cssTarget: 'chrome123',
    chunkSizeWarningLimit: 1000,
  },
});
