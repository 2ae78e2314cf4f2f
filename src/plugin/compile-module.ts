import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { normalize as toNativePath } from 'node:path';
import { dirname, normalize, relative } from 'pathe';
import type { Diagnostic } from '../compiler/index.ts';
import { writeDeclaration } from '../format/declaration.ts';
import type { ColorSpace, CompiledShader } from '../format/shader.ts';
import { disk } from '../project/disk.ts';
import { GRAPH_FILE, importedAs, MATERIAL_FILE } from '../project/kinds.ts';
import { openMaterial } from '../project/material.ts';
import { Workspace } from '../project/workspace.ts';
import { graphModule, inlined, materialModule, type Reference, shaderModule, type Texture } from './module.ts';

/** The same for every bundler. */
export interface PluginOptions {
  /** The Unity project's colour space. By default it is read from the project's settings, and is otherwise `gamma`. */
  colorSpace?: ColorSpace;
  /** Writes `water.shader.d.ts` beside each imported file, so that TypeScript checks its names and values. */
  declarations?: boolean;
  /**
   * Which keyword combinations go into the bundle. `nearby`, the default, lets keywords change at run time. `scene`
   * keeps only the material's own, and is smaller.
   */
  variants?: 'scene' | 'nearby';
}

/** What compiling a file needs from a bundler. */
export interface Bundler {
  watch(path: string): void;
  warn(diagnostics: Diagnostic[]): void;
  fail(diagnostics: Diagnostic[]): void;
  /** With no answer, the texture becomes a data URL. */
  refer(texture: Texture): Reference | undefined;
}

/** The JavaScript that an import of a shader, a graph or a material stands for. */
export function compileModule(id: string, options: PluginOptions | undefined, bundler: Bundler): string {
  const path = normalize(id);
  const { asset, diagnostics, dependencies } = openMaterial(new Workspace(disk), path, options);
  for (const file of dependencies) bundler.watch(toNativePath(file));
  for (const found of diagnostics) if (found.severity === 'warning') bundler.warn([found]);
  if (!asset) {
    bundler.fail(diagnostics.filter(({ severity }) => severity === 'error'));
    // webpack and esbuild go on after an error, and would try to parse the file as JavaScript.
    return 'export default undefined;';
  }
  if (options?.declarations) keepDeclaration(path, asset.shader);
  if (!MATERIAL_FILE.test(path) && !GRAPH_FILE.test(path)) return shaderModule(asset);
  return (GRAPH_FILE.test(path) ? graphModule : materialModule)(asset, (texture, index) => {
    bundler.watch(toNativePath(texture));
    const specifier = `./${relative(dirname(path), texture)}`;
    return bundler.refer({ path: texture, specifier, index }) ?? inlined(texture);
  });
}

/** Writes only a change, which a watcher would otherwise see for ever. An installed package is left alone. */
function keepDeclaration(path: string, shader: CompiledShader): void {
  const file = `${path}.d.ts`;
  const text = writeDeclaration(shader, importedAs(path));
  if (path.includes('/node_modules/') || (existsSync(file) && readFileSync(file, 'utf8') === text)) return;
  writeFileSync(file, text);
}
