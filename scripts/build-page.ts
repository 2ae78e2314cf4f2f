import { build } from 'vite';
import { compiledShaders } from './compiled-shaders.ts';

/**
 * Properties that only our own modules use. No user's bundler can know that it may shorten them, and every page that
 * shows water downloads them. None may be public, part of the compiled format, or the name of a DOM member that we use.
 */
const INTERNAL_PROPERTIES = `
  accepts advance draw dispose element expected findSetters finish track framebuffer gl handle hasMoved isBorrowed isMoving isOpaque
  isPage isReplaced isRunning isShared key listen load options outerHeight outerWidth paint plainPicture prepare programs
  queuedDrops rect resolve reveal scrolls setters settles spare step still upload view wake whenLoaded close`;

/** The package root: readable for bundlers to shake, and minified for a script tag. */
export async function buildPage(): Promise<void> {
  const mangleProps = { include: new RegExp(`^(${INTERNAL_PROPERTIES.trim().split(/\s+/).join('|')})$`) };
  const readable = { compress: false, mangle: false, codegen: { removeWhitespace: false } };
  await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [compiledShaders()],
    build: {
      lib: { entry: 'src/index.ts' },
      target: 'es2022',
      minify: false,
      emptyOutDir: false,
      rolldownOptions: {
        checks: { bundlerTimings: false },
        optimization: { inlineConst: true },
        output: [
          { format: 'es', entryFileNames: 'index.js', minify: { mangleProps, ...readable } },
          { format: 'es', entryFileNames: 'ripplelab.browser.js', minify: { mangleProps }, comments: false },
        ],
      },
    },
  });
}
