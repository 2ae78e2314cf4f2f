import { basename, dirname, normalize } from 'pathe';
import { compile } from '../compiler/index.ts';
import { decode } from '../compiler/source/decode.ts';
import type { ColorSpace } from '../format/shader.ts';
import { childOf, type Entry, type Files, walk } from './files.ts';
import { likeliest } from './guess.ts';
import { ANY_GRAPH, GRAPH_PARTS, GUIDS, type IndexKind, NO_GUID, SCRIPT_SETTERS, SHADER_NAMES } from './indexes.ts';
import { installedPackages } from './packages.ts';

export type Compilation = ReturnType<typeof compile>;
export type CompileSettings = Pick<
  NonNullable<Parameters<typeof compile>[1]>,
  'colorSpace' | 'disabledPasses' | 'keywords' | 'variants'
>;

export const SETTINGS_FILE = 'ProjectSettings/ProjectSettings.asset';

/**
 * Finds files as Unity does on Windows and macOS: paths in any letter case, shaders by name, assets by GUID.
 * It remembers what it has listed, so make a new one when files may have come or gone.
 */
export class Workspace {
  readonly #files: Files;
  readonly #listings = new Map<string, Entry[]>();
  /** For each folder, its names as they are and in lower case. */
  readonly #spellings = new Map<string, Map<string, string>>();
  readonly #indexes = new Map<string, Map<string, string[]>>();
  readonly #packages = new Map<string, Map<string, string>>();
  readonly #given = new Set<string>();

  constructor(files: Files) {
    this.#files = files;
  }

  /** A folder that the user gave. Even with no `Assets/` above it, its files find each other by GUID. */
  give(folder: string): this {
    this.#given.add(childOf(folder, ''));
    return this;
  }

  list(folder: string): Entry[] {
    const entries = this.#listings.get(folder) ?? this.#files.list(folder);
    this.#listings.set(folder, entries);
    return entries;
  }

  read(path: string, most?: number): Uint8Array | undefined {
    return this.#files.read(path, most);
  }

