// Each write and each browser step fails in turn. A run is either whole, or says so in one line and changes nothing.
import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, statSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import { afterAll, describe, expect, test, vi } from 'vitest';
import { findBrowser } from '../../src/cli/browser.ts';
import { CLI, Sandbox, shaderOf } from './support.ts';

const box = new Sandbox();
afterAll(() => box.remove());
const browser = await findBrowser();

const ONE_LINE = /^error: [^\n]{5,300}\n$/;
box.write('plain.shader', shaderOf('return float4(1, 0.2, 0, 1);'));
box.write(
  'noise.shader',
  shaderOf('return float4(frac(sin(dot(i.uv, float2(12.9, 78.2)) + _Time.y) * 43758.5).xxx, 1);'),
);
for (const name of 'abcd') box.write(`good/${name}.shader`, shaderOf(`return ${name.charCodeAt(0)};`));

let folders = 0;
/** A new folder that holds an earlier output. */
function earlier(name) {
  return box.write(`out-${folders++}/${name}`, 'earlier');
}

function expectUntouched(path, { status, stderr }, cause = /./) {
  expect([status, stderr]).toEqual([1, expect.stringMatching(ONE_LINE)]);
  expect(stderr).toMatch(cause);
  expect(readdirSync(resolve(box.path(path), '..'))).toHaveLength(1);
  expect(readFileSync(box.path(path), 'utf8')).toBe('earlier');
}

function withFault(args, fault) {
  const folder = box.path(`fault-${folders++}`);
  mkdirSync(`${folder}/tmp`, { recursive: true });
  const result = box.run(args, {
    RIPPLELAB_BROWSER: resolve('test/cli/faulty-browser.js'),
    FAULT: JSON.stringify({ browser, folder, ...fault }),
    TMPDIR: `${folder}/tmp`,
  });
  const launches = () => readFileSync(`${folder}/launches`, 'utf8').trim().split('\n').map(Number);
  return { result, launches, commands: () => statSync(`${folder}/commands`).size, temporary: `${folder}/tmp` };
}

describe.runIf(process.platform === 'linux')('a disk that fills', () => {
  // Past a limit on file size, a write is cut short and the next one fails, just as on a full disk.
  const unlimited = box.write('unlimited.sh', `ulimit -S -f unlimited; exec '${browser}' "$@"`);
  spawnSync('chmod', ['+x', box.path(unlimited)]);
  const run = (kibibytes, args) =>
    spawnSync('bash', ['-c', `ulimit -S -f ${kibibytes}; exec "$@" ${args}`, '-', process.execPath, CLI], {
      cwd: box.root,
      encoding: 'utf8',
      env: { ...process.env, RIPPLELAB_BROWSER: box.path(unlimited) },
    });

  test.each([
    ['compile plain.shader', 'out.json', 0],
    ['compile noise.shader', 'out.json', 1],
    ['render noise.shader --mesh screen --size 64x64', 'out.png', 1],
    ['render noise.shader --mesh screen --size 64x64 --duration 0.2', 'out.mp4', 1],
    ['render noise.shader --mesh screen --size 64x64 --duration 0.2', 'out.webm', 1],
    ['render noise.shader --mesh screen --size 64x64 --duration 0.2', 'out.webm', 0],
  ])('%s keeps the earlier %s, with %i KiB of room', (command, name, room) => {
    const path = earlier(name);
    expectUntouched(path, run(room, `${command} -o ${path}`), /cannot write out-.*too large/);
  });

  test.each([
    'compile noise.shader > short.json',
    'compile plain.shader > /dev/full',
    'compile plain.shader -o /dev/full',
    'check plain.shader --json > /dev/full',
    '--help > /dev/full',
    'render --help > /dev/full',
    '--version > /dev/full',
  ])('%s says so', (args) => {
    expect(run(1, args)).toMatchObject({ status: 1, stderr: expect.stringMatching(/^error: cannot write [^\n]+\n$/) });
  });
});

test.runIf(process.platform === 'linux')('a file that is replaced keeps its permissions', async () => {
  const path = earlier('out.json');
  chmodSync(box.path(path), 0o600);
  expect(await box.run(`compile plain.shader -o ${path}`)).toMatchObject({ status: 0 });
  expect(statSync(box.path(path)).mode & 0o777).toBe(0o600);
});

test.runIf(process.platform === 'linux')('an output that links to itself is named in the error', async () => {
  symlinkSync('loop.json', box.path('loop.json'));
  expect(await box.run('compile plain.shader -o loop.json')).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/^error: cannot write loop\.json: .*symbolic links.*\n$/),
  });
});

