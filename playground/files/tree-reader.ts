// Runs in the worker, where a dropped file can be read at the moment that the compiler asks for it.

import { basename } from 'pathe';
import { LIMITS } from '../../src/compiler/source/limits.ts';
import { listEntries } from '../../src/project/entries.ts';
import { memoryFiles } from '../../src/project/files.ts';
import { PACKAGE_FILE } from '../../src/project/kinds.ts';
import { type Opening, openForEditing } from '../../src/project/opening.ts';
import { unpackPackage } from '../../src/project/unity-package.ts';
import { Workspace } from '../../src/project/workspace.ts';

declare const FileReaderSync: new () => { readAsArrayBuffer(blob: Blob): ArrayBuffer };

/** Past the compiler's limit in any encoding, so a longer file is refused without being held in memory. */
const MOST_BYTES = 4 * (LIMITS.sourceLength + 2);

/** A dropped folder or package as a Unity project. */
export class TreeReader {
  readonly #tree: Map<string, File>;
  readonly #workspace: Workspace;
  /** What was left out of a package. */
  readonly #problems: string[];

  static async open(tree: Map<string, File>): Promise<TreeReader> {
    const [[path, file]] = tree;
    if (tree.size > 1 || !PACKAGE_FILE.test(path)) return new TreeReader(tree, []);
    const { files, problems } = await unpackPackage(new Uint8Array(await file.arrayBuffer())).catch((cause: Error) => {
      throw new Error(`${file.name} cannot be opened: ${cause.message}`, { cause });
    });
    const unpacked = [...files].map(([at, bytes]) => [at, new File([bytes as BlobPart], basename(at))] as const);
    return new TreeReader(new Map(unpacked), problems);
  }

  private constructor(tree: Map<string, File>, problems: string[]) {
    this.#problems = problems;
    const { list } = memoryFiles(new Map([...tree.keys()].map((path) => [path, new Uint8Array()])));
    this.#tree = tree;
    this.#workspace = new Workspace({ list, read: (path, most) => bytesOf(tree.get(path), most) });
  }

  entries(): string[] {
    return listEntries(this.#workspace, '/');
  }

  read(path: string, standIn?: string): Opening {
    const opening = openForEditing(this.#workspace, path, standIn);
    return { ...opening, problems: [...this.#problems, ...opening.problems] };
  }

  file(path: string): File | undefined {
    return this.#tree.get(path);
  }
}

function bytesOf(file: File | undefined, most = MOST_BYTES): Uint8Array | undefined {
  try {
    return file && new Uint8Array(new FileReaderSync().readAsArrayBuffer(file.slice(0, most)));
  } catch {
    return undefined;
  }
}
