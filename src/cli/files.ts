import {
  accessSync,
  constants,
  existsSync,
  fstatSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import { resolve } from 'pathe';
import { atExit } from './exit.ts';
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
  try {
    const folder = dirname(path);
    if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) throw new Failure(`there is no folder ${folder}`);
    const existing = statSync(path, { throwIfNoEntry: false, bigint: true });
    if (!existing) return;
    if (existing.isDirectory()) throw new Failure('it is a folder');
    for (const input of inputs.filter(existsSync)) {
      const { dev, ino } = statSync(input, { bigint: true });
      if (dev === existing.dev && ino === existing.ino) {
        throw new Failure('it is an input of this command; choose another name');
      }
    }
  } catch (thrown) {
    throw new Failure(`cannot write ${path}: ${causeOf(thrown)}`);
  }
}

/** Writes beside `path` and renames at the end, so a failed or interrupted run leaves what was there before. */
export async function writeWhole(path: string, write: (file: FileHandle) => Promise<unknown>): Promise<void> {
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (!existing) return await replace(path, write);
    if (existing.isFile()) return await replace(realpathSync(path), write, existing.mode);
    // A device or a pipe, such as /dev/null, must be written to rather than replaced.
    const device = await open(path, 'w');
    await write(device).finally(() => device.close());
  } catch (thrown) {
    throw thrown instanceof Failure ? thrown : new Failure(`cannot write ${path}: ${causeOf(thrown)}`);
  }
}

/** `mode` keeps a private file private. */
async function replace(path: string, write: (file: FileHandle) => Promise<unknown>, mode?: number): Promise<void> {
  const draft = join(dirname(path), `.${basename(path).slice(0, 64)}.${process.pid}.part`);
  const discard = atExit(() => rmSync(draft, { force: true }));
  try {
    const file = await open(draft, 'wx', mode);
    await write(file)
      // Some file systems say that they are full only when they flush.
      .then(() => file.datasync())
      .finally(() => file.close());
    renameSync(draft, path);
  } finally {
    discard();
  }
}

/** A disk that is filling up takes part of a write, and gives its error only on the next. */
export async function writeAt(file: FileHandle, bytes: Uint8Array, position: number): Promise<void> {
  for (let done = 0; done < bytes.length; ) {
    done += (await file.write(bytes, done, bytes.length - done, position + done)).bytesWritten;
  }
}

export async function writeStdout(text: string): Promise<void> {
  try {
    // On a file, `process.stdout` takes a partial write for a whole one.
    if (fstatSync(process.stdout.fd).isFile()) writeFileSync(process.stdout.fd, text);
    else await new Promise<void>((done, fail) => process.stdout.write(text, (error) => (error ? fail(error) : done())));
  } catch (thrown) {
    // A reader such as `head` may close the pipe early.
    if ((thrown as NodeJS.ErrnoException).code === 'EPIPE') return;
    throw new Failure(`cannot write to standard output: ${causeOf(thrown)}`);
  }
}
