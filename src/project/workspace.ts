import { basename, dirname, normalize } from 'pathe';
import { compile } from '../compiler/index.ts';
import { decode } from '../compiler/source/decode.ts';
import { childOf, type Entry, type Files, walk } from './files.ts';

export type Compilation = ReturnType<typeof compile>;
export type CompileSettings = Pick<NonNullable<Parameters<typeof compile>[1]>, 'colorSpace' | 'keywords' | 'variants'>;

/** How the files of one kind are looked up: by the key that `pattern` finds in each. */
interface IndexKind {
  extension: string;
  pattern: RegExp;
  /** How far below a file's own folder to look, when it is in no Unity project. */
  looseDepth: number;
}

const SHADER_NAMES: IndexKind = { extension: '.shader', pattern: /^\s*shader\s*"([^"]*)"/im, looseDepth: 0 };
const GUIDS: IndexKind = { extension: '.meta', pattern: /^guid: *([\da-f]{32})/im, looseDepth: 3 };

/**
 * Finds files as Unity does on Windows and macOS: paths in any letter case, shaders by name, assets by GUID.
 * It remembers what it has listed, so make a new one when files may have come or gone.
 */
export class Workspace {
  readonly #files: Files;
  readonly #listings = new Map<string, Entry[]>();
  readonly #indexes = new Map<string, Map<string, string[]>>();

  constructor(files: Files) {
    this.#files = files;
  }

  list(folder: string): Entry[] {
    const entries = this.#listings.get(folder) ?? this.#files.list(folder);
    this.#listings.set(folder, entries);
    return entries;
  }

  read(path: string): Uint8Array | undefined {
    return this.#files.read(path);
  }

  /** The path as it is really spelt. */
  locate(path: string): string | undefined {
    const parent = dirname(path);
    const name = basename(path);
    if (parent === path || name === '' || name.endsWith(':')) return path;
    if (this.list(parent).some((entry) => entry.name === name)) return path;
    const folder = this.locate(parent);
    const match = folder && this.list(folder).find((entry) => fold(entry.name) === fold(name));
    return folder && match ? childOf(folder, match.name) : undefined;
  }

  /** `dependencies` are real paths, with `path` first. `source` stands in for the file's saved text. */
  compile(path: string, settings: CompileSettings = {}, source?: string | Uint8Array): Compilation {
    const dependencies = new Set([path]);
    const result = compile(source ?? this.read(path) ?? '', {
      ...settings,
      file: path,
      findShader: (name) => this.#find(SHADER_NAMES, name, path),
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
    return this.#find(GUIDS, guid, from)?.slice(0, -GUIDS.extension.length);
  }

  /** Of several files with one key, the nearest to `from`. */
  #find(kind: IndexKind, key: string, from: string): string | undefined {
    const project = projectFolder(from);
    const own = project ? ['Assets', 'Packages'].map((name) => childOf(project, name)) : [dirname(from)];
    const paths =
      this.#index(kind, own, project ? Infinity : kind.looseDepth).get(fold(key)) ??
      this.#index(kind, project ? this.#installed(project) : [], Infinity).get(fold(key)) ??
      [];
    return paths.toSorted((a, b) => sharedLength(b, from) - sharedLength(a, from))[0];
  }

  /** The folders of the packages that Unity has downloaded. Its own are left out, as our library stands in for them. */
  #installed(project: string): string[] {
    const cache = childOf(project, 'Library/PackageCache');
    return this.list(cache).flatMap(({ name }) => (name.startsWith('com.unity.') ? [] : childOf(cache, name)));
  }

  /** Unity shows `Library/PackageCache/name@version` as `Packages/name`. */
  #locateInstalled(path: string): string | undefined {
    const [, project, name, rest] = /^(.*)\/Packages\/([^/]+)\/(.+)$/.exec(path) ?? [];
    const folder = name && this.#installed(project || '/').find((each) => basename(each).split('@')[0] === name);
    return folder ? this.locate(childOf(folder, rest)) : undefined;
  }

  #index({ extension, pattern }: IndexKind, folders: string[], depth: number): Map<string, string[]> {
    const id = [extension, depth, ...folders].join('\n');
    const known = this.#indexes.get(id);
    if (known) return known;

    const paths = folders.flatMap((folder) => [...walk(this, folder, depth)]);
    const index = new Map<string, string[]>();
    for (const path of paths.filter((path) => path.toLowerCase().endsWith(extension))) {
      const key = pattern.exec(decode(this.read(path) ?? ''))?.[1];
      if (key) index.set(fold(key), [...(index.get(fold(key)) ?? []), path]);
    }
    this.#indexes.set(id, index);
    return index;
  }
}

/** The folder that holds the outermost `Assets/` around a file: a project may have more of that name inside it. */
export function projectFolder(path: string): string | undefined {
  const at = path.indexOf('/Assets/');
  return at < 0 ? undefined : path.slice(0, at) || '/';
}

function fold(name: string): string {
  return name.normalize().toLowerCase();
}

function sharedLength(a: string, b: string): number {
  let length = 0;
  while (length < a.length && a[length] === b[length]) length++;
  return length;
}
