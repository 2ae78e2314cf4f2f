import { LIMITS } from '../source/limits.ts';
import { Abort } from '../source/log.ts';
import { SourceFile, type Span } from '../source/source-file.ts';
import { lex } from './lexer.ts';
import type { Macro } from './macro.ts';
import { macroArgumentCount, macrosTooDeep, unclosedMacroCall } from './messages.ts';
import { makeToken, spell, type Token } from './token.ts';

export interface MacroHost {
  lookup(name: string): Macro | undefined;
  /** Aborts once too many tokens have been made. */
  spend(tokens: number, at: Span): void;
}

/** Tokens still to be scanned. While a macro's frame is on the stack, that macro does not expand. */
interface Frame {
  tokens: readonly Token[];
  next: number;
  macro: Macro | undefined;
}

/** Macro expansion as C defines it: arguments first, then `#` and `##`, then a rescan. */
export class Expander {
  readonly #host: MacroHost;
  readonly #active = new Set<Macro>();
  #depth = 0;

  constructor(host: MacroHost) {
    this.#host = host;
  }

  expand(tokens: readonly Token[]): Token[] {
    return this.expandRuns([tokens], []);
  }

  /** Expands several runs of tokens as one text, onto the end of `output`. */
  expandRuns(runs: (readonly Token[])[], output: Token[]): Token[] {
    const stack: Frame[] = runs.map((tokens) => ({ tokens, next: 0, macro: undefined })).reverse();
    for (let token = this.#take(stack); token; token = this.#take(stack)) {
      const macro = token.kind === 'name' && !token.frozen ? this.#host.lookup(token.text) : undefined;
      if (!macro) output.push(token.text[1] === '_' ? expandPosition(token) : token);
      else if (this.#active.has(macro)) output.push(freeze(token));
      else if (macro.parameters && this.#peek(stack)?.text !== '(') output.push(token);
      else {
        const args = macro.parameters ? this.#readArguments(stack, macro, token) : [];
        stack.push({ tokens: this.#substitute(macro, args, token), next: 0, macro });
        this.#active.add(macro);
      }
    }
    return output;
  }

  #peek(stack: Frame[]): Token | undefined {
    while (stack.length > 0) {
      const { tokens, next, macro } = stack[stack.length - 1];
      if (next < tokens.length) return tokens[next];
      if (macro) this.#active.delete(macro);
      stack.pop();
    }
    return undefined;
  }

  #take(stack: Frame[]): Token | undefined {
    const token = this.#peek(stack);
    if (token) stack[stack.length - 1].next++;
    return token;
  }

  #readArguments(stack: Frame[], { name, parameters, variadic }: Macro, use: Token): Token[][] {
    const wanted = parameters?.size ?? 0;
    const args: Token[][] = [[]];
    this.#take(stack);
    for (let depth = 0; ; ) {
      const token = this.#take(stack);
      if (!token) throw new Abort(unclosedMacroCall(use, name));
      this.#host.spend(1, use);
      if (token.text === '(' && ++depth > LIMITS.nesting) throw new Abort(macrosTooDeep(token));
      if (token.text === ')' && depth-- === 0) break;
      if (token.text === ',' && depth === 0 && !(variadic && args.length === wanted)) args.push([]);
      else args[args.length - 1].push(token);
    }
    if (wanted === 0 && args.length === 1 && args[0].length === 0) return [];
    if (variadic && args.length === wanted - 1) args.push([]);
    if (args.length !== wanted) throw new Abort(macroArgumentCount(use, name, wanted, args.length));
    return args;
  }

  #substitute({ body, parameters }: Macro, args: Token[][], use: Token): Token[] {
    if (++this.#depth > LIMITS.nesting) throw new Abort(macrosTooDeep(use));
    const result: Token[] = [];
    const expandedArgs: Token[][] = [];
    let leftIsEmpty = true;
    for (let at = 0; at < body.length; at++) {
      const pastes = body[at].text === '##' && at + 1 < body.length;
      if (pastes) at++;
      const token = body[at];
      const quoted = token.text === '#' ? parameters?.get(body[at + 1]?.text) : undefined;
      const position = parameters?.get(token.text);
      let piece: Token[];
      if (quoted !== undefined) {
        const text = JSON.stringify(spell(args[quoted]));
        this.#host.spend(text.length, use);
        piece = [makeToken('string', text, use)];
        at++;
      } else if (position === undefined) piece = [makeToken(token.kind, token.text, use, token.spaceBefore)];
      else if (pastes || body[at + 1]?.text === '##') piece = args[position];
      else piece = expandedArgs[position] ??= this.expand(args[position]);

      this.#host.spend(piece.length + 1, use);
      const left = pastes && !leftIsEmpty ? result.pop() : undefined;
      if (left) piece = this.#paste(left, piece, use);
      for (const part of piece) result.push(part);
      leftIsEmpty = piece.length === 0;
    }
    this.#depth--;
    return result;
  }

  /** Where the two sides do not form one token they stay apart, as in Unity: shaders write `name##.xy`. */
  #paste(left: Token, right: Token[], use: Token): Token[] {
    if (right.length === 0) return [left];
    // GCC's `, ## __VA_ARGS__` and comment markers have nothing to join.
    if (left.text === ',' || left.text === '/') return [left, ...right];
    const text = left.text + right[0].text;
    this.#host.spend(text.length, use);
    const joined = lex(new SourceFile('', text).span()).flatMap((section) => section.tokens);
    return [...joined.map((token) => makeToken(token.kind, token.text, use, left.spaceBefore)), ...right.slice(1)];
  }
}

function freeze(token: Token): Token {
  return makeToken(token.kind, token.text, token, token.spaceBefore, true);
}

function expandPosition(token: Token): Token {
  if (token.text === '__LINE__') return makeToken('number', String(token.file.locate(token.start).line), token);
  if (token.text === '__FILE__') return makeToken('string', JSON.stringify(token.file.path), token);
  return token;
}
