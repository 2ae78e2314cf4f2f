import { test } from 'vitest';
import { shaderOf } from '../cli/support.ts';
import { setUpPlayground } from './support.ts';

const { open } = await setUpPlayground();

test('a short loop whose counter a function puts back is refused', async () => {
  const counting = (change) =>
    shaderOf('float sum = 0; for (int k = 0; k < 4; k++) { sum += 0.1; skip(sum, k); } return sum;', {
      declarations: `void skip(float sum, inout int k) { ${change}; }`,
    });
  const visit = await open('#/editor');
  await visit.drop({ 'loop.shader': counting('k += 1') });
  await visit.becomes([51, 51, 51]);
  await visit.type(counting('k = 0'));
  await visit.page.locator('.problems', { hasText: 'may have no end' }).waitFor();
  await visit.becomes([51, 51, 51]);
});
