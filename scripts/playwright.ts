import { type Browser, chromium } from 'playwright-core';
import { type BrowserSettings, type LaunchOptions, launchOptions } from '../src/cli/browser.ts';

/** The CLI's browser under Playwright, for benchmarks. */
export async function launchBrowser(settings?: BrowserSettings): Promise<Browser> {
  return chromium.launch(await launchOptions(settings));
}

/** With no GPU, a page costs a quarter less to composite on the CPU than through SwiftShader. WebGL is the same. */
export async function testLaunchOptions(browser?: string): Promise<LaunchOptions> {
  const options = await launchOptions({ browser });
  return { ...options, args: [...options.args, '--disable-gpu-compositing'] };
}

export async function launchTestBrowser(): Promise<Browser> {
  return chromium.launch(await testLaunchOptions());
}
