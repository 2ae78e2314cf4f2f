// Each source in files/ has its GLSL beside it. After a change to the output, run `npm run golden` and read the diff.
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { GOLDENS, programsOf } from './goldens.ts';

const stagesOf = ({ title, vertex, fragment }) =>
  `// ---- ${title}: vertex\n${vertex.trim()}\n\n// ---- ${title}: fragment\n${fragment.trim()}\n`;

test.each(GOLDENS)('%s', async (name, compile) => {
  const { shader, diagnostics, generatedSource } = compile();
  expect(diagnostics).toEqual([]);
  if (generatedSource) await expect(generatedSource).toMatchFileSnapshot(`files/${name}.shaderlab`);
  await expect(programsOf(shader).map(stagesOf).join('\n')).toMatchFileSnapshot(`files/${name}.glsl`);
});

test('no GLSL has lost its source', () => {
  const outputs = readdirSync('test/golden/files').filter((file) => file.endsWith('.glsl'));
  expect(outputs.filter((file) => !GOLDENS.some(([name]) => file === `${name}.glsl`))).toEqual([]);
});
