// The pages of the manual, and the code in them.
import { readdirSync, readFileSync } from 'node:fs';

export const PAGES = [
  'README.md',
  ...readdirSync('docs', { recursive: true })
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];

export const CODE_BLOCK = /^```(\w*)\n(.*?)^```$/gms;

export function samplesOf(page) {
  const text = readFileSync(page, 'utf8');
  return Array.from(text.matchAll(CODE_BLOCK), ({ 1: language, 2: code, index }) => ({
    place: `${page}:${text.slice(0, index).split('\n').length}`,
    language,
    code,
  }));
}

/** A recipe's blocks of code, in order. Its commands are left out: they are run with those of the other pages. */
export const recipe = (name) =>
  samplesOf(`docs/recipes/${name}.md`)
    .filter(({ language }) => language !== 'sh')
    .map(({ code }) => code);
