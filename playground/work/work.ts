// Making works, and questions about them.
import { basename } from 'pathe';
import type { EffectName } from '../../src/effects/catalog.ts';
import { PICTURE_OPTIONS } from '../../src/stage/pictures/samples.ts';
import { titleCase } from '../ui/dom.ts';
import type { EffectWork, Layer, ShaderWork, Work } from './schema.ts';

export function newShaderWork(path: string, source: string): ShaderWork {
  return { kind: 'shader', path, source, includes: {}, values: {}, keywords: [], textures: {} };
}

/** Where the playground starts each effect, apart from its defaults. */
export function newLayer(name: EffectName): Layer {
  return { name, options: { ...PICTURE_OPTIONS[name], ...(name === 'ripples' && { rain: 2 }) }, maps: {} };
}

export function newEffectWork(name: EffectName): EffectWork {
  return { kind: 'effect', layers: [newLayer(name)] };
}

export function titleOf(work: Work): string {
  if (work.kind === 'shader') return work.title ?? basename(work.path);
  return titleCase(work.layers.map(({ name }) => name).join(' + '));
}

/** Whether two pieces of JSON are equal, whatever the order of their keys. Undefined counts as absent. */
export function isSame(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (!a || !b || typeof a !== 'object' || typeof b !== 'object') return false;
  return Object.keys({ ...a, ...b }).every((key) => isSame(a[key as keyof object], b[key as keyof object]));
}

/** The work with another attachment in the place of each, or with none. A slot that loses its file is left empty. */
export function mapFiles(work: Work, replace: (key: string) => string | undefined): Work {
  const optional = (key: string | undefined): string | undefined => key && replace(key);
  const picture = optional(work.picture);
  if (work.kind === 'effect') {
    const layers = work.layers.map((layer) => {
      const maps = Object.entries(layer.maps).map(([option, key]) => [option, replace(key)]);
      return { ...layer, maps: Object.fromEntries(maps.filter(([, key]) => key)) };
    });
    return { ...work, layers, picture, mask: work.mask && { ...work.mask, file: optional(work.mask.file) } };
  }
  const textures = Object.entries(work.textures).map(([slot, choice]) => {
    if (!choice || 'sample' in choice) return [slot, choice];
    const file = replace(choice.file);
    return [slot, file ? { ...choice, file } : null];
  });
  const [model, original, spareIncludes] = [work.model, work.original, work.spareIncludes].map(optional);
  return { ...work, textures: Object.fromEntries(textures), picture, model, original, spareIncludes };
}

export function filesOf(work: Work): Set<string> {
  const keys = new Set<string>();
  mapFiles(work, (key) => void keys.add(key));
  return keys;
}
