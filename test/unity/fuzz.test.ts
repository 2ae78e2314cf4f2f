import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compile } from '../../src/compiler/index.ts';

const SHADERS = Object.values(
  import.meta.glob('../../src/**/*.shader', { query: '?raw', import: 'default', eager: true }),
).map((text) => text.match(/\w+|\s+|./g));

const SPLINTERS = [
  ...'{}[]()"#,;=\\\n\0；',
  '/*',
  '//',
  '-',
  '1e999',
  'CGPROGRAM',
  'ENDCG',
  'Pass',
  'constructor',
  '__proto__',
];

const edit = fc.record({
  at: fc.nat(),
  removed: fc.nat(3),
  added: fc.oneof(fc.constantFrom('', ...SPLINTERS), fc.nat()),
});

/** A number in `added` borrows another of the shader's own tokens. */
function mangle(tokens, edits) {
  const result = [...tokens];
  for (const { at, removed, added } of edits) {
    result.splice(at % result.length, removed, typeof added === 'number' ? tokens[added % tokens.length] : added);
  }
  return result.join('');
}

function expectVerdict(source) {
  const { ok, shader, diagnostics } = compile(source, { variants: 'first' });
  expect(diagnostics.some(({ severity }) => severity === 'error')).toBe(!ok);
  expect(ok ? JSON.parse(JSON.stringify(shader)) : undefined).toEqual(shader);
  for (const { file, line, column } of diagnostics)
    expect([file, line > 0, column > 0]).toEqual(['shader', true, true]);
}

const RUNS = { seed: 5, numRuns: Number(process.env.FUZZ_RUNS ?? 600) };

test('a mangled shader gets a verdict, with errors in its own file', () => {
  const mangled = fc.tuple(fc.constantFrom(...SHADERS), fc.array(edit, { minLength: 1, maxLength: 3 }));
  fc.assert(
    fc.property(
      mangled.map(([tokens, edits]) => mangle(tokens, edits)),
      expectVerdict,
    ),
    RUNS,
  );
});

test('so does one that is cut short', () => {
  const cut = fc.tuple(fc.constantFrom(...SHADERS), fc.nat());
  fc.assert(
    fc.property(
      cut.map(([tokens, at]) => tokens.slice(0, at % tokens.length).join('')),
      expectVerdict,
    ),
    RUNS,
  );
});

test('so do arbitrary bytes', () => {
  fc.assert(fc.property(fc.uint8Array({ maxLength: 200 }), expectVerdict), RUNS);
});
