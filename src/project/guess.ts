import { decode } from '../compiler/source/decode.ts';
import type { Files } from './files.ts';
import { SHADER_FILE } from './kinds.ts';

/** A graph's property, by its default name and its chosen one, or a shader's. */
const DECLARED_NAME = /DefaultReferenceName": "(\w*)",\s*"m_OverrideReferenceName": "(\w*)"|\b(\w+) *\("/g;

/** The shader with most of these properties. More than `share` of its own must be among them. */
export function likeliest(files: Files, paths: string[], properties: string[], share: number): string | undefined {
  const wanted = new Set(properties);
  const candidates = paths
    .filter((path) => SHADER_FILE.test(path) && !/subgraph$/i.test(path))
    .map((path) => {
      const declared = decode(files.read(path) ?? '').matchAll(DECLARED_NAME);
      const names = new Set(Array.from(declared, ([, byDefault, chosen, plain]) => chosen || byDefault || plain));
      const shared = [...names].filter((name) => wanted.has(name)).length;
      return { path, shared, isLikely: shared > names.size * share };
    });
  return candidates.filter(({ isLikely }) => isLikely).sort((a, b) => b.shared - a.shared)[0]?.path;
}