  /** The path as it is really spelt. */
  locate(path: string): string | undefined {
    const parent = dirname(path);
    const name = basename(path);
    if (parent === path || name === '' || name.endsWith(':')) return path;
    if (this.#spellingsIn(parent).get(name) === name) return path;
    const folder = this.locate(parent);
    const match = folder && (this.#spellingsIn(folder).get(name) ?? this.#spellingsIn(folder).get(fold(name)));
    return folder && match ? childOf(folder, match) : undefined;
  }

  /** `dependencies` are real paths, with `path` first. `source` stands in for the file's saved text. */
  compile(path: string, settings: CompileSettings = {}, source?: string | Uint8Array): Compilation {
    const dependencies = new Set([path]);
    const result = compile(source ?? this.read(path) ?? '', {
      ...settings,
      colorSpace: settings.colorSpace ?? this.settingsOf(path)?.colorSpace,
      file: path,
      findShader: (name) => nearest(this.#find(SHADER_NAMES, name, path), path),
      findAsset: (guid, name) =>
        this.findAsset(guid, path) ?? this.findAsset(name, path) ?? this.#findNamed(name, path),
      readFile: (asked) => {
        const found = this.locate(normalize(asked)) ?? this.#locateInstalled(normalize(asked)) ?? asked;
        const bytes = this.read(found);
        if (bytes) dependencies.add(found);
        return bytes;
      },
    });
    return { ...result, dependencies: [...dependencies] };
  }

  /** The asset whose `.meta` file holds this GUID. */
  findAsset(guid: string, from: string): string | undefined {
    return guid ? nearest(this.#find(GUIDS, guid, from), from)?.slice(0, -'.meta'.length) : undefined;
  }

  /** A script of the project's own that gives a shader the value of this name. */
  findSetter(name: string, from: string): string | undefined {
    const isOwn = (path: string): boolean => !path.includes('/com.unity.');
    return nearest(this.#find(SCRIPT_SETTERS, name, from).filter(isOwn), from);
  }

  /** For a GUID that no file has: of the shaders whose GUIDs cannot be read, the one with most of these properties. */
  guessShader(guid: string, properties: string[], from: string): string | undefined {
    if (this.findAsset(guid, from)) return undefined;
    const paths = this.#find(GUIDS, NO_GUID, from).map((meta) => meta.slice(0, -'.meta'.length));
    return likeliest(this, paths, properties, 0.5);
  }

  /** The graph that a shader was exported from: the one that has the most of these properties, and few others. */
  guessGraph(properties: string[], from: string): string | undefined {
    return likeliest(this, this.#find(GRAPH_PARTS, ANY_GRAPH, from), properties, 0.75);
  }

  /** The settings file of the project around a file. It gives no colour space if it is binary or damaged. */
  settingsOf(from: string): { path: string; colorSpace?: ColorSpace } | undefined {
    const project = this.#project(from);
    const path = project && this.locate(childOf(project, SETTINGS_FILE));
    if (!path) return undefined;
    const values = Array.from(
      decode(this.read(path) ?? '').matchAll(/m_ActiveColorSpace:\s*(\d)/g),
      ([, digit]) => digit,
    );
    return { path, colorSpace: new Set(values).size === 1 ? (values[0] === '1' ? 'linear' : 'gamma') : undefined };
  }

  /** A part of a project, such as a package's repository, reaches as far up as folders have `.meta` files. */
  topOfPart(from: string): string {
    let top = dirname(from);
    while (top !== dirname(top) && this.locate(`${top}.meta`)) top = dirname(top);
    return top;
  }

  /** The widest folder in which the GUIDs of a file are looked for. */
  reachOf(from: string): string {
    const project = this.#project(from);
    if (project) return childOf(project, 'Assets');
    const top = this.topOfPart(from);
    return this.#givenAround(top) ?? top;
  }

  #givenAround(folder: string): string | undefined {
    return [...this.#given].find((given) => folder.startsWith(given));
  }

  /** A node's class, or a file that was copied without its `.meta` file. */
  #findNamed(name: string, from: string): string | undefined {
    const paths = this.#find(GRAPH_PARTS, name.replaceAll(' ', ''), from);
    return nearest(name.endsWith('.cs') ? paths : paths.filter((path) => !this.locate(`${path}.meta`)), from);
  }

  #spellingsIn(folder: string): Map<string, string> {
    let spellings = this.#spellings.get(folder);
    if (!spellings) {
      const names = this.list(folder).map(({ name }) => name);
      spellings = new Map([
        ...names.map((name) => [fold(name), name] as const),
        ...names.map((name) => [name, name] as const),
      ]);
      this.#spellings.set(folder, spellings);
    }
    return spellings;
  }

  /** A file is in a project by way of `Assets/`, or of an embedded package. */
  #project(from: string): string | undefined {
    const embedding = /^(.*?)\/Packages\//.exec(from)?.[1];
    const isProject =
      embedding !== undefined && (this.locate(`${embedding}/Assets`) || /\.unitypackage$/i.test(embedding));
    return isProject ? embedding || '/' : projectFolder(from);
  }

  #find(kind: IndexKind, key: string, from: string): string[] {
    const project = this.#project(from);
    const search = (folders: string[], depth = Infinity): string[] | undefined =>
      this.#index(kind, folders, depth).get(fold(key));
    if (project)
      return (
        search(['Assets', 'Packages'].map((name) => childOf(project, name))) ??
        search([...this.#installed(project).values()]) ??
        []
      );
    const top = this.topOfPart(from);
    const near = search([top], top === dirname(from) ? kind.looseDepth : Infinity);
    if (near) return near;
    const given = kind === GUIDS ? this.#givenAround(top) : undefined;
    return given && given !== top ? (search([given]) ?? []) : [];
  }

  /** Unity shows each installed package as `Packages/name`. */
  #locateInstalled(path: string): string | undefined {
    const [, project, name, rest] = /^(.*)\/Packages\/([^/]+)\/(.+)$/.exec(path) ?? [];
    const folder = name && this.#installed(project || '/').get(name);
    return folder ? this.locate(childOf(folder, rest)) : undefined;
  }

  #installed(project: string): Map<string, string> {
    const packages = this.#packages.get(project) ?? installedPackages(this, project);
    this.#packages.set(project, packages);
    return packages;
  }

  #index({ name, files, keysOf }: IndexKind, folders: string[], depth: number): Map<string, string[]> {
    const id = [name, depth, ...folders].join('\n');
    const known = this.#indexes.get(id);
    if (known) return known;

    const index = new Map<string, string[]>();
    for (const path of folders.flatMap((folder) => [...walk(this, folder, depth)])) {
      for (const key of files.test(path) ? keysOf(decode(this.read(path) ?? ''), path).map(fold) : []) {
        if (!index.get(key)?.push(path)) index.set(key, [path]);
      }
    }
    this.#indexes.set(id, index);
    return index;
  }
}

/**
 * The folder that holds the outermost `Assets/` around a file: a project may have more of that name inside it. A
 * package is a project of its own, wherever it lies.
 */
export function projectFolder(path: string): string | undefined {
  const at = path.indexOf('/Assets/', path.toLowerCase().lastIndexOf('.unitypackage/'));
  return at < 0 ? undefined : path.slice(0, at) || '/';
}

function fold(name: string): string {
  return name.normalize().toLowerCase();
}

/** Of several files with one key, the nearest to `from`. */
function nearest(paths: string[], from: string): string | undefined {
  return paths.toSorted((a, b) => sharedLength(b, from) - sharedLength(a, from))[0];
}

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
