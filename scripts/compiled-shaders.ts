// The Vite plugin behind `import shader from './waves.shader?compiled'`: our effects, compiled by our compiler.
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { type Plugin, runnerImport } from 'vite';
import type * as Compiler from '../src/compiler/index.ts';
import type { LeanProgram } from '../src/effects/effect.ts';
import { programsOf } from '../src/format/inputs.ts';
import type { CompiledShader } from '../src/format/shader.ts';

let compiler: Promise<{ module: typeof Compiler }> | undefined;

/** A flat picture covers its target, so `vert_img` needs no matrices there. */
const FLAT_VERTEX = `#pragma vertex Cover
float4 Cover(inout float2 uv : TEXCOORD0) : SV_POSITION { return float4(uv * 2 - 1, 0, 1); }`;

export function compiledShaders(): Plugin {
  return {
    name: 'ripplelab:compiled-shaders',
    enforce: 'pre',
    load: {
      filter: { id: /\.shader\?(import&)?compiled(&linear)?$/ },
      async handler(id) {
        const file = id.slice(0, id.lastIndexOf('?'));
        const colorSpace = id.endsWith('&linear') ? 'linear' : 'gamma';
        this.addWatchFile(file);

        // The compiler's includes are Vite imports, so a config file cannot import it directly.
        compiler ??= runnerImport(fileURLToPath(new URL('../src/compiler/index.ts', import.meta.url)));
        const { compile, formatDiagnostic } = (await compiler).module;
        const readFile = (path: string): string | undefined => {
          if (!existsSync(path)) return undefined;
          this.addWatchFile(path);
          return readFileSync(path, 'utf8');
        };
        const build = (source: string): CompiledShader => {
          const { shader, diagnostics } = compile(source, {
            file,
            readFile,
            variants: 'nearby',
            colorSpace,
            minify: true,
          });
          const report = diagnostics.map(formatDiagnostic).join('\n');
          if (!shader) return this.error(report);
          if (report) this.warn(report);
          return shader;
        };

        const source = readFileSync(file, 'utf8');
        const flatSource = source.replace('#pragma vertex vert_img', FLAT_VERTEX);
        const shader = build(source);
        const programs = programsOf(flatSource === source ? shader : build(flatSource)).map(
          ({ vertex, fragment }): LeanProgram => ({ vertex, fragment }),
        );
        const code = `export default ${JSON.stringify(shader)}; export const programs = ${JSON.stringify(programs)};`;
        return { code, moduleType: 'js', map: null };
      },
    },
  };
}
