import { closeSync, openSync, readdirSync, readSync, statSync } from 'node:fs';
import { longestRead } from '../compiler/source/limits.ts';
import type { Entry, Files } from './files.ts';

/** By default just past the compiler's limit, so that a longer file is refused without being held in memory. */
function read(path: string, most = longestRead(path)): Uint8Array | undefined {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats?.isFile()) return undefined;
    const bytes = new Uint8Array(Math.min(stats.size, most));
    const file = openSync(path, 'r');
    try {
      return bytes.subarray(0, readSync(file, bytes));
    } finally {
      closeSync(file);
    }
  } catch {
    return undefined;
  }
}

/** A link is never a folder here, so a walk cannot loop. */
function list(folder: string): Entry[] {
  try {
    return readdirSync(folder, { withFileTypes: true }).map((entry) => ({
      name: entry.name,
      isFolder: entry.isDirectory(),
    }));
  } catch {
    return [];
  }
}

/** The text files of this machine. */
export const disk: Files = { read, list };
