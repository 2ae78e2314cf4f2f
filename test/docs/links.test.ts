// The package carries the manual, so its links must hold there as well as in the repository.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { CODE_BLOCK, PAGES } from './manual.ts';

const prose = (page) => readFileSync(page, 'utf8').replace(CODE_BLOCK, '');

/** As GitHub makes them: a repeated heading gets a number. */
function anchorsOf(page) {
  const slugs = Array.from(prose(page).matchAll(/^#+ (.*)/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
  return slugs.map((slug, at) => {
    const earlier = slugs.slice(0, at).filter((other) => other === slug).length;
    return earlier > 0 ? `${slug}-${earlier}` : slug;
  });
}

const linksOf = (page) =>
  Array.from(
    prose(page)
      .replace(/`.*?`/g, '')
      .matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g),
    ([, path, anchor]) => ({
      file: path ? join(dirname(page), path) : page,
      anchor,
    }),
  );

const ANCHORS = new Map(PAGES.map((page) => [page, anchorsOf(page)]));

test.each(PAGES)('the links of %s lead to pages, headings and pictures of the manual', (page) => {
  const isWhole = ({ file, anchor }) =>
    /^(docs\/|README\.md$)/.test(file) && existsSync(file) && (!anchor || ANCHORS.get(file).includes(anchor));
  expect(linksOf(page).filter((link) => !isWhole(link))).toEqual([]);
});

test('every page and picture can be reached from the README', () => {
  const reached = new Set(['README.md']);
  for (const page of reached) if (ANCHORS.has(page)) for (const { file } of linksOf(page)) reached.add(file);
  const files = readdirSync('docs', { recursive: true }).filter((name) => name.includes('.'));
  expect(files.filter((name) => !reached.has(`docs/${name}`))).toEqual([]);
});
