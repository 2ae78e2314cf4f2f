import { execFileSync } from 'node:child_process';
import { gzipSync } from 'node:zlib';
import { build } from 'esbuild';
import { expect, test } from 'vitest';

async function bundle(name) {
  const stdin = { contents: `export { ${name} } from 'ripplelab';`, resolveDir: '.' };
  return (await build({ stdin, bundle: true, minify: true, format: 'esm', write: false })).outputFiles[0].text;
}

test('a bundle of ripples alone is at most 24,500 bytes gzipped, and holds no other effect', async () => {
  const code = await bundle('ripples');
  console.log(`ripples: ${gzipSync(code).length} bytes gzipped`);
  expect(gzipSync(code).length).toBeLessThanOrEqual(24_500);
  // Four passes of the simulation, and the two variants that draw the picture.
  expect(code.match(/#version 300 es/g)).toHaveLength(12);
});

test.each(['ripplelab', './dist/ripplelab.browser.js'])('%s can be imported on a server', (entry) => {
  const script = `console.log(Object.keys(await import('${entry}')).join(' '))`;
  const printed = execFileSync(process.execPath, ['--input-type=module', '-e', script], { encoding: 'utf8' });
  expect(printed).toBe('distort emitters lit reflection ripples sea shader sprite transition waves\n');
});
