import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { checkLayers, readSources } from '../../scripts/layers.ts';

const architecture = readFileSync('docs/architecture.md', 'utf8');

test('the source keeps to the tables of the architecture page', () => {
  expect(checkLayers(architecture, readSources())).toEqual([]);
});

test.each([
  ['format/a.ts', "import type { A } from '../runtime/clock.ts';", /may not import runtime/],
  ['material/a.ts', "import { Color } from 'three';", /may not import three.js/],
  ['effects/a.ts', "export * from '../webgl/gpu.ts';", /may not import webgl/],
  ['webgl/a.ts', "type A = import('../dom/mount.ts').A;", /may not import dom/],
  ['compiler/a.ts', "import 'node:fs';", /may not import Node/],
  ['project/a.ts', "await import('../cli/main.ts');", /may not import cli/],
  ['three/draw/a.ts', "import type { Host } from '../host/host.ts';", /may not import three\/host/],
  ['three/effects/a.ts', "import '../../compiler/index.ts';", /may not import compiler/],
  ['three/view/a.ts', 'renderer.properties.get(a);', /belongs in three\/adapter/],
  ['three/view/a.ts', "import type { A } from './a.ts';", /in a circle/],
  ['three/new/a.ts', '', /in no row/],
])('%s is refused for: %s', (file, text, problem) => {
  expect(checkLayers(architecture, new Map([[file, text]]))).toEqual([expect.stringMatching(problem)]);
});

test('a row cannot name a later one', () => {
  const table = '| Folder | Job | May import |\n|---|---|---|\n| `a` | | `b` |\n| `b` | | `a` |\n';
  expect(checkLayers(table, new Map())).toEqual([expect.stringMatching(/comes after it/)]);
});
