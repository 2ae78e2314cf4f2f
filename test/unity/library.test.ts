import { describe, expect, test } from 'vitest';
import { CG_PRELUDE, generated } from '../../src/compiler/assemble/pass-plan.ts';
import { Project } from '../../src/compiler/assemble/project.ts';
import { formatDiagnostic } from '../../src/compiler/index.ts';
import { ALIASES } from '../../src/compiler/library/aliases.ts';
import { analyze } from '../../src/compiler/program/analyze.ts';

const load = (files) => Object.entries(files).map(([path, text]) => [path.split('/').at(-1), text]);
const INCLUDES = load(
  import.meta.glob('../../src/compiler/library/include/**/*.*', { query: '?raw', import: 'default', eager: true }),
);

/** Parts of another file, and those that Unity too expects to follow a material's inputs. */
const AFTER = {
  'LitForwardPass.hlsl': 'LitInput.hlsl',
  'ShadowCasterPass.hlsl': 'LitInput.hlsl',
  'SimpleLitForwardPass.hlsl': 'SimpleLitInput.hlsl',
  'UnlitForwardPass.hlsl': 'UnlitInput.hlsl',
};
const isPart = (text) => text.startsWith('// Part of');

/** Every macro that some file tests and none defines: the keywords. */
const ALL_TEXT = INCLUDES.map(([, text]) => text).join('\n');
const KEYWORDS = [...ALL_TEXT.matchAll(/(?:#ifdef |defined\()(\w+)/g)]
  .map(([, name]) => name)
  .filter((name) => !ALL_TEXT.includes(`#define ${name}`));

test('no two include files share a name, and every alias has its file', () => {
  const names = INCLUDES.map(([name]) => name);
  const all = [...names, ...Object.values(ALIASES).flat()].map((name) => name.toLowerCase());
  expect(new Set(all).size).toBe(all.length);
  expect(names).toEqual(expect.arrayContaining(Object.keys(ALIASES)));
});

describe.each([
  ['off', []],
  ['on', KEYWORDS],
])('with all keywords %s', (_, keywords) => {
  test.each(INCLUDES.filter(([, text]) => !isPart(text)).map(([name]) => name))(
    'every function of %s is valid',
    (name) => {
      const project = new Project('', {});
      const includes = [AFTER[name], name, name].filter(Boolean).map((file) => `#include "${file}"\n`);
      const chunks = [...(name.endsWith('.cginc') ? [CG_PRELUDE] : []), generated(includes.join(''))];
      const module = analyze(project, { chunks, anchor: project.main.span(), defines: {} }, new Set(keywords));
      const bodies = module
        ?.functionNames()
        .flatMap((each) => project.log.attempt(() => module.functions(each)) ?? [{}]);
      expect(project.log.diagnostics.map(formatDiagnostic)).toEqual([]);
      expect(bodies.filter(({ body }) => !body)).toEqual([]);
    },
  );
});
