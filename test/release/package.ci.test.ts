import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { packBuilt } from './pack.ts';

const folder = mkdtempSync(`${tmpdir()}/ripplelab-pack-`);
let tarball: string;
beforeAll(() => {
  tarball = packBuilt(folder);
});
afterAll(() => rmSync(folder, { recursive: true }));

function expectToPass(tool, ...args) {
  const { status, stdout, stderr } = spawnSync(`node_modules/.bin/${tool}`, args, { encoding: 'utf8' });
  expect(status, stdout + stderr).toBe(0);
}

test('users can share and patch its dependencies', () => {
  const { dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  expect(Object.entries(dependencies).filter(([, range]) => !range.startsWith('^'))).toEqual([]);
});

test('publint finds no fault in the package', () => expectToPass('publint', 'run', tarball, '--strict'));

// `ripplelab/client` holds only ambient declarations, so it has no JavaScript to resolve. The script tag's file
// is no module, so it has no types.
test('the types resolve as the code does', () =>
  expectToPass('attw', tarball, '--profile', 'esm-only', '--exclude-entrypoints', 'client', 'dist/ripplelab.min.js'));
