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
    rolldownOptions: {
      // The CLI's page is built here too, so that the package holds one copy of three.js and the video encoder.
      input: { index: `${import.meta.dirname}/index.html`, studio: `${import.meta.dirname}/../src/stage/studio.ts` },
      output: { entryFileNames: ({ name }) => (name === 'studio' ? 'assets/studio.js' : 'assets/[name]-[hash].js') },
    },
  },
});
