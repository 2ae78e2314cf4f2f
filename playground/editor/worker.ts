// The compiler's thread. The page never waits for it, and never loads the compiler itself.

import { expose } from 'comlink';
import { libraryNames } from '../../src/compiler/library/names.ts';
import { switchesOf } from '../../src/format/inputs.ts';
import { keywordAt } from '../../src/format/keywords.ts';
import type { CompiledShader, Property } from '../../src/format/shader.ts';
import { type Gathered, gather } from '../../src/project/bundle.ts';
import { memoryFiles } from '../../src/project/files.ts';
import { type Compilation, Workspace } from '../../src/project/workspace.ts';
import type { ShaderWork } from '../work/schema.ts';
import { scriptedProperties } from './scripted.ts';

export type Outcome = Pick<Compilation, 'shader' | 'diagnostics'> & { keywords: string[]; scripted: Property[] };

type Draft = Pick<ShaderWork, 'path' | 'source' | 'includes' | 'values' | 'keywords'>;

/** Known only after a compile. Starting from the last one's means that an edit usually needs just one. */
let lastKeywords: string[] = [];

function keywordsOf(shader: CompiledShader, { values, keywords }: Draft): string[] {
  const switches = switchesOf(shader);
  const free = keywords.filter((keyword) => !switches.some((property) => property.keywords?.includes(keyword)));
  const switched = switches.map((property) => keywordAt(property, Number(values[property.name] ?? property.default)));
  return [...free, ...switched].filter(Boolean);
}

const service = {
  compile(draft: Draft): Outcome {
    const encoder = new TextEncoder();
    const files = Object.entries(draft.includes).map(([path, text]) => [path, encoder.encode(text)] as const);
    const workspace = new Workspace(memoryFiles(new Map(files)));
    const run = (keywords?: string[]): Compilation =>
      workspace.compile(draft.path, { keywords, variants: 'scene' }, draft.source);

    let result = run(lastKeywords);
    const shader = result.shader ?? (lastKeywords.length > 0 ? run().shader : undefined);
    const keywords = shader ? keywordsOf(shader, draft) : lastKeywords;
    if (keywords.join() !== lastKeywords.join()) result = run(keywords);
    lastKeywords = keywords;
    const text = [draft.source, ...Object.values(draft.includes)].join('\n');
    const scripted = result.shader ? scriptedProperties(result.shader, text) : [];
    return { shader: result.shader, diagnostics: result.diagnostics, keywords, scripted };
  },

  /** Opens one file of a dropped folder. */
  gather(files: Map<string, Uint8Array>, path: string, standIn?: string): Gathered {
    return gather(new Workspace(memoryFiles(files)), path, standIn);
  },

  builtIns: libraryNames,
};

export type Service = typeof service;

expose(service);
