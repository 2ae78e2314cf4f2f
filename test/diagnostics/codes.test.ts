import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { CODES } from '../../src/compiler/source/codes.ts';
import { openMaterial } from '../../src/project/material.ts';
import { workspaceWith } from '../project/fixture.ts';
import { CASES, CHECK_CASES } from './cases.ts';

const ROOT = '/home/game';

function placeOfMark(files) {
  const [path, text] = Object.entries(files).find(([, text]) => text?.includes('‸'));
  const lines = text.slice(0, text.indexOf('‸')).split('\n');
  return { file: `${ROOT}/${path}`, line: lines.length, column: lines.at(-1).length + 1 };
}

test.each(CASES)('%s (%s): %s', (code, severity, message, files) => {
  const unmarked = Object.entries(files).map(([path, text]) => [path, text?.replace('‸', '')]);
  const workspace = workspaceWith(Object.fromEntries(unmarked));
  const { asset, diagnostics } = openMaterial(workspace, `${ROOT}/${unmarked[0][0]}`, { variants: 'first' });
  expect(diagnostics).toMatchObject([
    { code, severity, message: expect.stringContaining(message), ...placeOfMark(files) },
  ]);
  expect(asset === undefined).toBe(severity === 'error');
});

const provoked = [...CASES, ...CHECK_CASES.map(([code]) => [code, 'error'])];

// The type checker holds the source to `CODES`, so these two hold the cases and the docs to the source.
test('every code has a case', () => {
  expect([...new Set(provoked.map(([code]) => code))].sort()).toEqual(CODES.toSorted());
});

test('the docs list every code, with the severities of its cases, a meaning and a cure', () => {
  const page = readFileSync('docs/diagnostics.md', 'utf8');
  const rows = page.matchAll(/^\| `([\w-]+)` \| ([\w ]+) \| [^|]+ \| [^|]+ \|$/gm);
  const severitiesOf = (code) => new Set(provoked.filter(([each]) => each === code).map(([, severity]) => severity));
  expect(Array.from(rows, ([, code, severity]) => [code, severity])).toEqual(
    CODES.map((code) => [code, [...severitiesOf(code)].sort().join(' or ')]),
  );
});
