import { expect, test } from 'vitest';
import { run } from './gpu.ts';
import { fragment, passOf } from './support.ts';

const minified = (code) => passOf(code, { minify: true }).variants[0].program;

test('minified GLSL keeps its meaning where signs, points and names meet', () => {
  const code = `float a, A;
    struct Pair { float first; float second; };
    static float calls = 0;
    float doubled(float value) { calls += 1; return value * 2.0; }
    ${fragment(`Pair pair = { a - -A, a + +0.5 };
      float twice = doubled(pair.first);
      return float4(twice, pair.second, -(-a) * 100.0 + 1e-1 * 10, calls);`)}`;
  const program = minified(code);
  expect(program.fragment).not.toMatch(/doubled|twice|calls|Pair| = |\n\n/);
  expect(run(program, { a: 3, A: 4 })).toEqual([14, 3.5, 301, 1]);
});

test('there are short names for any number of locals and functions', () => {
  const indices = Array.from({ length: 80 }, (_, i) => i);
  const functions = indices.map((i) => `float add${i}(float x) { return x + ${i}; }`).join('\n');
  const steps = indices.map((i) => `float sum${i + 1} = add${i}(sum${i});`).join(' ');
  const program = minified(`float start; ${functions} ${fragment(`float sum0 = start; ${steps} return sum80;`)}`);
  expect(run(program, { start: 1 })[0]).toBe(1 + (79 * 80) / 2);
});
