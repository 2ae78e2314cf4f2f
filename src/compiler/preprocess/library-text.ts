// Every pass expands much the same library, so each piece of it is remembered with the macros that it depended on.
import { Expander, type MacroHost } from './expander.ts';
import type { Macro } from './macro.ts';
import type { Token } from './token.ts';

interface Expansion {
  runs: Token[][];
  /** Each name that was looked up, in order, and what it stood for. */
  macros: [string, Macro | undefined][];
  spent: number;
  tokens: Token[];
}

/** The latest, by its first run. */
const expansions = new WeakMap<Token[], Expansion>();

function record(runs: Token[][], host: MacroHost): Expansion {
  const macros = new Map<string, Macro | undefined>();
  let spent = 0;
  const tokens = new Expander({
    lookup: (name) => macros.set(name, host.lookup(name)).get(name),
    spend(count, at) {
      spent += count;
      host.spend(count, at);
    },
  }).expandRuns(runs, []);
  return { runs, macros: [...macros], spent, tokens };
}

/** The host is asked and charged just as if the text were expanded afresh. */
export function expandLibraryText(runs: Token[][], host: MacroHost): readonly Token[] {
  const known = expansions.get(runs[0]);
  const isSameText = known?.runs.length === runs.length && known.runs.every((run, at) => run === runs[at]);
  if (isSameText && known.macros.every(([name, macro]) => host.lookup(name) === macro)) {
    host.spend(known.spent, runs[0][0]);
    return known.tokens;
  }
  const expansion = record(runs, host);
  expansions.set(runs[0], expansion);
  return expansion.tokens;
}
