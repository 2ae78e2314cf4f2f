import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import * as esbuild from 'esbuild';
import { rollup } from 'rollup';
import * as vite from 'vite';
import { afterAll, describe, expect, test, vi } from 'vitest';
import webpack from 'webpack';
import { launchTestBrowser } from '../../scripts/playwright.ts';
import ripplelab from '../../src/plugin/index.ts';
import { Sandbox, shaderOf } from '../cli/support.ts';
import { MATERIAL, meta, TEXTURE_GUID, UNIFORMS, writeProject } from '../project/fixture.ts';

const box = new Sandbox();
afterAll(() => box.remove());

const INCLUDE = 'Assets/Shaders/Lib/Uniforms.cginc';
writeProject(box);
box.write('package.json', '{ "type": "module" }');
box.write(
  'good.js',
  `export { default as shader } from './Assets/Shaders/Tinted.shader';
  export { default as material } from './Assets/Materials/Water.mat';`,
);
box.write('bad.js', `export { default } from './bad.shader';`);
box.write('bad.shader', shaderOf('return 1;', { declarations: '#include "bad.cginc"' }));
box.write('bad.cginc', '\nfloat one() { return nothing; }');
mkdirSync(box.path('node_modules'));
symlinkSync(resolve('.'), box.path('node_modules/ripplelab'));

/** Each writes `out.js` in a folder, and gives the files that it would watch, where its API tells. */
const BUNDLERS = {
  async vite(entry, outDir) {
    const lib = { entry, formats: ['es'], fileName: 'out' };
    await vite.build({ root: box.root, logLevel: 'silent', plugins: [ripplelab.vite()], build: { lib, outDir } });
  },
  async rollup(input, dir) {
    const bundle = await rollup({ input, plugins: [ripplelab.rollup()] });
    await bundle.write({ dir, entryFileNames: 'out.js' });
    return bundle.watchFiles;
  },
  async esbuild(entry, folder) {
    const settings = { bundle: true, format: 'esm', logLevel: 'silent', outfile: `${folder}/out.js` };
    await esbuild.build({ ...settings, entryPoints: [entry], plugins: [ripplelab.esbuild()] });
  },
  async webpack(entry, path) {
    const output = { path, filename: 'out.js', module: true, library: { type: 'module' } };
    const config = { mode: 'none', entry, output, experiments: { outputModule: true }, plugins: [ripplelab.webpack()] };
    const stats = await new Promise((done, fail) =>
      webpack(config, (error, stats) => (error ? fail(error) : done(stats))),
    );
    if (stats.hasErrors()) throw new Error(stats.toString('errors-only'));
    return [...stats.compilation.fileDependencies];
  },
};

describe.each(Object.entries(BUNDLERS))('%s', (name, bundle) => {
  test('bundles a shader, and a material with its texture, without the compiler', async () => {
    const watched = await bundle(box.path('good.js'), box.path(name));
    if (watched) expect(watched).toContain(box.path(INCLUDE));
    const script = `import('${pathToFileURL(box.path(`${name}/out.js`))}').then((all) => console.log(JSON.stringify(all)))`;
    const { shader, material } = JSON.parse(execFileSync(process.execPath, ['-e', script]));
    expect(shader).toMatchObject({ version: 2, name: 'Test' });
    expect(material).toMatchObject({
      version: 1,
      keywords: ['GLOW'],
      values: { _Gain: 0.6 },
      shader: { name: 'Test' },
    });

    const { url } = material.textures._Map;
    const texture = url.startsWith('data:')
      ? Buffer.from(url.split(',')[1], 'base64')
      : readFileSync(fileURLToPath(url));
    expect(texture).toEqual(readFileSync(box.path('Assets/Textures/ramp.png')));
    expect(readdirSync(box.path(name)).filter((file) => file.endsWith('.js'))).toEqual(['out.js']);
    expect(readFileSync(box.path(`${name}/out.js`), 'utf8')).not.toContain('CGPROGRAM');
  });

  test('fails at the line of the include that is wrong', async () => {
    await expect(bundle(box.path('bad.js'), box.path(`${name}-bad`))).rejects.toThrow(
      /bad\.cginc:2:22: error: .*nothing/,
    );
  });
});

test('Vite bundles a texture whose name no import can spell', async () => {
  const guid = 'f'.repeat(32);
  box.paint('Assets/Textures/foam #2.png', 1, 1, () => [1, 0, 0]);
  box.write('Assets/Textures/foam #2.png.meta', meta(guid));
  box.write('Assets/Materials/Foam.mat', MATERIAL.replace(TEXTURE_GUID, guid));
  box.write('foam.js', `export { default } from './Assets/Materials/Foam.mat';`);
  await BUNDLERS.vite(box.path('foam.js'), box.path('foam'));
  const texture = readFileSync(box.path('Assets/Textures/foam #2.png'), 'base64');
  expect(readFileSync(box.path('foam/out.js'), 'utf8')).toContain(texture);
});

