// `npm run bench [-- section…]`: builds the static page into bench/dist, and runs it on this machine's GPU.
// With `--build` it only builds, for a machine that has nothing but a browser.
import { chromium } from 'playwright-core';
import { build, type InlineConfig, preview } from 'vite';
import { compiledShaders } from '../scripts/compiled-shaders.ts';
import { launchOptions } from '../src/cli/browser.ts';

const HEAP_FLAGS = ['--js-flags=--expose-gc', '--enable-precise-memory-info'];

const config: InlineConfig = {
  configFile: false,
  root: 'bench/page',
  base: './',
  logLevel: 'error',
  plugins: [compiledShaders()],
  build: { outDir: '../dist', emptyOutDir: true },
};

async function run(sections: string[]): Promise<void> {
  const options = await launchOptions({ gpu: true });
  const args = [...(options.args ?? []), '--enable-unsafe-swiftshader', ...HEAP_FLAGS];
  const browser = await chromium.launch({ ...options, args });
  const server = await preview(config);
  try {
    const page = await browser.newPage();
    const done = new Promise<void>((resolve, reject) => {
      page.on('pageerror', reject);
      page.on('console', (message) => {
        if (message.type() !== 'log') return;
        if (message.text().startsWith('FAILED')) process.exitCode = 1;
        if (message.text() === 'DONE') resolve();
        else console.log(message.text());
      });
    });
    const query = sections.length > 0 ? `?only=${sections.join()}` : '';
    await page.goto(`${server.resolvedUrls?.local[0]}${query}`, { waitUntil: 'commit' });
    await done;
  } finally {
    await browser.close();
    await server.close();
  }
}

await build(config);
if (!process.argv.includes('--build')) await run(process.argv.slice(2));
