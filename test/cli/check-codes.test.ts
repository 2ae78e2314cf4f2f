// `ripplelab check` runs in this process, so that a bug can be planted in what it calls.
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterAll, afterEach, expect, test, vi } from 'vitest';
import { run } from '../../src/cli/check.ts';
import { writeStdout } from '../../src/cli/files.ts';
import { CHECK_CASES } from '../diagnostics/cases.ts';
import { graph } from '../graph/build.ts';
import { SETTINGS } from '../project/fixture.ts';

// Files share their modules, and another may have loaded these with no mock.
vi.hoisted(() => vi.resetModules());
vi.mock('../../src/cli/files.ts', async (original) => ({ ...(await original()), writeStdout: vi.fn() }));
vi.mock('../../src/project/material.ts', async (original) => {
  const { openMaterial } = await original();
  return {
    openMaterial(workspace, path, settings) {
      if (path.endsWith('buggy.shader')) throw new TypeError('a bug');
      return openMaterial(workspace, path, settings);
    },
  };
});

const folder = mkdtempSync(join(tmpdir(), 'ripplelab-check-'));
afterAll(() => rmSync(folder, { recursive: true }));
afterEach(() => {
  process.exitCode = undefined;
  vi.restoreAllMocks();
});

function write(name, text) {
  mkdirSync(dirname(join(folder, name)), { recursive: true });
  writeFileSync(join(folder, name), text);
}

test.each(CHECK_CASES)('%s: %s', async (code, message, name, text, options) => {
  const file = join(folder, name);
  if (text) write(name, text);
  await run([file], { json: true, timeout: 60, ...options });
  expect(JSON.parse(writeStdout.mock.lastCall[0])).toMatchObject([
    {
      ok: false,
      diagnostics: [{ code, severity: 'error', message: expect.stringContaining(message), file, line: 1, column: 1 }],
    },
  ]);
  expect(process.exitCode).toBe(1);
});

test.each([
  ['binary', '\0\0\0'],
  ['missing', undefined],
])('settings that are %s get one warning for the whole project', async (project, settings) => {
  for (const name of ['Sea', 'Lake']) write(`${project}/Assets/${name}.shadergraph`, graph({}));
  if (settings) write(`${project}/${SETTINGS}`, settings);
  const printed = vi.spyOn(console, 'error').mockImplementation(() => {});
  await run([join(folder, project)], {});
  expect(printed.mock.calls).toEqual([[expect.stringContaining(`${SETTINGS}:1:1: warning:`)]]);
});
