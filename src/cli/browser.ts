import { homedir } from 'node:os';
import { join } from 'node:path';
import type { Browser, LaunchOptions } from 'playwright-core';
import which from 'which';
import { causeOf, Failure } from './failure.ts';

export interface BrowserSettings {
  /** A path, or a command on PATH. */
  browser?: string;
  /** Software rendering is the default, as it gives the same pixels on every machine. */
  gpu?: boolean;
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
  for (const name of [...COMMANDS, ...(INSTALL_PLACES[process.platform] ?? [])]) {
    const path = executable(name);
    if (path) return path;
  }
  const { chromium } = await import('playwright-core');
  return executable(chromium.executablePath());
}

export async function launchOptions({ browser, gpu }: BrowserSettings = {}): Promise<LaunchOptions> {
  const executablePath = await findBrowser(browser);
  if (!executablePath) throw new Failure(NO_BROWSER);
  return {
    executablePath,
    // Chromium cannot start its sandbox as root. Playwright turns it off for everyone unless asked.
    chromiumSandbox: process.getuid?.() !== 0,
    args: gpu ? ['--enable-gpu', '--ignore-gpu-blocklist'] : ['--use-angle=swiftshader', '--enable-unsafe-swiftshader'],
  };
}

export async function launchBrowser(settings?: BrowserSettings): Promise<Browser> {
  const options = await launchOptions(settings);
  const { chromium } = await import('playwright-core');
  return chromium.launch(options).catch((thrown) => {
    throw new Failure(`${options.executablePath} did not start: ${causeOf(thrown).slice(0, 600)}`);
  });
}
