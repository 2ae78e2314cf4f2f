import { build } from 'esbuild';
import { expect, test } from 'vitest';

test.each([
  ['UnityMaterial', []],
  ['WavesPass', ['Waves']],
  ['LitMaterial', ['Lit']],
  ['RippleSurface', ['Ripple Normals']],
  ['Pool', ['Caustics', 'Pool', 'Water Volume']],
  ['Sea', ['Caustics', 'Sea FFT', 'Sea Surface', 'Wakes', 'Water Volume']],
])('a bundle of %s holds no shader but its own', async (name, shaders) => {
  const stdin = { contents: `export { ${name} } from 'ripplelab/three';`, resolveDir: '.' };
  const { outputFiles } = await build({ stdin, bundle: true, format: 'esm', external: ['three'], write: false });
  expect((outputFiles[0].text.match(/(?<=Ripplelab\/)[\w ]+/g) ?? []).sort()).toEqual(shaders);
});
