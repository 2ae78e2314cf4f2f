import { INTRINSICS } from '../hlsl/check/intrinsics.ts';
import type { SourceFile } from '../source/source-file.ts';
import { findLibraryInclude, INCLUDES } from './index.ts';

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

const URP = 'Packages/com.unity.render-pipelines.universal/ShaderLibrary/';

/** The files that shaders usually include, the more usual first. */
const USUAL_INCLUDES = {
  builtIn: ['UnityCG', 'Lighting', 'AutoLight', 'UnityUI'].map((name) => `${name}.cginc`),
  urp: ['Core', 'Lighting', 'SurfaceInput', 'DeclareDepthTexture', 'DeclareOpaqueTexture', 'DeclareNormalsTexture'].map(
    (name) => `${URP}${name}.hlsl`,
  ),
};

function* declaredIn(files: Iterable<SourceFile>): Generator<BuiltIn> {
  for (const { text } of files) {
    for (const [kind, pattern] of DECLARATIONS) {
      for (const { groups: { name, signature } = {} } of text.matchAll(pattern)) {
        if (!INTERNAL.test(name)) yield { name, kind, signature };
      }
    }
  }
}

/** The names that a shader can use without declaring them, for an editor to offer. */
export function libraryNames(): BuiltIn[] {
  const names = new Map<string, BuiltIn>([...INTRINSICS.keys()].map((name) => [name, { name, kind: 'function' }]));
  for (const builtIn of declaredIn(INCLUDES.values())) if (!names.has(builtIn.name)) names.set(builtIn.name, builtIn);
  return [...names.values()];
}

export function includeThatDeclares(name: string, pipeline: keyof typeof USUAL_INCLUDES): string | undefined {
  return USUAL_INCLUDES[pipeline].find((path) => {
    const files = [...reachedFrom(path)].filter(({ text }) => text.includes(name));
    return [...declaredIn(files)].some((builtIn) => builtIn.name === name);
  });
}

function reachedFrom(path: string, reached = new Set<SourceFile>()): Set<SourceFile> {
  const file = findLibraryInclude(path, 'library');
  if (!file || reached.has(file)) return reached;
  reached.add(file);
  for (const [, included] of file.text.matchAll(/^#include "(.+)"/gm)) reachedFrom(included, reached);
  return reached;
}
