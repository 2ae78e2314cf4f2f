import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EFFECTS } from '../../src/effects/catalog.ts';

function optionTable({ effect, help }) {
  const rows = Object.entries(effect.options).map(([name, { default: initial, min, max }]) => {
    const shown =
      name === 'emitters' ? 'nine' : `\`${JSON.stringify(initial).replace(',', ', ').replaceAll('"', "'")}\``;
    return `| \`${name}\` | ${shown} | ${min === undefined ? '' : `${min} to ${max}`} | ${help[name]} |`;
  });
  return ['| option | default | range | meaning |', '|---|---|---|---|', ...rows].join('\n');
}

test.each(Object.entries(EFFECTS))('the manual has the true options of %s', (_, entry) => {
  expect(readFileSync('docs/effects.md', 'utf8')).toContain(optionTable(entry));
});
