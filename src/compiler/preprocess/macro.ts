import { Abort } from '../source/log.ts';
import { malformedDirective } from './messages.ts';
import type { Token } from './token.ts';

export interface Macro {
  name: string;
  /** Each parameter's position. Absent for an object-like macro. */
  parameters: Map<string, number> | undefined;
  /** The last parameter takes all remaining arguments. */
  variadic: boolean;
  body: Token[];
}

const definitions = new WeakMap<Token[], Macro>();

/** Reads a `#define` line, once however often its file is included. */
export function macroOf(line: Token[]): Macro {
  let macro = definitions.get(line);
  if (!macro) {
    macro = readDefinition(line);
    definitions.set(line, macro);
  }
  return macro;
}

function readDefinition(line: Token[]): Macro {
  const [, directive, name, open] = line;
  if (name?.kind !== 'name') throw new Abort(malformedDirective(name ?? directive, 'a macro name'));
  if (open?.text !== '(' || open.spaceBefore) {
    return { name: name.text, parameters: undefined, variadic: false, body: line.slice(3) };
  }

  const parameters = new Map<string, number>();
  let variadic = false;
  let at = 4;
  const expected = (what: string): Abort => new Abort(malformedDirective(line[at] ?? line[at - 1], what));
  while (line[at]?.text !== ')') {
    if (parameters.size > 0) {
      if (variadic || line[at]?.text !== ',') throw expected('`)`');
      at++;
    }
    const isNamed = line[at]?.kind === 'name';
    const parameter = isNamed ? line[at++].text : '__VA_ARGS__';
    variadic = line[at]?.text === '...';
    if (variadic) at++;
    if (!(isNamed || variadic) || parameters.has(parameter)) throw expected('a new parameter name');
    parameters.set(parameter, parameters.size);
  }
  return { name: name.text, parameters, variadic, body: line.slice(at + 1) };
}
