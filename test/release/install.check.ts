// Installs the package as a user would, outside the checkout. It needs the registry, so `npm test` leaves it out.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchOptions } from '../../src/cli/browser.ts';
import { Sandbox, shaderOf } from '../cli/support.ts';

const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
// npm tells its scripts about this project through the environment.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(package|lifecycle|config_local)|VITEST|NODE_ENV)/.test(name)),
);

const SOURCES = {
  'a tarball': (box) => {
    execFileSync('npm', ['pack', '--pack-destination', box.root], { env, stdio: 'pipe' });
    return box.path(`ripplelab-${JSON.parse(readFileSync('package.json', 'utf8')).version}.tgz`);
  },
  'a git URL': () => `git+${pathToFileURL('.').href}`,
};

const PAGE = `import { waves } from 'ripplelab';
import { UnityMaterial } from 'ripplelab/three';
import * as THREE from 'three';
import shader from './orange.shader';

const renderer = new THREE.WebGLRenderer({ preserveDrawingBuffer: true });
const camera = new THREE.PerspectiveCamera();
camera.position.z = 2;
renderer.render(new THREE.Scene().add(new THREE.Mesh(new THREE.BoxGeometry(), new UnityMaterial(shader))), camera);
const [gl, pixel] = [renderer.getContext(), new Uint8Array(4)];
gl.readPixels(150, 75, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
document.body.append(renderer.domElement);
waves(renderer.domElement).ready.then(() => { document.title = pixel.join(); });`;

describe.each(Object.keys(SOURCES))('installed from %s', (source) => {
  const box = new Sandbox();
  const cwd = box.path('app');
  const run = (command, ...args) => execFileSync(command, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  let browser: Browser;

  beforeAll(async () => {
    mkdirSync(cwd);
    box.write('app/package.json', '{ "type": "module" }');
    run('npm', 'install', SOURCES[source](box));
    browser = await chromium.launch(await launchOptions());
  });
  afterAll(async () => {
    await browser?.close();
    box.remove();
  });

  /** Starts a server with npx, and opens the address that it prints. */
  async function visit(args, look) {
    const server = spawn('npx', args, { cwd, env: { ...env, NO_COLOR: '1' }, detached: true });
    const stopped = once(server, 'exit');
    try {
      for await (const line of createInterface(server.stdout)) {
        const address = /http:\/\/127\.0\.0\.1:\S+/.exec(line)?.[0];
        if (!address) continue;
        const page = await browser.newPage();
        await page.goto(address);
        return await look(page).finally(() => page.close());
      }
      throw new Error(`${args.join(' ')} printed no address`);
    } finally {
      process.kill(-server.pid);
      await stopped;
    }
  }

  test('it imports in Node, with no three.js', () => {
    box.write(
      'app/main.js',
      `import { ripples } from 'ripplelab';
      import { compile } from 'ripplelab/compiler';
      import plugin from 'ripplelab/plugin';
      console.log(typeof ripples, typeof plugin.vite, compile(${JSON.stringify(shaderOf('return 1;'))}).ok);`,
    );
    expect(run('node', 'main.js')).toBe('function function true\n');
  });

  test('render writes the picture', () => {
    box.paint('app/photo.png', 64, 48, (u, v) => [u, v, 0.5]);
    run('npx', 'ripplelab', 'render', 'waves', '--image', 'photo.png', '-o', 'out.png');
    const { width, height, data } = box.picture('app/out.png');
    expect([width, height]).toEqual([64, 48]);
    // Waves move the picture only a little, so red still rises to the right.
    expect(data[(24 * 64 + 56) * 4] - data[(24 * 64 + 8) * 4]).toBeGreaterThan(140);
  });

  test('play opens on moving water', () =>
    visit(['ripplelab', 'play', '--port', '0', '--no-open'], async (page) => {
      await page.locator('canvas').first().waitFor();
      expect(await page.title()).toContain('ripplelab');
    }));

  test('a Vite build draws, and its types check', async () => {
    run(
      'npm',
      'install',
      ...['vite', 'three', '@types/three', 'typescript'].map((name) => `${name}@${devDependencies[name]}`),
    );
    box.write('app/orange.shader', shaderOf('return float4(1, 0.4, 0, 1);'));
    box.write('app/page.ts', PAGE);
    box.write('app/index.html', '<body><script type="module" src="page.ts"></script>');
    box.write(
      'app/vite.config.js',
      `import ripplelab from 'ripplelab/plugin'; export default { plugins: [ripplelab.vite()] };`,
    );
    run('npx', 'tsc', '--noEmit', '--strict', '--module', 'nodenext', '--types', 'ripplelab/client', 'page.ts');
    run('npx', 'vite', 'build');
    await visit(['vite', 'preview', '--host', '127.0.0.1'], (page) =>
      expect
        .poll(() => page.title(), { timeout: 30_000 })
        .toBe('255,102,0,255')
        .then(),
    );
  });
});
