// A `.unitypackage` is a folder here: `Water.unitypackage/Assets/Water.mat` is a file in it.
import { readFileSync, statSync } from 'node:fs';
import { resolve } from 'pathe';
import { disk } from '../project/disk.ts';
import { type Files, memoryFiles, mount } from '../project/files.ts';
import { MOST_UNPACKED_BYTES, unpackPackage } from '../project/unity-package.ts';
import { causeOf, Failure } from './failure.ts';
import { requireFile } from './files.ts';

const isFile = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

/** The absolute path of the package that a path is, or is in. */
export function packageOf(path: string): string | undefined {
  const found = /^.*?\.unitypackage(?=\/|$)/i.exec(resolve(path))?.[0];
  return found && isFile(found) ? found : undefined;
}

/** This machine's files, among which the package that `path` names, if any, is a folder. */
export async function openFiles(path: string): Promise<Files> {
  const archive = packageOf(path);
  if (!archive) return disk;
  try {
    if (statSync(archive).size > MOST_UNPACKED_BYTES) throw new Failure('it is larger than the limit of 1 GiB');
    const { files, problems } = await unpackPackage(readFileSync(archive));
    for (const problem of problems) console.error(`warning: ${path}: ${problem}`);
    return mount(disk, archive, memoryFiles(files));
  } catch (thrown) {
    throw new Failure(`cannot open the package ${archive}: ${causeOf(thrown)}`);
  }
}

/** The absolute path of a file that can be read, on disk or in a package. */
export function requireInput(files: Pick<Files, 'read'>, path: string, what: string): string {
  if (!packageOf(path)) return requireFile(path, what);
  if (!files.read(resolve(path))) throw new Failure(`cannot read ${what} ${path}: the package has no such file`);
  return resolve(path);
}
