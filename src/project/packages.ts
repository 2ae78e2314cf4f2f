import { resolve } from 'pathe';
import { decode } from '../compiler/source/decode.ts';
import { childOf, type Files } from './files.ts';

const LOCAL_PACKAGE = /"([^"\s]+)"\s*:\s*"file:([^"]+)"/g;

/**
 * The folder of each package that lies outside `Packages/`, by name: those that Unity has downloaded, and those that
 * the manifest takes from disk. Unity's own are left out, as our library stands in for them.
 */
export function installedPackages(files: Files, project: string): Map<string, string> {
  const [cache, packages] = ['Library/PackageCache', 'Packages'].map((folder) => childOf(project, folder));
  const downloaded = files.list(cache).map(({ name }) => [name.split('@')[0], childOf(cache, name)] as const);
  const manifest = decode(files.read(childOf(packages, 'manifest.json')) ?? '');
  const local = Array.from(
    manifest.matchAll(LOCAL_PACKAGE),
    ([, name, path]) => [name, resolve(packages, path)] as const,
  ).filter(([, folder]) => files.list(folder).some(({ name }) => name === 'package.json'));
  return new Map([...downloaded, ...local].filter(([name]) => !name.startsWith('com.unity.')));
}
