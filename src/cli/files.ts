import { accessSync, constants, realpathSync, renameSync, rmSync, statSync } from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { resolve } from 'pathe';
import { causeOf, Failure } from './failure.ts';

/** The absolute path of a file that can be read. */
export function requireFile(path: string, what: string): string {
  try {
    accessSync(path, constants.R_OK);
    const stats = statSync(path);
    if (!stats.isFile()) throw new Failure(stats.isDirectory() ? 'it is a folder' : 'it is not a regular file');
    return resolve(path);
  } catch (thrown) {
    throw new Failure(`cannot read ${what} ${path}: ${causeOf(thrown)}`);
  }
}

/** Refuses, before any work is done, a path that cannot be written or that is an input under any name. */
export function requireOutput(path: string, inputs: readonly string[]): void {
  const refuse = (cause: string): never => {
    throw new Failure(`cannot write ${path}: ${cause}`);
  };
  const folder = dirname(path);
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) refuse(`there is no folder ${folder}`);
  const existing = statSync(path, { throwIfNoEntry: false, bigint: true });
  if (!existing) return;
  if (existing.isDirectory()) refuse('it is a folder');
  for (const input of inputs) {
    const { dev, ino } = statSync(input, { bigint: true });
    if (dev === existing.dev && ino === existing.ino) refuse('it is an input of this command; choose another name');
  }
}

/** Writes beside `path` and renames at the end, so a failed or interrupted run leaves what was there before. */
export async function writeWhole(path: string, write: (file: FileHandle) => Promise<unknown>): Promise<void> {
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing && !existing.isFile()) {
    // A device or a pipe, such as /dev/null, must be written to rather than replaced.
    const device = await open(path, 'w');
    await write(device).finally(() => device.close());
    return;
  }
  const target = existing ? realpathSync(path) : path;
  const draft = join(dirname(target), `.${basename(target).slice(0, 64)}.${process.pid}.part`);
  const discard = (): void => rmSync(draft, { force: true });
  const file = await open(draft, 'wx').catch((thrown) => {
    throw new Failure(`cannot write ${path}: ${causeOf(thrown)}`);
  });
  process.on('exit', discard);
  try {
    await write(file).finally(() => file.close());
    renameSync(draft, target);
  } finally {
    discard();
    process.off('exit', discard);
  }
}