test("esbuild's watch mode follows an include", async () => {
  const outfile = box.path('watch/out.js');
  const settings = { entryPoints: [box.path('good.js')], bundle: true, format: 'esm', outfile };
  const context = await esbuild.context({ ...settings, plugins: [ripplelab.esbuild()] });
  const built = (text) => vi.waitFor(() => expect(readFileSync(outfile, 'utf8')).toContain(text), 30_000);
  try {
    await context.watch();
    await built('_Tint');
    box.write(INCLUDE, `${UNIFORMS} float4 _Watched;\n#define _Tint _Watched`);
    await built('_Watched');
  } finally {
    await context.dispose();
  }
});

test("Vite's dev server hot-reloads through an include, also after an error", async () => {
  box.write(INCLUDE, UNIFORMS);
  box.write('index.html', '<script type="module" src="./hot.js"></script>');
  box.write(
    'hot.js',
    `import material from './Assets/Materials/Water.mat';
    const show = (material) => { document.title = material.shader.passes[0].variants[0].program.uniforms.map((u) => u.name); };
    show(material);
    import.meta.hot.accept('./Assets/Materials/Water.mat', (next) => next && show(next.default));`,
  );
  const settings = { root: box.root, logLevel: 'silent', server: { host: '127.0.0.1', port: 0 } };
  const server = await (await vite.createServer({ ...settings, plugins: [ripplelab.vite()] })).listen();
  const browser = await launchTestBrowser();
  try {
    const page = await browser.newPage();
    const shows = (name) => page.waitForFunction((name) => document.title.includes(name), name);
    await page.goto(server.resolvedUrls.local[0]);
    await shows('_Tint');
    await page.evaluate('window.isFirstLoad = true');
    box.write(INCLUDE, `${UNIFORMS} float4 _Hot;\n#define _Tint _Hot`);
    await shows('_Hot');
    expect(await page.evaluate('window.isFirstLoad')).toBe(true);
    box.write(INCLUDE, `${UNIFORMS} oops`);
    await page.waitForSelector('vite-error-overlay', { state: 'attached' });
    box.write(INCLUDE, `${UNIFORMS} float4 _Mended;\n#define _Tint _Mended`);
    await shows('_Mended');
  } finally {
    await browser.close();
    await server.close();
  }
});

test("Vite's dev server compiles what an installed package imports", async () => {
  const app = new Sandbox();
  const inPackage = (name) => `node_modules/pond/${name}`;
  writeProject({
    write: (name, text) => app.write(inPackage(name), text),
    paint: (name, ...rest) => app.paint(inPackage(name), ...rest),
  });
  app.write(inPackage('package.json'), '{ "name": "pond", "type": "module", "main": "index.js" }');
  app.write(inPackage('index.js'), readFileSync(box.path('good.js')));
  app.write('package.json', '{}');
  app.write(
    'index.html',
    `<script type="module">
      import { material, shader } from 'pond';
      import direct from 'pond/Assets/Shaders/Tinted.shader';
      const { height } = await createImageBitmap(await (await fetch(material.textures._Map.url)).blob());
      document.title = [shader.colorSpace, direct.colorSpace, height];
    </script>`,
  );
  const browser = await launchTestBrowser();
  try {
    // The second run finds the first one's bundles in Vite's cache.
    for (const colorSpace of ['gamma', 'linear']) {
      const settings = { root: app.root, logLevel: 'silent', server: { host: '127.0.0.1', port: 0 } };
      const server = await (
        await vite.createServer({ ...settings, plugins: [ripplelab.vite({ colorSpace })] })
      ).listen();
      const page = await browser.newPage();
      await page.goto(server.resolvedUrls.local[0]);
      await vi
        .waitFor(async () => expect(await page.title()).toBe(`${colorSpace},${colorSpace},64`), 30_000)
        .finally(() => server.close());
    }
  } finally {
    await browser.close();
    app.remove();
  }
});

test('a CommonJS webpack configuration can require the plugin', () => {
  box.write(
    'webpack.cjs',
    `const plugins = [require('ripplelab/plugin').webpack()];
    const output = { path: __dirname + '/required', library: { type: 'commonjs2' } };
    require(${JSON.stringify(resolve('node_modules/webpack'))})({ mode: 'none', entry: './good.js', target: 'node', output, plugins }, () =>
      console.log(require('node:fs').readFileSync('required/main.js', 'utf8').includes('#version 300 es')));`,
  );
  expect(execFileSync(process.execPath, ['webpack.cjs'], { cwd: box.root, encoding: 'utf8' })).toBe('true\n');
});

test('the imports have types', () => {
  box.write(
    'typed.ts',
    `import shader from './a.shader';
    import material from './a.mat';
    export const names: string[] = [shader.name, material.shader.name];
    // @ts-expect-error: it would pass if the import were untyped
    shader.nothing;
    // @ts-expect-error: likewise
    material.nothing;`,
  );
  const flags = '--noEmit --strict --skipLibCheck --module preserve --types ripplelab/client typed.ts'.split(' ');
  const tsc = resolve('node_modules/typescript/bin/tsc');
  expect(execFileSync(process.execPath, [tsc, ...flags], { cwd: box.root, encoding: 'utf8' })).toBe('');
});
