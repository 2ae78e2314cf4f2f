import { error, type Problem } from './log.ts';
import type { SourceFile } from './source-file.ts';

export const LFS_POINTER = /^version https:\/\/(git-lfs|hawser)\.github\.com\/spec\//;

/** What git leaves in place of a file's contents, if anything. */
export function findDamage(file: SourceFile): Problem | undefined {
  if (LFS_POINTER.test(file.text)) {
    return error(file.span(0, 7), 'lfs-pointer', 'this is a Git LFS pointer, not the file itself; run `git lfs pull`');
  }
  const marker = /^(<{7}|>{7})( |$)/m.exec(file.text);
  if (!marker) return undefined;
  const span = file.span(marker.index, marker.index + 7);
  return error(span, 'merge-conflict', 'this file has conflict markers from a merge that was not finished');
}
