import { basename } from 'pathe';
import { decode } from '../compiler/source/decode.ts';
import type { MaterialAsset } from '../format/material.ts';
import { childOf } from './files.ts';
import { MATERIAL_FILE } from './kinds.ts';
import { openMaterial } from './material.ts';
import { projectFolder, type Workspace } from './workspace.ts';

/** A shader with all the text that it needs, apart from the machine that it came from. It may have errors. */
export interface Bundle {
  path: string;
  source: string;
  includes: Record<string, string>;
  /** From a `.mat` file. Each texture's `url` is its path in the workspace. */
  material?: Omit<MaterialAsset, 'shader'>;
}

export interface Gathered {
  /** Absent if a material's shader was not found. */
  bundle?: Bundle;
  /** What is wrong with the `.mat` file itself. */
  problems: string[];
}

/** What `ripplelab play FILE` sends its page. `id` stands for the file's path. */
export interface Snapshot extends Gathered {
  id: string;
}

/** `dependencies` are the workspace's paths that were read. */
export function gather(workspace: Workspace, path: string, standIn?: string): Gathered & { dependencies: string[] } {
  const { asset, shaderPath, diagnostics, dependencies } = openMaterial(workspace, path, {
    variants: 'nearby',
    standIn,
  });
  const problems = diagnostics
    .filter(({ file }) => MATERIAL_FILE.test(file))
    .map(({ file, line, message }) => `${basename(file)}:${line}: ${message}`);
  if (!shaderPath) return { problems, dependencies };

  const others = dependencies.filter((file) => file !== shaderPath && !/\.(mat|meta)$/i.test(file));
  // Paths start at the project: includes may name `Assets/`, and a share link must not name the user's folders.
  const project = projectFolder(shaderPath);
  const root = commonFolder([project ? childOf(project, 'Assets') : shaderPath, ...others]);
  const entryOf = (file: string): [string, string] => [file.slice(root.length), decode(workspace.read(file) ?? '')];
  const [name, source] = entryOf(shaderPath);
  const bundle: Bundle = { path: name, source, includes: Object.fromEntries(others.map(entryOf)) };
  if (asset && MATERIAL_FILE.test(path)) {
    const { shader: _, ...material } = asset;
    bundle.material = material;
  }
  return { bundle, problems, dependencies };
}

function commonFolder(paths: string[]): string {
  let folder = paths[0];
  do folder = folder.slice(0, Math.max(0, folder.lastIndexOf('/')));
  while (folder && !paths.every((path) => path.startsWith(`${folder}/`)));
  return folder;
}
