// The little of Playwright's page that tests need in every engine.
import { spawn } from 'node:child_process';
import { once } from 'node:events';

export interface Tab {
  goto(url: string): Promise<unknown>;
  /** A function with its one argument, or an expression. A promise is waited for. */
  evaluate(script: string | ((argument?) => unknown), argument?: unknown): Promise<unknown>;
  screenshot(): Promise<Buffer>;
  setViewportSize(size: { width: number; height: number }): Promise<unknown>;
  /** Real input, from outside the page. */
  mouse: {
    move(x: number, y: number, options?: { steps: number }): Promise<unknown>;
    click(x: number, y: number): Promise<unknown>;
    down(): Promise<unknown>;
    up(): Promise<unknown>;
  };
}

export interface Browser {
  /** Closes the last tab, and opens another. Only Chromium takes Playwright's `settings` beyond the viewport. */
  newTab(settings: { viewport: { width: number; height: number } }): Promise<Tab>;
  close(): Promise<unknown>;
}

/** Firefox and WebKit have WebGL only on a display. */
export async function startDisplay() {
  const server = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '2600x1800x24'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const [number] = await once(server.stdout, 'data');
  return { env: { ...process.env, DISPLAY: `:${`${number}`.trim()}` }, stop: () => server.kill() };
}
