import { basename, dirname } from 'pathe';
import { decode } from '../compiler/source/decode.ts';
import { keywordSetsOf, switchesOf } from '../format/inputs.ts';
import { keywordAt } from '../format/keywords.ts';
import type { MaterialAsset } from '../format/material.ts';
import type { ColorSpace } from '../format/shader.ts';
import { childOf } from './files.ts';
import { GRAPH_FILE, INCLUDE_FILE, MATERIAL_FILE } from './kinds.ts';
import { openMaterial } from './material.ts';
import { waterWidthOf } from './water-width.ts';
import { projectFolder, type Workspace } from './workspace.ts';

/** A shader with all the text that it needs, apart from the machine that it came from. It may have errors. */
export interface Bundle {
  path: string;
  /** ShaderLab, also for a graph or for one of Unity's own shaders. */
  source: string;
  /** The graph's file, or the name of Unity's shader, if `source` was generated. */
  generatedFrom?: string;
  includes: Record<string, string>;
  colorSpace: ColorSpace;
  /** In metres, of the surface that wears the material in its author's scenes. */
  waterWidth?: number;
  /** From a `.mat` file, or a shader's own textures. Each texture's `url` is its path in the workspace. */
  material?: Omit<MaterialAsset, 'shader'>;
}

export interface Gathered {
  /** Absent if a material's shader was not found. */
  bundle?: Bundle;
  /** What is wrong with the material, the graph or the textures. */
  problems: string[];
}

/** `dependencies` are the workspace's paths that were read. */
export function gather(workspace: Workspace, path: string, standIn?: string): Gathered & { dependencies: string[] } {
  const result = openMaterial(workspace, path, { variants: 'first', standIn, despiteErrors: true });
  const { asset, shaderPath, generatedSource, diagnostics, dependencies } = result;
  const usersFolder = childOf(dirname(workspace.reachOf(path)), '');
  // The editor shows the problems of the text that it is given.
  const problems = diagnostics
    .filter(({ file }) => !/\.shader$/i.test(file) && !INCLUDE_FILE.test(file))
    .map(({ file, line, message }) => `${basename(file)}:${line}: ${message.replaceAll(` ${usersFolder}`, ' ')}`);
  if (!shaderPath || (GRAPH_FILE.test(shaderPath) && !generatedSource)) return { problems, dependencies };

  const isText = (file: string): boolean => !/\.(mat|meta|asset)$/i.test(file) && !GRAPH_FILE.test(file);
  const others = dependencies.filter((file) => file !== shaderPath && isText(file));
  // Paths start at the project: includes may name `Assets/`, and a share link must not name the user's folders.
  const project = projectFolder(shaderPath);
  const root = commonFolder([project ? childOf(project, 'Assets') : shaderPath, ...others]);
  const entryOf = (file: string): [string, string] => [file.slice(root.length), decode(workspace.read(file) ?? '')];
  const bundle: Bundle = {
    path: shaderPath.slice(root.length).replace(GRAPH_FILE, '.shader'),
    source: generatedSource ?? entryOf(shaderPath)[1],
    generatedFrom: generatedSource && basename(shaderPath).replace(/\.shader$/, ''),
    includes: Object.fromEntries(others.map(entryOf)),
    colorSpace: workspace.settingsOf(path)?.colorSpace ?? 'gamma',
  };
  const waterWidth = waterWidthOf(workspace, path);
  if (waterWidth) bundle.waterWidth = waterWidth;
  if (asset && (MATERIAL_FILE.test(path) || Object.keys(asset.textures).length > 0)) {
    const { shader: _, ...material } = asset;
    bundle.material = { ...material, values: { ...material.values, ...switchValues(asset) } };
  }
  return { bundle, problems, dependencies };
}

/** In Unity the saved keywords have the last word. In an editor the switches do, so those that disagree are put right. */
function switchValues({ shader, values, keywords }: MaterialAsset): MaterialAsset['values'] {
  // A material that shares nothing with the shader has no say.
  if (Object.keys(values).length === 0) return {};
  const declared = keywordSetsOf(shader).flat();
  const entries = switchesOf(shader).flatMap((property) => {
    const choices = property.keywords ?? [];
    // With no variant behind it, a switch is only a number.
    if (!choices.some((keyword) => keyword && declared.includes(keyword))) return [];
    const saved = choices.find((keyword) => keyword && keywords?.includes(keyword)) ?? '';
    const agrees = !keywords || saved === keywordAt(property, Number(values[property.name] ?? property.default));
    return agrees || !choices.includes(saved) ? [] : [[property.name, choices.indexOf(saved)]];
  });
  return Object.fromEntries(entries);
}

function commonFolder(paths: string[]): string {
  let folder = paths[0];
  do folder = folder.slice(0, Math.max(0, folder.lastIndexOf('/')));
  while (folder && !paths.every((path) => path.startsWith(`${folder}/`)));
  return folder;
}
