import { createHash } from 'node:crypto';
import { EventEmitter } from 'node:events';
import { realpathSync, statSync, unwatchFile, watchFile } from 'node:fs';
import { basename, dirname, normalize } from 'pathe';
import { gather, type Snapshot } from '../../project/bundle.ts';
import { disk } from '../../project/disk.ts';
import { childOf, type Files } from '../../project/files.ts';
import { INCLUDE_FILE } from '../../project/kinds.ts';
import { projectFolder, Workspace } from '../../project/workspace.ts';

/** An editor saves in several steps. */
const SETTLE_MS = 40;
const POLL_MS = 100;

/** Keeps a snapshot of a shader or material and of all that it uses. Emits `change` when that differs. */
export class Follower extends EventEmitter {
  /** A `Snapshot` as JSON. */
  json = '';
  /** The paths of the material's textures, by the URL that the snapshot gives each. */
  textures = new Map<string, string>();
  readonly #path: string;
  readonly #files: Files;
  #watched = new Set<string>();
  #timer: NodeJS.Timeout | undefined;

  constructor(path: string) {
    super();
    this.#path = path;
    this.#files = projectFiles(path);
    this.#refresh();
  }

  #refresh(): void {
    // In the middle of a save by renaming, or deleted: the page keeps what it has.
    if (!disk.read(this.#path)) return;
    const missing: string[] = [];
    const read = (file: string): Uint8Array | undefined => {
      const bytes = this.#files.read(file);
      if (!bytes) missing.push(file);
      return bytes;
    };
    const { dependencies, ...gathered } = gather(new Workspace({ ...this.#files, read }), this.#path);
    this.textures = new Map();
    for (const texture of Object.values(gathered.bundle?.material?.textures ?? {})) {
      const path = texture.url;
      const stamp = digest(`${path}:${statSync(path, { throwIfNoEntry: false })?.mtimeMs}`);
      texture.url = `/project/${stamp}/${encodeURIComponent(basename(path))}`;
      this.textures.set(texture.url, path);
    }
    // A folder changes when a file comes to it, in whatever letter case.
    const files = [...dependencies, ...missing, ...this.textures.values()];
    this.#watch(new Set([...files, ...files.map((file) => dirname(file))]));

    const json = JSON.stringify({ id: digest(this.#path), ...gathered } satisfies Snapshot);
    if (json === this.json) return;
    this.json = json;
    this.emit('change');
  }

  /** By polling: `fs.watch` cannot wait for a path, and goes quiet when its file or folder is replaced. */
  #watch(paths: Set<string>): void {
    for (const path of this.#watched) if (!paths.has(path)) unwatchFile(path, this.#settle);
    for (const path of paths) {
      if (!this.#watched.has(path)) watchFile(path, { interval: POLL_MS, persistent: false }, this.#settle);
    }
    this.#watched = paths;
  }

  readonly #settle = (): void => {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#refresh(), SETTLE_MS);
  };
}

/** A shader may `#include` any path. Outside its project, only what is plainly an include file is read. */
function projectFiles(path: string): Files {
  const root = childOf(realPath(projectFolder(path) ?? dirname(path)) ?? path, '');
  const mayRead = (file: string): boolean => {
    const real = realPath(file) ?? '';
    return file === path || real.startsWith(root) || INCLUDE_FILE.test(real);
  };
  return { list: disk.list, read: (file) => (mayRead(file) ? disk.read(file) : undefined) };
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
