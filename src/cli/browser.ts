import { homedir } from 'node:os';
import { join } from 'node:path';
import which from 'which';
import { disk } from '../project/disk.ts';
import { Failure } from './failure.ts';

export interface BrowserSettings {
  /** A path, or a command on PATH. */
  browser?: string;
  /** Software rendering is the default, as it gives the same pixels on every machine. */
  gpu?: boolean;
}

/** Playwright takes the same object, so the tests draw with the browser that the CLI would. */
export interface LaunchOptions {
  executablePath: string;
  chromiumSandbox: boolean;
  args: string[];
}

const COMMANDS = [
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
  'microsoft-edge',
  'microsoft-edge-stable',
  'msedge',
];

const { PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': PROGRAMFILES_X86 } = process.env;
const INSTALL_PLACES: Partial<Record<NodeJS.Platform, string[]>> = {
  linux: ['/opt/google/chrome/chrome', '/opt/microsoft/msedge/msedge'],
  darwin: ['Google Chrome', 'Chromium', 'Microsoft Edge'].flatMap((app) =>
    ['/', homedir()].map((root) => join(root, 'Applications', `${app}.app/Contents/MacOS/${app}`)),
  ),
  win32: ['Google/Chrome', 'Chromium', 'Microsoft/Edge'].flatMap((app) =>
    [PROGRAMFILES, PROGRAMFILES_X86, LOCALAPPDATA].flatMap((root) =>
      root ? join(root, app, 'Application', app.endsWith('Edge') ? 'msedge.exe' : 'chrome.exe') : [],
    ),
  ),
};

const CACHES: Partial<Record<NodeJS.Platform, string>> = {
  linux: process.env.XDG_CACHE_HOME,
  darwin: join(homedir(), 'Library/Caches'),
  win32: LOCALAPPDATA,
};
const DOWNLOADED_PROGRAMS = [
  'chrome',
  'chrome.exe',
  ...['Google Chrome for Testing', 'Chromium'].map((app) => `${app}.app/Contents/MacOS/${app}`),
];

/** Where `playwright install` may have put a Chromium, newest first. */
function downloadPlaces(): string[] {
  const cache = CACHES[process.platform] || join(homedir(), '.cache');
  const inside = (folder: string, pattern: RegExp): string[] =>
    disk.list(folder).flatMap(({ name }) => (pattern.test(name) ? join(folder, name) : []));
  return inside(process.env.PLAYWRIGHT_BROWSERS_PATH || join(cache, 'ms-playwright'), /^chromium-\d+$/)
    .sort((a, b) => b.localeCompare(a, 'en', { numeric: true }))
    .flatMap((version) => inside(version, /^chrome-/))
    .flatMap((folder) => DOWNLOADED_PROGRAMS.map((program) => join(folder, program)));
}

const NO_BROWSER = `no Chrome, Chromium or Edge was found. Install one, for example with
  npx playwright-core install chromium     (any system)
  sudo apt-get install chromium            (Debian)
or name yours with --browser or RIPPLELAB_BROWSER.`;

const executable = (name: string): string | undefined => which.sync(name, { nothrow: true }) ?? undefined;

/** A browser that a setting names must exist: another is never used in its place. */
export async function findBrowser(flag?: string): Promise<string | undefined> {
  const { RIPPLELAB_BROWSER, CHROME_PATH } = process.env;
  for (const [setting, name] of Object.entries({ '--browser': flag, RIPPLELAB_BROWSER, CHROME_PATH })) {
    if (!name) continue;
    const path = executable(name);
    if (!path) throw new Failure(`${setting} is ${name}, which is not a Chrome, Chromium or Edge that can be run`);
    return path;
  }
  for (const name of [...COMMANDS, ...(INSTALL_PLACES[process.platform] ?? []), ...downloadPlaces()]) {
    const path = executable(name);
    if (path) return path;
  }
  return undefined;
}

export async function launchOptions({ browser, gpu }: BrowserSettings = {}): Promise<LaunchOptions> {
  const executablePath = await findBrowser(browser);
  if (!executablePath) throw new Failure(NO_BROWSER);
  return {
    executablePath,
    // Chromium cannot start its sandbox as root.
    chromiumSandbox: process.getuid?.() !== 0,
    args: gpu ? ['--enable-gpu', '--ignore-gpu-blocklist'] : ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
  };
}
