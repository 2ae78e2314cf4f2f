// Builds dist/. With arguments, only the named targets: `npm run build -- library`.
import { execFileSync } from 'node:child_process';
import { rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { build } from 'vite';
import { buildPage } from './build-page.ts';
import { compiledShaders } from './compiled-shaders.ts';

/** The entries that `exports` and `bin` name. Dependencies stay imports, but for the PSD reader, which is a chunk. */
async function library(): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [compiledShaders()],
    build: {
      lib: {
        entry: {
          compiler: 'src/compiler/index.ts',
          three: 'src/three/index.ts',
          loader: 'src/three/loader/index.ts',
          fiber: 'src/fiber/index.ts',
          plugin: 'src/plugin/index.ts',
          'plugin-loader': 'src/plugin/loader.ts',
          cli: 'src/cli/main.ts',
        },
        formats: ['es'],
      },
      target: 'es2022',
      minify: false,
      emptyOutDir: false,
      rolldownOptions: {
        external: /^[\w@][^:]*$|^node:/,
        output: { chunkFileNames: 'chunks/[name]-[hash].js' },
      },
    },
  });
}

/** The static files that `ripplelab play` serves, and the script that draws for `ripplelab render`. It needs `page`. */
async function playground(): Promise<void> {
  await build({ root: 'playground' });
}

function types(): void {
  const tsc = createRequire(import.meta.url).resolve('typescript/bin/tsc');
  execFileSync(process.execPath, [tsc, '-p', 'tsconfig.types.json'], { stdio: 'inherit' });
}

const targets: Record<string, () => void | Promise<void>> = {
  library,
  page: buildPage,
  playground,
  types,
};

const asked = process.argv.slice(2);
if (asked.length === 0) rmSync('dist', { recursive: true, force: true });
for (const name of asked.length > 0 ? asked : Object.keys(targets)) await targets[name]();
