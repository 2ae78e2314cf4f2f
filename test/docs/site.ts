// A reader's project in a sandbox: its packages, its build by Vite, and its pages in a browser.
import { execFile } from 'node:child_process';
import { existsSync, mkdirSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { promisify } from 'node:util';

/** Makes this checkout, and the packages that the docs import, the dependencies of the sandbox. */
export function linkPackages(box) {
  mkdirSync(box.path('node_modules'));
  symlinkSync(resolve('.'), box.path('node_modules/ripplelab'));
  for (const name of ['three', 'react', 'react-dom', '@react-three']) {
    symlinkSync(resolve('node_modules', name), box.path(`node_modules/${name}`));
  }
}

/** Builds the pages into the sandbox's `dist`, with the Vite configuration in its `documented.config.js`. */
export async function buildPages(box, pages) {
  box.write(
    'vite.config.js',
    `import config from './documented.config.js';
    export default { ...config, build: { minify: false, rolldownOptions: { input: ${JSON.stringify(pages)} } } };`,
  );
  await promisify(execFile)(process.execPath, [resolve('node_modules/vite/bin/vite.js'), 'build'], { cwd: box.root });
}

/** The page's clock stands still, so it draws only the frames that are asked for with `page.clock`. */
export async function openPage(browser, box, name, viewport) {
  const page = await browser.newPage({ viewport });
  const complaints = [];
  page.on('pageerror', ({ message }) => complaints.push(message));
  page.on('console', (message) => {
    const isOurs = message.type() === 'warning' && message.text().includes('ripplelab');
    if (isOurs || message.type() === 'error') complaints.push(message.text());
  });
  await page.route('**', (route) => {
    const path = box.path(`dist${new URL(route.request().url()).pathname}`);
    return route.fulfill(existsSync(path) ? { path } : { status: 404 });
  });
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(60_000);
  await page.goto(`http://localhost/${name}.html`);
  return { page, complaints };
}
