import { readFileSync } from 'node:fs';
import { normalize as toNativePath } from 'node:path';
import { basename, dirname, normalize, relative } from 'pathe';
import {
  createUnplugin,
  type UnpluginBuildContext,
  type UnpluginContextMeta,
  type UnpluginInstance,
  type UnpluginMessage,
} from 'unplugin';
import { type Diagnostic, formatDiagnostic } from '../compiler/index.ts';
import type { ColorSpace } from '../format/shader.ts';
import { disk } from '../project/disk.ts';
import { MATERIAL_FILE } from '../project/kinds.ts';
import { openMaterial } from '../project/material.ts';
import { Workspace } from '../project/workspace.ts';
import { inlined, materialModule, type Reference, shaderModule } from './module.ts';

export interface PluginOptions {
  /** The Unity project's colour space. The default is `gamma`. */
  colorSpace?: ColorSpace;
  /**
   * Which keyword combinations go into the bundle. `nearby`, the default, lets keywords change at run time. `scene`
   * keeps only the material's own, and is smaller.
   */
  variants?: 'scene' | 'nearby';
}

/** An import with a query, such as `?raw`, asks for something else. */
const SOURCE = /\.(shader|mat)$/i;

interface Texture {
  path: string;
  /** From the material, as an import would spell it. */
  specifier: string;
  index: number;
  context: UnpluginBuildContext;
}

/** A bundler that is not here has no asset pipeline to rely on, and gets data URLs. */
const REFERENCES: Partial<Record<UnpluginContextMeta['framework'], (texture: Texture) => Reference | undefined>> = {
  vite: ({ specifier, index }) => {
    // Vite reads an import as a URL, with no way to spell these.
    if (/[#?%]/.test(specifier)) return undefined;
    return { imports: `import texture${index} from ${JSON.stringify(`${specifier}?url`)};\n`, url: `texture${index}` };
  },
  webpack: ({ specifier }) => ({ url: `new URL(${JSON.stringify(specifier)}, import.meta.url).href` }),
  rollup: ({ path, context }) => {
    const file = context.emitFile({ type: 'asset', name: basename(path), source: readFileSync(path) });
    return { url: `import.meta.ROLLUP_FILE_URL_${file}` };
  },
};

function messageOf(diagnostics: Diagnostic[]): UnpluginMessage {
  const { file, line, column } = diagnostics[0];
  // Bundlers count columns from 0.
  return { message: diagnostics.map(formatDiagnostic).join('\n'), id: file, loc: { file, line, column: column - 1 } };
}

/** Compiles imported `.shader` and `.mat` files: `ripplelab.vite()`, `.webpack()`, `.rollup()` or `.esbuild()`. */
const ripplelab: UnpluginInstance<PluginOptions | undefined, false> = createUnplugin((options, { framework }) => ({
  name: 'ripplelab',
  enforce: 'pre',
  esbuild: { loader: 'js' },
  load: {
    filter: { id: SOURCE },
    handler(id) {
      const path = normalize(id);
      const { asset, diagnostics, dependencies } = openMaterial(new Workspace(disk), path, options);
      for (const file of dependencies) this.addWatchFile(toNativePath(file));
      for (const found of diagnostics) if (found.severity === 'warning') this.warn(messageOf([found]));
      if (!asset) {
        this.error(messageOf(diagnostics.filter(({ severity }) => severity === 'error')));
        // webpack and esbuild go on after an error, and would try to parse the file as JavaScript.
        return 'export default undefined;';
      }
      if (!MATERIAL_FILE.test(path)) return shaderModule(asset);
      return materialModule(asset, (texture, index) => {
        this.addWatchFile(toNativePath(texture));
        const specifier = `./${relative(dirname(path), texture)}`;
        return REFERENCES[framework]?.({ path: texture, specifier, index, context: this }) ?? inlined(texture);
      });
    },
  },
}));

export default ripplelab;
