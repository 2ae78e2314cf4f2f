// The compiler's thread. The page never waits for it, and never loads the compiler itself.
import { expose, proxy } from 'comlink';
import { basename } from 'pathe';
import { libraryNames } from '../../src/compiler/library/names.ts';
import { switchesOf } from '../../src/format/inputs.ts';
import { keywordAt } from '../../src/format/keywords.ts';
import type { CompiledShader, Property } from '../../src/format/shader.ts';
import { memoryFiles } from '../../src/project/files.ts';
import { type Compilation, Workspace } from '../../src/project/workspace.ts';
import { TreeReader } from '../files/tree-reader.ts';
import type { ShaderWork } from '../work/schema.ts';
import { scriptedProperties } from './scripted.ts';

export interface Outcome extends Pick<Compilation, 'shader' | 'diagnostics'> {
  /** All that are on. */
  keywords: string[];
  scripted: Property[];
  /** The spare includes that it turned out to need, by the paths at which it looks for them. */
  found: Record<string, string>;
}

export type Draft = Pick<
  ShaderWork,
  'path' | 'source' | 'includes' | 'values' | 'keywords' | 'colorSpace' | 'disabledPasses'
>;

/** Known only after a compile. Starting from the last one's means that an edit usually needs just one. */
let lastKeywords: string[] = [];

function keywordsOf(shader: CompiledShader, { values, keywords }: Draft): string[] {
  const switches = switchesOf(shader);
  const free = keywords.filter((keyword) => !switches.some((property) => property.keywords?.includes(keyword)));
  const switched = switches.map((property) => keywordAt(property, Number(values[property.name] ?? property.default)));
  return [...free, ...switched].filter(Boolean);
}

/** `found` gains each spare that is read. One with no folder answers to its name wherever nothing else does. */
function compileWith(
  draft: Draft,
  spare: Record<string, string>,
  keywords: string[] | undefined,
  found: Outcome['found'],
): Compilation {
  const texts = Object.entries({ ...spare, ...found, ...draft.includes });
  const files = memoryFiles(new Map(texts.map(([path, text]) => [path, new TextEncoder().encode(text)])));
  const missed: string[] = [];
  const read = (path: string): Uint8Array | undefined => {
    const bytes = files.read(path);
    if (!bytes) missed.push(path);
    else if (!Object.hasOwn(draft.includes, path)) found[path] ??= spare[path];
    return bytes;
  };
  const { colorSpace, disabledPasses } = draft;
  const settings = { keywords, colorSpace, disabledPasses, variants: 'scene' } as const;
  const result = new Workspace({ ...files, read }).compile(draft.path, settings, draft.source);
  const looseFor = (path: string): string | undefined =>
    Object.keys(spare).find((name) => name.toLowerCase() === basename(path).toLowerCase());
  const wanted = result.shader ? undefined : missed.find((path) => looseFor(path) && !Object.hasOwn(found, path));
  if (!wanted) return result;
  found[wanted] = spare[looseFor(wanted) as string];
  return compileWith(draft, spare, keywords, found);
}

const service = {
  compile(draft: Draft, spare: Record<string, string> = {}): Outcome {
    const found: Outcome['found'] = {};
    const run = (keywords?: string[]): Compilation => compileWith(draft, spare, keywords, found);
    let result = run(lastKeywords);
    const shader = result.shader ?? (lastKeywords.length > 0 ? run().shader : undefined);
    const keywords = shader ? keywordsOf(shader, draft) : lastKeywords;
    if (keywords.join() !== lastKeywords.join()) result = run(keywords);
    lastKeywords = keywords;
    const text = [draft.source, ...Object.values({ ...draft.includes, ...found })].join('\n');
    const scripted = result.shader ? scriptedProperties(result.shader, text) : [];
    return { shader: result.shader, diagnostics: result.diagnostics, keywords, scripted, found };
  },

  readTree: async (tree: Map<string, File>) => proxy(await TreeReader.open(tree)),

  builtIns: libraryNames,
};

export type Service = typeof service;

expose(service);
