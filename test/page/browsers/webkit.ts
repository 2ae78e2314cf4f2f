// WebKitGTK, which is Safari's engine on another graphics back end. It speaks plain W3C WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, startDisplay, type Tab } from './tab.ts';

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

export async function launchWebKit({ ratio = 1 }): Promise<Browser> {
  const [display, port] = [await startDisplay(), await freePort()];
  const env = { ...display.env, GDK_SCALE: `${ratio}`, GTK_OVERLAY_SCROLLING: '0' };
  const driver = spawn('WebKitWebDriver', [`--port=${port}`], { env, stdio: 'ignore', detached: true });

  async function request(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message || value.error);
    return value;
  }
  for (let tries = 0; tries < 300 && !(await request('GET', '/status').catch(() => false)); tries++) await sleep(100);
  const { sessionId } = await request('POST', '/session', {
    capabilities: { alwaysMatch: { timeouts: { script: 100_000 } } },
  });
  const send = (path, body) => request(body ? 'POST' : 'GET', `/session/${sessionId}${path}`, body);

  async function evaluate(script, argument) {
    const expression = typeof script === 'string' ? `(0, eval)(${JSON.stringify(script)})` : `(${script})(argument)`;
    const { json, error } = await send('/execute/async', {
      script: `const [argument, done] = arguments;
        (async () => JSON.stringify(await ${expression}))().then((json) => done({ json }), (error) => done({ error: String(error) }));`,
      args: [argument ?? null],
    });
    if (error) throw new Error(error);
    return json ? JSON.parse(json) : undefined;
  }

  let at = [0, 0];
  const act = (...actions) => send('/actions', { actions: [{ type: 'pointer', id: 'mouse', actions }] });
  const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
  function moves(x, y, steps = 1) {
    const [fromX, fromY] = at;
    at = [x, y];
    const along = (from, to, step) => Math.round(from + ((to - from) * (step + 1)) / steps);
    return Array.from({ length: steps }, (_, step) => ({
      type: 'pointerMove',
      duration: 0,
      x: along(fromX, x, step),
      y: along(fromY, y, step),
    }));
  }

  const tab: Tab = {
    goto: (url) => send('/url', { url }),
    evaluate,
    screenshot: async () => Buffer.from(await send('/screenshot'), 'base64'),
    // The window has a toolbar, and a least width. A page's policy may refuse scripts that are strings.
    async setViewportSize({ width, height }) {
      const [frameWidth, frameHeight] = await evaluate(() => [outerWidth - innerWidth, outerHeight - innerHeight]);
      await send('/window/rect', { width: width + frameWidth, height: height + frameHeight });
      for (let tries = 0; tries < 40 && (await evaluate(() => innerHeight)) !== height; tries++) await sleep(50);
    },
    mouse: {
      move: (x, y, options) => act(...moves(x, y, options?.steps)),
      click: (x, y) => act(...moves(x, y), down, up),
      down: () => act(down),
      up: () => act(up),
    },
  };
  return {
    async newTab({ viewport }) {
      await request('DELETE', `/session/${sessionId}/actions`);
      await tab.setViewportSize(viewport);
      return tab;
    },
    async close() {
      await request('DELETE', `/session/${sessionId}`).catch(() => {});
      process.kill(-driver.pid);
      display.stop();
    },
  };
}
