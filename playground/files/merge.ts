import type { ShaderWork } from '../work/schema.ts';
import { isSame } from '../work/work.ts';

const BY_NAME = ['values', 'textures', 'includes'] as const;
const AS_A_WHOLE = [
  'path',
  'title',
  'generatedFrom',
  'original',
  'keywords',
  'queue',
  'disabledPasses',
  'colorSpace',
  'waterWidth',
  'spareIncludes',
] as const;

function merge<T extends object>(
  base: T,
  disk: T,
  mine: T,
  keys = Object.keys({ ...mine, ...disk }) as (keyof T)[],
): T {
  return Object.fromEntries(keys.map((key) => [key, isSame(base[key], disk[key]) ? mine[key] : disk[key]])) as T;
}

/** What has changed on disk since `base`, laid over the user's work. The source is the caller's to settle. */
export function changesFromDisk(
  base: ShaderWork,
  disk: ShaderWork,
  mine: ShaderWork,
  spare: Record<string, string>,
): Partial<ShaderWork> {
  const changes = merge(base, disk, mine, [...AS_A_WHOLE]);
  for (const part of BY_NAME) {
    const entries = Object.entries(merge<object>(base[part], disk[part], mine[part]));
    changes[part] = Object.fromEntries(entries.filter(([, value]) => value !== undefined));
  }
  // An include that only the typed source names is followed too.
  for (const path of Object.keys(changes.includes))
    if (!(path in disk.includes)) changes.includes[path] = spare[path] ?? changes.includes[path];
  return changes;
}
