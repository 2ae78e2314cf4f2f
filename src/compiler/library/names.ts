import { INTRINSICS } from '../hlsl/check/intrinsics.ts';
import { INCLUDES } from './index.ts';

export interface BuiltIn {
  name: string;
  kind: 'function' | 'constant' | 'type' | 'variable';
  /** The parameters of a function or macro, or the type of a variable. */
  signature?: string;
}

/** The library declares each of these at the start of a line. */
const DECLARATIONS: [BuiltIn['kind'], RegExp][] = [
  ['constant', /^\s*#\s*define (?<name>\w+)(?<signature>\([^)]*\))?/gm],
  ['function', /^(?:inline )?\w+ (?<name>\w+)(?<signature>\([^{;]*\))\s*\{/gm],
  ['type', /^struct (?<name>\w+)/gm],
  ['variable', /^(?:uniform )?(?<signature>\w+) (?<name>\w+)(?:\[\w+\])?;/gm],
];

const INTERNAL = /^ripplelab|_INCLUDED$/i;

/** The names that a shader can use without declaring them, for an editor to offer. */
export function libraryNames(): BuiltIn[] {
  const names = new Map<string, BuiltIn>([...INTRINSICS.keys()].map((name) => [name, { name, kind: 'function' }]));
  for (const { text } of INCLUDES.values()) {
    for (const [kind, pattern] of DECLARATIONS) {
      for (const { groups: { name, signature } = {} } of text.matchAll(pattern)) {
        if (!names.has(name) && !INTERNAL.test(name)) names.set(name, { name, kind, signature });
      }
    }
  }
  return [...names.values()];
}
