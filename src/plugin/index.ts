import { readFileSync } from 'node:fs';
import { basename } from 'pathe';
import {
  createUnplugin,
  type UnpluginBuildContext,
  type UnpluginContextMeta,
  type UnpluginInstance,
  type UnpluginMessage,
} from 'unplugin';
import { version } from '../../package.json';
import { type Diagnostic, formatDiagnostic } from '../compiler/index.ts';
import { compileModule, type PluginOptions } from './compile-module.ts';
import { type Reference, relativeUrl, type Texture } from './module.ts';

export type { PluginOptions };

/** The value of `turbopack.rules` in a Next.js configuration. */
type TurbopackRules = Record<
  string,
  { loaders: { loader: string; options: Record<string, string | boolean> }[]; as: string }
>;

type Plugin = UnpluginInstance<PluginOptions | undefined, false>;
type Refer = (texture: Texture, context: UnpluginBuildContext) => Reference | undefined;

/** An import with a query, such as `?raw`, asks for something else. */
const SOURCE = /\.(shader((sub)?graph)?|mat)$/i;

/** A bundler that is not here has no asset pipeline to rely on, and gets data URLs. */
const REFERENCES: Partial<Record<UnpluginContextMeta['framework'], Refer>> = {
  vite: ({ specifier, index }) => {
    // Vite reads an import as a URL, with no way to spell these.
    if (/[#?%]/.test(specifier)) return undefined;
    return { imports: `import texture${index} from ${JSON.stringify(`${specifier}?url`)};\n`, url: `texture${index}` };
  },
  webpack: relativeUrl,
  rollup: ({ path }, context) => {
    const file = context.emitFile({ type: 'asset', name: basename(path), source: readFileSync(path) });
    return { url: `import.meta.ROLLUP_FILE_URL_${file}` };
  },
};

function messageOf(diagnostics: Diagnostic[]): UnpluginMessage {
  const { file, line, column } = diagnostics[0];
  // Bundlers count columns from 0.
  return { message: diagnostics.map(formatDiagnostic).join('\n'), id: file, loc: { file, line, column: column - 1 } };
}

/** Vite bundles installed packages ahead of its dev server, without the user's plugins: by Rolldown, or by esbuild before Vite 8. */
function optimizerSettings(options: PluginOptions | undefined, usesRolldown: boolean): object {
  // Vite keeps those bundles until the names of their plugins change.
  const name = `ripplelab ${version} ${JSON.stringify(options ?? {})}`;
  return usesRolldown
    ? { rolldownOptions: { plugins: [{ ...plugin.rolldown(options), name }] } }
    : { esbuildOptions: { plugins: [{ ...plugin.esbuild(options), name }] } };
}

const plugin: Plugin = createUnplugin((options, { framework }) => ({
  name: 'ripplelab',
  enforce: 'pre',
  esbuild: { loader: 'js' },
  vite: {
    config() {
      return { optimizeDeps: optimizerSettings(options, 'rolldownVersion' in (this?.meta ?? {})) };
    },
  },
  load: {
    filter: { id: SOURCE },
    handler(id) {
      return compileModule(id, options, {
        watch: (path) => this.addWatchFile(path),
        warn: (diagnostics) => this.warn(messageOf(diagnostics)),
        fail: (diagnostics) => this.error(messageOf(diagnostics)),
        refer: (texture) => REFERENCES[framework]?.(texture, this),
      });
    },
  },
}));

/** Turbopack takes loaders and no plugins: `{ turbopack: { rules: ripplelab.turbopack() } }`. */
export function turbopack(options: PluginOptions = {}): TurbopackRules {
  // Next.js refuses options that do not survive JSON, such as one that is undefined.
  const loaders = [{ loader: 'ripplelab/plugin/loader', options: JSON.parse(JSON.stringify(options)) }];
  const extensions = ['shader', 'shadergraph', 'ShaderGraph', 'shadersubgraph', 'ShaderSubGraph', 'mat'];
  return Object.fromEntries(extensions.map((extension) => [`*.${extension}`, { loaders, as: '*.js' }]));
}

// `require` gives a module's named exports, not its default.
/** The plugin for Vite. */
export const vite: Plugin['vite'] = plugin.vite;
/** The plugin for webpack 5. */
export const webpack: Plugin['webpack'] = plugin.webpack;
/** The plugin for Rollup. */
export const rollup: Plugin['rollup'] = plugin.rollup;
/** The plugin for esbuild. */
export const esbuild: Plugin['esbuild'] = plugin.esbuild;

/** Compiles imported shaders, graphs and materials: `ripplelab.vite()`, `.webpack()`, `.turbopack()`, `.rollup()` or `.esbuild()`. */
const ripplelab: Plugin & { turbopack: typeof turbopack } = Object.assign(plugin, { turbopack });

export default ripplelab;
