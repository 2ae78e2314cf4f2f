// Runs every code sample of the README and docs, in a project that has the files that they name.
import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { launchTestBrowser } from '../../scripts/playwright.ts';
import { CLI, Sandbox, shaderOf } from '../cli/support.ts';
import { PAGES, samplesOf } from '../docs/manual.ts';
import { buildPages, linkPackages, openPage } from '../docs/site.ts';
import { graph } from '../graph/build.ts';

const samples = PAGES.flatMap(samplesOf);
// The recipes' code has tests of its own.
const snippets = samples.filter(({ place }) => !place.startsWith('docs/recipes/'));
const viteConfig = snippets.find(({ code }) => code.startsWith('// vite.config.js'));
const scripts = snippets.filter((sample) => sample.language.startsWith('js') && sample !== viteConfig);
const markups = snippets.filter(({ language }) => language === 'html');
const commands = samples
  .filter(({ language }) => language === 'sh')
  .flatMap(({ code }) => code.split(/\n|&&/).map((line) => line.replace(/\s#\s.*/, '').trim()))
  .filter(Boolean);

const VIEWPORT = { width: 160, height: 120 };
const run = promisify(execFile);
const box = new Sandbox();

beforeAll(() => {
  const water = shaderOf('return _Color * tex2D(_MainTex, i.uv + 0.01 * sin(_Time.y));', {
    properties: '_MainTex ("", 2D) = "white" {} _Color ("", Color) = (0, 0.5, 1, 1)',
    declarations: 'sampler2D _MainTex; float4 _Color;',
  });
  const guid = '0123456789abcdef0123456789abcdef';
  for (const path of ['water.shader', 'public/water.shader', 'Assets/Water.shader']) box.write(path, water);
  box.write('swirl.shader', snippets.find(({ code }) => code.startsWith('// swirl.shader')).code);
  box.write('MyUnityProject/Assets/Lake.shader', water);
  box.write('Assets/Water.shader.meta', `fileFormatVersion: 2\nguid: ${guid}\n`);
  box.write(
    'Assets/Water.mat',
    `%YAML 1.1\n--- !u!21 &2100000\nMaterial:\n  m_Shader: {fileID: 4800000, guid: ${guid}, type: 3}\n`,
  );
  box.write('Assets/Water.shadergraph', graph({ BaseColor: [0, 0.4, 0.8] }));
  box.paint('photo.png', 64, 48, (u, v) => [u, v, 0.5]);
  // Pictures are told by their bytes, not their names.
  cpSync(box.path('photo.png'), box.path('photo.jpg'));
  cpSync(box.path('photo.png'), box.path('public/photo.png'));
  box.write(
    'tests/hlsl/half.shader_test',
    '[pixel shader]\nfloat4 main() : sv_target { return 0.5; }\n[test]\ndraw quad\nprobe (0, 0) rgba (0.5, 0.5, 0.5, 0.5)\n',
  );
  box.write('package.json', '{ "type": "module" }');
  linkPackages(box);
});
afterAll(() => box.remove());

test('every sample is of a kind that is run here, or is plain text', () => {
  // TypeScript is either the reference's declarations, or a change to our own source.
  expect(samples.filter(({ language }) => !/^(jsx?|html|sh|hlsl|ts|text)$/.test(language))).toEqual([]);
  expect(commands.filter((command) => !/^(npx ripplelab|npx vitest|npm) /.test(command))).toEqual([]);
});

describe('scripts', () => {
  let browser: Browser;

  beforeAll(async () => {
    const inputs = scripts.map(({ code, language }, at) => {
      const component = code.includes('ripplelab/react') && /export default function (\w+)/.exec(code)[1];
      const render = component
        ? `(await import('react-dom/client')).createRoot(document.body.appendChild(document.createElement('div'))).render(<${component} />);`
        : '';
      box.write(
        `sample-${at}.${language}`,
        `${code}\n${render}\nrequestAnimationFrame(() => { document.title = 'finished'; });`,
      );
      return box.write(
        `sample-${at}.html`,
        `<body><img src="photo.png"><script type="module" src="sample-${at}.${language}"></script>`,
      );
    });
    box.write('documented.config.js', viteConfig.code);
    await buildPages(box, inputs);
    browser = await launchTestBrowser();
  });
  afterAll(() => browser?.close());

  test.each(scripts.map(({ place }, at) => [place, at]))('%s', async (_, at) => {
    const { page, complaints } = await openPage(browser, box, `sample-${at}`, VIEWPORT);
    const isOver = async () => {
      await page.clock.fastForward(250);
      return complaints.length > 0 || (await page.title()) === 'finished';
    };
    await expect.poll(isOver, { timeout: 90_000 }).toBe(true);
    await page.close();
    expect(complaints).toEqual([]);
  });

  test.each(markups.map(({ place, code }) => [place, code]))('%s shows an effect', async (_, body) => {
    const page = await browser.newPage({ viewport: VIEWPORT });
    const files = {
      '/ripplelab.min.js': 'dist/ripplelab.min.js',
      '/photo.png': box.path('photo.png'),
    };
    await page.route('**', (route) => {
      const path = files[new URL(route.request().url()).pathname];
      return route.fulfill(path ? { path } : { body, contentType: 'text/html' });
    });
    await page.goto('http://localhost/');
    await page.locator('canvas').waitFor({ state: 'attached' });
    await page.close();
  });
});

describe('commands', () => {
  const argsOf = (command) =>
    command
      .split(/\s+/)
      .slice(2)
      .map((arg) => arg.replace(/^'(.*)'$/, '$1'));
  const ours = [...new Set(commands)].filter((command) => command.startsWith('npx ripplelab'));

  test.each(ours.filter((command) => !command.includes(' play')))('%s', async (command) => {
    const { status, stderr } = await box.run(argsOf(command));
    expect(status, stderr).toBe(0);
  });

  test.each(ours.filter((command) => command.includes(' play')))('%s', async (command) => {
    const server = spawn(process.execPath, [CLI, ...argsOf(command), '--port', '0', '--no-open'], { cwd: box.root });
    try {
      const [line] = await once(createInterface(server.stdout), 'line');
      expect(await (await fetch(/http:\S+/.exec(line)[0])).text()).toContain('<title>ripplelab');
    } finally {
      server.kill();
    }
  });

  test.each([
    ['corpus', /1 of 1\b/],
    ['vkd3d', /1 of 1 right/],
  ])('npm run %s', async (name, report) => {
    const command = commands.find((candidate) => candidate.startsWith(`npm run ${name} `));
    const args = command.replace('<folder>', box.path('Assets')).replace('<vkd3d>', box.root).split(' ').slice(1);
    expect((await run('npm', args)).stdout).toMatch(report);
  });

  // The rest start this suite or a long benchmark.
  test('the other npm scripts exist', () => {
    const { scripts: defined } = JSON.parse(readFileSync('package.json', 'utf8'));
    const names = commands.flatMap(
      (command) => /^npm (?:run (\S+)|(start|test))/.exec(command)?.slice(1).join('') ?? [],
    );
    expect(Object.keys(defined)).toEqual(expect.arrayContaining(names));
  });
});
