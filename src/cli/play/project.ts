import { createHash } from 'node:crypto';
import { realpathSync, statSync } from 'node:fs';
import { basename, dirname, normalize, relative } from 'pathe';
import { disk } from '../../project/disk.ts';
import { listEntries } from '../../project/entries.ts';
import { childOf } from '../../project/files.ts';
import { INCLUDE_FILE, PACKAGE_FILE } from '../../project/kinds.ts';
import { type Listing, openForEditing } from '../../project/opening.ts';
import { projectFolder, Workspace } from '../../project/workspace.ts';

export interface Snapshot {
  /** An `Opening`, or `null` if the file has gone. */
  json: string;
  /** The paths on which that depends. */
  watched: string[];
}

/** The file, folder or package that the playground is given. The page can ask for its parts only by their ids. */
export class ServedProject {
  readonly #path: string;
  readonly #isFolder: boolean;
  readonly #root: string;
  readonly #entries = new Map<string, string>();
  /** The files that the page has been told of, by URL. */
  readonly #files = new Map<string, string>();

  constructor(path: string) {
    this.#path = path;
    this.#isFolder = statSync(path).isDirectory();
    const folder = this.#isFolder ? path : new Workspace(disk).topOfPart(path);
    this.#root = childOf(realPath(projectFolder(childOf(folder, '')) ?? folder) ?? folder, '');
    this.list();
  }

  list(): Listing {
    const name = basename(this.#path);
    if (PACKAGE_FILE.test(name) && !this.#isFolder) return { name, entries: [], packageUrl: this.#offer(this.#path) };
    const paths = this.#isFolder ? listEntries(new Workspace(disk).give(this.#path), this.#path) : [this.#path];
    for (const path of paths) this.#entries.set(digest(path), path);
    return { name, entries: paths.map((path) => ({ id: digest(path), path: relative(this.#path, path) || name })) };
  }

  /** With no id, the first entry's. */
  pathOf(id: string | undefined): string | undefined {
    return id ? this.#entries.get(id) : this.#entries.values().next().value;
  }

  fileAt(url: string): string | undefined {
    return this.#files.get(url);
  }

  snapshot(path: string): Snapshot {
    if (!disk.read(path)) return { json: 'null', watched: [path, dirname(path)] };
    const missing: string[] = [];
    const read = (file: string, most?: number): Uint8Array | undefined => {
      const bytes = file === path || this.#mayRead(file) ? disk.read(file, most) : undefined;
      if (!bytes) missing.push(file);
      return bytes;
    };
    const { dependencies, ...opening } = openForEditing(new Workspace({ ...disk, read }).give(this.#path), path);
    const textures = Object.values(opening.bundle?.material?.textures ?? {});
    const files = [...dependencies, ...missing, ...textures.map(({ url }) => url)];
    for (const texture of textures) texture.url = this.#offer(texture.url);
    // A folder changes when a file comes to it, in whatever letter case.
    return { json: JSON.stringify(opening), watched: [...files, ...files.map((file) => dirname(file))] };
  }

  /** The URL changes whenever the file does. */
  #offer(path: string): string {
    const stamp = digest(`${path}:${statSync(path, { throwIfNoEntry: false })?.mtimeMs}`);
    const url = `/project/${stamp}/${encodeURIComponent(basename(path))}`;
    this.#files.set(url, path);
    return url;
  }

  /** A shader may `#include` any path. Outside its project, only what is plainly an include file is read. */
  #mayRead(file: string): boolean {
    const real = realPath(file) ?? '';
    return real.startsWith(this.#root) || INCLUDE_FILE.test(real);
  }
}

function realPath(path: string): string | undefined {
  try {
    return normalize(realpathSync(path));
  } catch {
    return undefined;
  }
}

function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 16);
}
