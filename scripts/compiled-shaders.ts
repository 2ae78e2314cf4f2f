// The Vite plugin behind `import shader from './waves.shader?compiled'`: our effects, compiled by our compiler.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type Plugin, runnerImport } from 'vite';
import type * as Compiler from '../src/compiler/index.ts';
import type { LeanProgram } from '../src/effects/effect.ts';
import type { Program } from '../src/format/shader.ts';
import { minifyPrograms } from './minify-glsl.ts';

let compiler: Promise<{ module: typeof Compiler }> | undefined;

/** Leaves out what only a host with meshes and cube maps needs. */
function toLean({ vertex, fragment, uniforms, samplers }: Program): LeanProgram {
  return {
    vertex: vertex.replace(/\n#ifndef HOST_INPUTS\n(.*)\n#endif\n/, '$1'),
    fragment: fragment.replace('layout(location=0)', ''),
    uniforms,
    samplers: samplers.map(({ name, glslName }) => ({ name, glslName })),
  };
}

export function compiledShaders(): Plugin {
  return {
    name: 'ripplelab:compiled-shaders',
    enforce: 'pre',
    load: {
      filter: { id: /\.shader\?(import&)?compiled$/ },
      async handler(id) {
        const file = id.slice(0, id.lastIndexOf('?'));
        this.addWatchFile(file);

        // The compiler's includes are Vite imports, so a config file cannot import it directly.
        compiler ??= runnerImport(fileURLToPath(new URL('../src/compiler/index.ts', import.meta.url)));
        const { compile, formatDiagnostic } = (await compiler).module;
        const { shader, diagnostics } = compile(readFileSync(file), { file, variants: 'scene' });
        const report = diagnostics.map(formatDiagnostic).join('\n');
        if (!shader) return this.error(report);
        if (report) this.warn(report);

        const variants = shader.passes.flatMap((pass) => (pass.kind === 'draw' ? pass.variants : []));
        minifyPrograms(variants.map(({ program }) => program));
        const programs = variants.map(({ program }) => toLean(program));
        const code = `export default ${JSON.stringify(shader)}; export const programs = ${JSON.stringify(programs)};`;
        return { code, moduleType: 'js', map: null };
      },
    },
  };
}
