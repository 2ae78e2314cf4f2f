import { build, type Rolldown } from 'vite';
import { compiledShaders } from './compiled-shaders.ts';

async function bundle(entry: string | Record<string, string>, output: Rolldown.OutputOptions): Promise<void> {
  await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [compiledShaders()],
    build: {
      lib: { entry },
      target: 'es2022',
      minify: false,
      emptyOutDir: false,
      rolldownOptions: {
        checks: { bundlerTimings: false },
        optimization: { inlineConst: true },
        external: ['react'],
        output: [output],
      },
    },
  });
}

/** The page's entries: readable for bundlers to shake, and minified for a page with no bundler. */
export async function buildPage(): Promise<void> {
  await bundle(
    { index: 'src/index.ts', react: 'src/react/index.ts', content: 'src/content/index.ts' },
    {
      format: 'es',
      entryFileNames: '[name].js',
      chunkFileNames: 'chunks/page-[name].js',
      // Lets a React Server Component render ours.
      banner: ({ name, isEntry }) => (isEntry && name === 'react' ? "'use client';" : ''),
    },
  );
  await bundle('src/index.ts', { format: 'es', entryFileNames: 'ripplelab.browser.js', minify: true, comments: false });
  await bundle('src/script/main.ts', {
    format: 'iife',
    name: 'ripplelab',
    entryFileNames: 'ripplelab.min.js',
    minify: true,
    comments: false,
  });
}
