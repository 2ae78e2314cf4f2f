import { isAbsolute, normalize } from 'pathe';

/** The folders that hold `file`, nearest first, each ready to have a name appended. */
function foldersAbove(file: string): string[] {
  const ends = Array.from(file.matchAll(/[\\/]/g), ({ index }) => index + 1);
  const folders = ends.map((end) => file.slice(0, end)).reverse();
  return isAbsolute(file) ? folders : [...folders, ''];
}

/** `Assets/` or `Packages/com.author.name/` */
const PROJECT_PREFIX = /^\/?(Assets|Packages\/[^/]+)\//i;

/** Where Unity would look for `#include "name"` in the file `from` of the shader `main`, in order. */
export function includeCandidates(name: string, from: string, main: string): string[] {
  const path = normalize(name);
  const inProject = PROJECT_PREFIX.test(path);
  if (isAbsolute(path) && !inProject) return [path];
  const candidates = [from, main].map((file) => foldersAbove(file)[0] + path);
  if (inProject) {
    // The project's root is some folder above. In a package or a loose copy, the prefix's own folders are missing.
    for (const rest of [path.replace(/^\//, ''), path.replace(PROJECT_PREFIX, '')]) {
      candidates.push(...foldersAbove(main).map((folder) => folder + rest));
    }
  }
  return [...new Set(candidates.map((candidate) => normalize(candidate)))];
}
