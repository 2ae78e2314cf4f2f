// Opens the page in headless Chromium: `node scripts/run.js bench/sea/run.ts`.
import { createServer } from 'vite';
import { compiledShaders } from '../../scripts/compiled-shaders.ts';
import { launchBrowser } from '../../src/cli/browser.ts';

const server = await createServer({
  configFile: false,
  logLevel: 'warn',
  plugins: [compiledShaders()],
  optimizeDeps: { entries: 'bench/sea/*.html' },
});
const browser = await launchBrowser();
try {
  await server.listen();
  const page = await browser.newPage();
  const done = new Promise<void>((resolve, reject) => {
    page.on('pageerror', reject);
    page.on('console', (message) => (message.text() === 'DONE' ? resolve() : console.log(message.text())));
  });
  await page.goto(`${server.resolvedUrls?.local[0]}bench/sea/index.html`, { waitUntil: 'commit' });
  await done;
} finally {
  await browser.close();
  await server.close();
}
