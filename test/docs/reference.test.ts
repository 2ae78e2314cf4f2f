import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readApi } from '../../scripts/reference/items.ts';
import { FOLDER, referencePages } from '../../scripts/reference/pages.ts';

const api = readApi();

test('the API reference is what `npm run docs:api` would write', () => {
  const paths = readdirSync(FOLDER).map((name) => `${FOLDER}/${name}`);
  expect(new Map(paths.map((path) => [path, readFileSync(path, 'utf8')]))).toEqual(referencePages(api));
});

test('every export, and each of its members, has a doc comment', () => {
  const parts = [...api.entries.values()]
    .flat()
    .flatMap((item) => [item, ...item.members.map((member) => ({ ...member, name: `${item.name}.${member.name}` }))]);
  expect(parts.filter(({ summary }) => !summary).map(({ name }) => name)).toEqual([]);
});

test.each(['ripplelab', 'ripplelab/react', 'ripplelab/three', 'ripplelab/fiber', 'ripplelab/compiler'])(
  'it lists what %s really exports',
  async (path) => {
    const listed = api.entries.get(path).filter(({ kind }) => kind !== 'type');
    expect(listed.map(({ name }) => name).sort()).toEqual(Object.keys(await import(path)).sort());
  },
);
