// Installs the package as a user would, outside the checkout. It needs the registry, so `npm test` leaves it out.
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { lstatSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium } from 'playwright-core';
import { PNG } from 'pngjs';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchOptions } from '../../src/cli/browser.ts';
import { Sandbox, shaderOf } from '../cli/support.ts';
import { recipe } from '../docs/manual.ts';
import { difference } from '../page/harness.ts';
import { PICTURES } from '../page/pictures.ts';
import { PROJECT, UNIFORMS } from '../project/fixture.ts';

const { devDependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
// npm tells its scripts about this project through the environment.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(package|lifecycle|config_local)|VITEST|NODE_ENV)/.test(name)),
);
env.NEXT_TELEMETRY_DISABLED = '1';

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

const NEXT_APP = {
  'next.config.mjs': `import ripplelab from 'ripplelab/plugin';
    export default { turbopack: { rules: ripplelab.turbopack({ colorSpace: 'linear' }) } };`,
  'app/layout.js': 'export default ({ children }) => <html><body>{children}</body></html>;',
  // The recipe's pages are server components, which can render ours only if the package says that they are for the client.
  ...Object.fromEntries(recipe('react').map((code) => [/^\/\/ (.*)/.exec(code)[1], code])),
  'app/page.js': `'use client';
    import { useEffect, useState } from 'react';
    import material from '../Assets/Materials/Water.mat';
    import shader from '../Assets/Shaders/Tinted.shader';
    export default function Page() {
      const [height, setHeight] = useState(0);
      useEffect(() => {
        const image = Object.assign(new Image(), { src: material.textures._Map.url });
        image.decode().then(() => setHeight(image.height));
      }, []);
      const uniforms = shader.passes[0].variants[0].program.uniforms.map(({ name }) => name);
      return <p>{[shader.colorSpace, height, ...uniforms].join(' ')}</p>;
    }`,
};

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
        await page.goto(address, { timeout: 120_000 });
        return await look(page).finally(() => page.close());
      }
      throw new Error(`${args.join(' ')} printed no address`);
    } finally {
      process.kill(-server.pid);
      await stopped;
    }
  }

  test('it takes 12 MB or less with its dependencies, and carries its docs', () => {
    const paths = readdirSync(`${cwd}/node_modules`, { recursive: true });
    const bytes = paths.reduce((sum, path) => sum + lstatSync(`${cwd}/node_modules/${path}`).size, 0);
    expect(bytes).toBeLessThanOrEqual(12e6);
    const docs = (root) => readdirSync(`${root}/docs`, { recursive: true }).sort();
    expect(docs(`${cwd}/node_modules/ripplelab`)).toEqual(docs('.'));
  });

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

  test("the line in the playground's dialog installs a package that works", () =>
    visit(['ripplelab', 'play', '--port', '0', '--no-open'], async (page) => {
      await page.goto(`${page.url()}#/effect/waves`);
      await page.getByRole('button', { name: 'Export' }).click();
      const [download] = await Promise.all([page.waitForEvent('download'), page.locator('dialog a[download]').click()]);
      box.write('second/package.json', '{}');
      await download.saveAs(box.path(`second/${download.suggestedFilename()}`));
      const line = await page.locator('[role="note"] code').textContent();
      const script = `${line} > /dev/null && npx ripplelab render waves --size 8x8 -o a.png && node -p "typeof require('ripplelab').waves"`;
      expect(execFileSync('sh', ['-c', script], { cwd: box.path('second'), env, encoding: 'utf8' })).toBe('function\n');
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

  test.runIf(source === 'a tarball')(
    'Next.js renders our components, and imports a shader and a material',
    async () => {
      run('npm', 'install', 'next@16', ...['react', 'react-dom'].map((name) => `${name}@${devDependencies[name]}`));
      for (const [path, text] of Object.entries(PROJECT)) box.write(`app/${path}`, text);
      box.paint('app/Assets/Textures/ramp.png', 4, 64, (_, v) => [0, v, 0]);
      for (const [path, text] of Object.entries(NEXT_APP)) box.write(`app/${path}`, text);
      box.write('app/public/lanes.jpg', PICTURES['/large.png']);
      const include = (text) => box.write('app/Assets/Shaders/Lib/Uniforms.cginc', text);
      const shows = (page, text) => page.getByText(text).waitFor({ timeout: 120_000 });
      const address = ['--hostname', '127.0.0.1', '--port', '0'];

      include('float4 oops() { return nothing; }');
      expect(() => run('npx', 'next', 'build')).toThrow(/Uniforms\.cginc:1:24: error/);
      include(UNIFORMS);
      expect(run('npx', 'next', 'build')).toContain('Turbopack');
      await visit(['next', 'start', ...address], async (page) => {
        await shows(page, /linear 64 .*_Tint/);
        const errors = [];
        page.on('pageerror', ({ message }) => errors.push(message));
        const shoot = async () => PNG.sync.read(await page.screenshot());
        await page.setViewportSize({ width: 240, height: 160 });
        for (const [path, disturb] of [
          ['/lido', () => {}],
          ['/photo', () => page.mouse.click(100, 80)],
        ]) {
          await page.goto(new URL(path, page.url()).href, { waitUntil: 'networkidle' });
          const before = await shoot();
          const moved = async () => {
            await disturb();
            return difference(before, await shoot(), 8).count;
          };
          await expect.poll(moved, { timeout: 60_000, message: path }).toBeGreaterThan(300);
        }
        expect(errors).toEqual([]);
      });
      await visit(['next', 'dev', ...address], async (page) => {
        await shows(page, /linear 64 .*_Tint/);
        include(`${UNIFORMS} float4 _Hot;\n#define _Tint _Hot`);
        await shows(page, /_Hot/);
      });
    },
  );
});