describe.runIf(process.platform === 'linux')('render', () => {
  const RENDER = 'render plain.shader --mesh screen --size 16x16';

  test('fails in one line, and leaves nothing behind, at whichever step the browser dies', async () => {
    const whole = withFault(`${RENDER} -o whole.png`, {});
    expect(await whole.result).toMatchObject({ status: 0, stderr: '' });
    expect(readdirSync(whole.temporary)).toEqual([]);
    expect(whole.commands()).toBeGreaterThan(4);
    for (let at = 1; at <= whole.commands(); at++) {
      const path = earlier('out.png');
      expectUntouched(path, await withFault(`${RENDER} -o ${path}`, { at, victim: 'browser' }).result);
    }
  });

  test('fails when its page crashes', async () => {
    const path = earlier('out.png');
    const { result } = withFault(`${RENDER} -o ${path}`, { at: 'studio.draw', victim: 'renderer' });
    expectUntouched(path, await result, /page crashed/);
  });

  test.each(['plain.shader --mesh screen', 'waves'])(
    'of %s writes no blank frame once the GPU process dies',
    async (what) => {
      const folder = `frames-${folders++}`;
      const args = `render ${what} --size 16x16 --duration 9 --fps 4 -o ${folder}/#.png`;
      const { result } = withFault(args, { at: '[0.5]', victim: 'gpu-process' });
      expect(await result).toMatchObject({ status: 1, stderr: expect.stringMatching(/^error: .*GPU process.*\n$/) });
      expect(readdirSync(box.path(folder))).toEqual(['0.png', '1.png']);
    },
  );

  test.each(['gpu-process', 'browser'])('keeps the earlier video when its %s dies on the way', async (victim) => {
    const path = earlier('out.webm');
    const { result, launches } = withFault(`${RENDER} --duration 9999 -o ${path}`, { victim });
    await vi.waitFor(() => expect(readdirSync(resolve(box.path(path), '..'))).toHaveLength(2), 60_000);
    process.kill(launches()[0], 'SIGUSR2');
    expectUntouched(path, await result);
  });

  test('gives up on a loop that never ends, and refuses one that plainly cannot', async () => {
    const path = earlier('out.png');
    const render = (loop) => {
      box.write(
        'loop.shader',
        shaderOf(`float t = 0; ${loop} return t;`, { declarations: 'float _Step; float same(float x) { return x; }' }),
      );
      return box.run(`render loop.shader --mesh screen --size 8x8 --timeout 3 -o ${path}`);
    };
    expect((await render('for (int k = 0; k < 4; ) t += 0.1;')).stderr).toContain('this loop never ends');
    for (const loop of [
      'while (t < 1) t += _Step;',
      // The driver can tell that these have no end, and the compiler cannot.
      'float u = same(0); while (u < 1) t += 0.1;',
      'while (saturate(t) <= 1) t += 0.1;',
      'float u = 0; if (_Step < 5) { while (u < 1) t += 0.1; }',
    ]) {
      expectUntouched(path, await render(loop), /over 3 s.*loop with no end/);
    }
  });

  test('names a browser that does not start', async () => {
    const path = earlier('out.png');
    expectUntouched(path, await box.run(`${RENDER} --browser false -o ${path}`), /false did not start/);
  });

  test("finds the newest browser in Playwright's folder", async () => {
    for (const version of [999, 1200]) {
      const program = box.write(`downloads/chromium-${version}/chrome-linux64/chrome`, '#!/bin/sh\nexit 7');
      spawnSync('/bin/chmod', ['+x', box.path(program)]);
    }
    const env = { PATH: '', RIPPLELAB_BROWSER: '', CHROME_PATH: '', PLAYWRIGHT_BROWSERS_PATH: box.path('downloads') };
    const { stderr } = await box.run(`${RENDER} -o found.png`, env);
    // A browser in its usual folder comes first.
    const isInstalled = ['/opt/google/chrome/chrome', '/opt/microsoft/msedge/msedge'].some(existsSync);
    expect(stderr).toMatch(isInstalled ? /^$/ : /chromium-1200.* did not start/);
  });
});

describe.runIf(process.platform === 'linux')('check --link', () => {
  const CHECK = 'check good --link --json';
  const SECOND = '98.0';
  const passed = ({ stdout }) => JSON.parse(stdout).map(({ ok }) => ok);

  test.each(['browser', 'renderer', 'gpu-process'])('blames no shader when the %s dies once', async (victim) => {
    const { result, launches } = withFault(CHECK, { at: SECOND, victim });
    expect(passed(await result)).toEqual([true, true, true, true]);
    expect(launches()).toHaveLength(2);
  });

  test('blames only the shader that brings down every browser', async () => {
    const { result } = withFault(CHECK, { at: SECOND, victim: 'browser', always: true });
    expect(passed(await result)).toEqual([true, false, true, true]);
  });

  test.each([
    ['no browser lives to link', { at: 'linkProgram', victim: 'browser', always: true }, 1],
    ['SIGTERM comes', { at: SECOND, victim: 'cli' }, 143],
  ])('stops with one error when %s', async (_, fault, status) => {
    const { result, temporary } = withFault(CHECK, fault);
    expect(await result).toEqual({ status, stdout: '', stderr: expect.stringMatching(ONE_LINE) });
    expect(readdirSync(temporary)).toEqual([]);
  });
});
