import { basename } from 'pathe';
import type { Opening } from '../../src/project/opening.ts';
import { compiler } from '../editor/compiler.ts';
import type { ShaderWork } from '../work/schema.ts';
import { newShaderWork } from '../work/work.ts';

/** Files by their paths within what was dropped. */
export type Tree = Map<string, File>;

/** A folder or a package whose shaders, graphs and materials can be opened: dropped on the page, or served to it. */
export interface Project {
  name: string;
  entries: Entry[];
  read(entry: Entry, standIn?: string): Promise<Opening>;
  /** By a texture's `url`. */
  file(url: string): Promise<File>;
}

export interface Entry {
  path: string;
  /** Present if the server can follow it on disk. */
  id?: string;
}

export async function projectOf(tree: Tree, name: string): Promise<Project> {
  const reader = await compiler.readTree(asUnityProject(tree));
  return {
    name,
    entries: (await reader.entries()).map((path) => ({ path })),
    read: ({ path }, standIn) => reader.read(path, standIn),
    file: async (url) => (await reader.file(url)) ?? new File([], basename(url)),
  };
}

/** Unity finds a material's files anywhere under `Assets`, so a folder from inside one is put back there. */
function asUnityProject(tree: Tree): Tree {
  const paths = [...tree.keys()];
  if (paths.some((path) => path.includes('/Assets/')) || paths.every((path) => path.lastIndexOf('/') === 0))
    return tree;
  return new Map([...tree].map(([path, file]) => [`/Assets${path}`, file]));
}

/** `keep` gives the key under which a texture's file can be had, or nothing if it is no image. */
export async function workFrom(
  { bundle }: Required<Pick<Opening, 'bundle'>>,
  entry: string,
  keep: (url: string) => Promise<string>,
): Promise<ShaderWork> {
  const { path, source, includes, material, colorSpace, generatedFrom, waterWidth } = bundle;
  const title = basename(entry) === basename(path) ? undefined : basename(entry);
  const work = { ...newShaderWork(path, source), includes, title, colorSpace, generatedFrom, waterWidth };
  if (!material) return work;
  // A slot that the material leaves empty stays empty.
  for (const name of Object.keys(material.values)) if (name.endsWith('_ST')) work.textures[name.slice(0, -3)] = null;
  for (const [name, { url, ...sampling }] of Object.entries(material.textures)) {
    work.textures[name] = { file: await keep(url), sampling };
  }
  const { values, keywords = [], queue, disabledPasses } = material;
  return { ...work, values, keywords, queue, disabledPasses };
}
