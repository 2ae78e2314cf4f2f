// The Vite plugin behind `import shader from './waves.shader?compiled'`: our effects, compiled by our compiler.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type Plugin, runnerImport } from 'vite';
import type * as Compiler from '../src/compiler/index.ts';
import { minifyProgram } from './minify-glsl.ts';

const QUERY = '?compiled';

let compiler: Promise<{ module: typeof Compiler }> | undefined;

export function compiledShaders(): Plugin {
  return {
    name: 'ripplelab:compiled-shaders',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(`.shader${QUERY}`) && !id.endsWith('.shader?import&compiled')) return;
      const file = id.slice(0, id.lastIndexOf('?'));
      this.addWatchFile(file);

      // The compiler's includes are Vite imports, so a config file cannot import it directly.
      compiler ??= runnerImport(fileURLToPath(new URL('../src/compiler/index.ts', import.meta.url)));
      const { compile, formatDiagnostic } = (await compiler).module;
      const { shader, diagnostics } = compile(readFileSync(file), { file, variants: 'scene' });
      const report = diagnostics.map(formatDiagnostic).join('\n');
      if (!shader) return this.error(report);
      if (report) this.warn(report);

      for (const pass of shader.passes) {
        if (pass.kind === 'draw') for (const variant of pass.variants) variant.program = minifyProgram(variant.program);
      }
      return { code: `export default ${JSON.stringify(shader)};`, moduleType: 'js', map: null };
    },
  };
}
