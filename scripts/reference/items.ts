// Gathers every export of the package, and the types that those name.
import { readFileSync } from 'node:fs';
import ts from 'typescript';
import { type Member, Signatures } from './signatures.ts';
import { nodeOf, Symbols } from './symbols.ts';

export interface Item {
  name: string;
  kind: 'function' | 'class' | 'value' | 'type';
  summary: string;
  declaration: string;
  members: Member[];
  /** Our other items that this one names. */
  uses: Item[];
}

export interface Api {
  /** By import path. */
  entries: Map<string, Item[]>;
  /** The types that cannot be imported: those of the stored formats, and the rest. */
  formats: Item[];
  others: Item[];
}

/** The declaration file of each import path that has its own. */
function entryPoints(): Map<string, string> {
  const exports: Record<string, { types?: string }> = JSON.parse(readFileSync('package.json', 'utf8')).exports;
  const typed = Object.entries(exports).filter(
    ([path, { types }]) => types?.startsWith('./dist') && !path.endsWith('.js'),
  );
  return new Map(typed.map(([path, { types }]) => [`ripplelab${path.slice(1)}`, types as string]));
}

function kindOf({ flags }: ts.Symbol): Item['kind'] {
  if (flags & ts.SymbolFlags.Class) return 'class';
  if (flags & ts.SymbolFlags.Function) return 'function';
  return flags & ts.SymbolFlags.Value ? 'value' : 'type';
}

export function readApi(): Api {
  const symbols = new Symbols(entryPoints());
  const signatures = new Signatures(symbols);
  const items = new Map<ts.Symbol, Item>();

  function itemOf(symbol: ts.Symbol): Item {
    const known = items.get(symbol);
    if (known) return known;
    const listed = symbols.members(symbol);
    const members = listed.flatMap((member) => signatures.member(member, symbol));
    const declaration = signatures.declaration(symbol);
    const item: Item = {
      name: symbol.name,
      kind: kindOf(symbol),
      summary: symbols.summary(symbol),
      declaration,
      members,
      uses: [],
    };
    items.set(symbol, item);

    const words = new Set([declaration, ...members.flatMap(({ name, type }) => [name, type])].join().split(/\W+/));
    const base = item.kind === 'class' && symbols.publicBase(symbol);
    const named = [symbol, ...listed].flatMap((part) => symbols.typesIn(nodeOf(part)));
    if (base && symbols.exported.has(base)) named.push(base);
    item.uses = [...new Set(named)].filter((other) => other !== symbol && words.has(other.name)).map(itemOf);
    return item;
  }

  const entries = [...symbols.entries].map(
    ([path, exports]) => [path, exports.map(([name, symbol]) => Object.assign(itemOf(symbol), { name }))] as const,
  );
  const hidden = [...items.keys()].filter((symbol) => !symbols.exported.has(symbol));
  const isFormat = (symbol: ts.Symbol): boolean => nodeOf(symbol).getSourceFile().fileName.includes('/types/format/');
  return {
    entries: new Map(entries),
    formats: hidden.filter(isFormat).map(itemOf),
    others: hidden.filter((symbol) => !isFormat(symbol)).map(itemOf),
  };
}
