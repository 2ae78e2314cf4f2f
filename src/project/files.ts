export interface Entry {
  name: string;
  isFolder: boolean;
}

/** A tree of files, by absolute paths with forward slashes. What is missing or unreadable is absent or empty. */
export interface Files {
  /** With `most`, the caller needs only that many bytes from the start. */
  read(path: string, most?: number): Uint8Array | undefined;
  list(folder: string): Entry[];
}

/** Files held in memory, such as a folder dropped on a page. */
export function memoryFiles(contents: ReadonlyMap<string, Uint8Array>): Files {
  const folders = new Map<string, Map<string, Entry>>();
  for (const path of contents.keys()) {
    const names = path.split('/');
    for (let depth = 1; depth < names.length; depth++) {
      const folder = names.slice(0, depth).join('/') || '/';
      const entries = folders.get(folder) ?? new Map<string, Entry>();
      folders.set(folder, entries.set(names[depth], { name: names[depth], isFolder: depth < names.length - 1 }));
    }
  }
  return { read: (path) => contents.get(path), list: (folder) => [...(folders.get(folder)?.values() ?? [])] };
}

/** `outer`, with `inner` as the contents of one folder. */
export function mount(outer: Files, folder: string, inner: Files): Files {
  const isInside = (path: string): boolean => `${path}/`.startsWith(`${folder}/`);
  return {
    read: (path, most) => (isInside(path) ? inner.read(path.slice(folder.length), most) : outer.read(path, most)),
    list: (path) => (isInside(path) ? inner.list(path.slice(folder.length) || '/') : outer.list(path)),
  };
}

export function childOf(folder: string, name: string): string {
  return folder.endsWith('/') ? folder + name : `${folder}/${name}`;
}

/** Every file in a folder, to a depth, in name order. Hidden folders and `node_modules` are left out. */
export function* walk(files: Pick<Files, 'list'>, folder: string, depth = Infinity): Generator<string> {
  for (const { name, isFolder } of files.list(folder).toSorted((a, b) => (a.name < b.name ? -1 : 1))) {
    const path = childOf(folder, name);
    if (!isFolder) yield path;
    else if (depth > 0 && !name.startsWith('.') && name !== 'node_modules') yield* walk(files, path, depth - 1);
  }
}
