import { LIMITS } from '../source/limits.ts';
import { Abort, type Log } from '../source/log.ts';
import { SourceFile, type Span } from '../source/source-file.ts';
import { evaluateCondition, protectDefined } from './condition.ts';
import { Expander, type MacroHost } from './expander.ts';
import { lex, sectionsOf } from './lexer.ts';
import { expandLibraryText } from './library-text.ts';
import { type Macro, macroOf } from './macro.ts';
import * as messages from './messages.ts';
import { spell, type Token } from './token.ts';

export interface PreprocessorHost {
  log: Log;
  include(name: string, from: SourceFile): SourceFile | undefined;
  tokenBudget: number;
}

interface Conditional {
  opening: Token;
  /** `waiting` for a true branch, `taking` one, or `done` with all of them. */
  state: 'waiting' | 'taking' | 'done';
  sawElse: boolean;
}

/** Finding a file takes about as long as this many tokens. */
const INCLUDE_COST = 50;

const OPENERS = ['if', 'ifdef', 'ifndef'];
const CONTINUERS = ['elif', 'else', 'endif'];
const OTHERS = ['define', 'undef', 'include', 'pragma', 'error', 'warning', 'line'];

export class Preprocessor implements MacroHost {
  readonly tokens: Token[] = [];
  /** Each live `#pragma` line, after its first two tokens. */
  readonly pragmas: Token[][] = [];
  /** The watched names whose being defined or not could have changed the result, in the order first looked at. */
  readonly consulted = new Set<string>();

  readonly #host: PreprocessorHost;
  readonly #macros = new Map<string, Macro>();
  readonly #watched: Set<string>;
  readonly #expander = new Expander(this);
  readonly #includeStack: SourceFile[] = [];
  readonly #includedOnce = new Set<string>();
  /** Text waits here until macros are about to change, so that a macro's arguments can span an `#if`. */
  #pending: Token[][] = [];
  #spent = 0;

  constructor(host: PreprocessorHost, defines: Record<string, string>, watched: Iterable<string> = []) {
    this.#host = host;
    this.#watched = new Set(watched);
    for (const [name, text] of Object.entries(defines)) {
      const body = lex(new SourceFile('<define>', text, 'library').span())[0]?.tokens ?? [];
      this.#macros.set(name, { name, parameters: undefined, variadic: false, body });
    }
  }

  run(chunks: readonly Span[]): this {
    for (const chunk of chunks) this.#read(chunk);
    this.#flush();
    return this;
  }

  lookup(name: string): Macro | undefined {
    if (this.#watched.size > 0 && this.#watched.has(name)) this.consulted.add(name);
    return this.#macros.get(name);
  }

  spend(tokens: number, at: Span): void {
    this.#spent += tokens;
    this.#host.tokenBudget -= tokens;
    if (this.#spent > LIMITS.programTokens) throw new Abort(messages.tooManyTokens(at, LIMITS.programTokens));
    if (this.#host.tokenBudget < 0) throw new Abort(messages.tooManyTokens(at, LIMITS.shaderTokens));
  }

  /** Expands the text between directives. */
  protected emit(runs: Token[][]): void {
    if (runs.some(([{ file }]) => file.origin !== 'library')) this.#expander.expandRuns(runs, this.tokens);
    else for (const token of expandLibraryText(runs, this)) this.tokens.push(token);
  }

  #flush(): void {
    const pending = this.#pending;
    if (pending.length === 0) return;
    this.#pending = [];
    this.emit(pending);
  }

  #read(span: Span): void {
    const conditionals: Conditional[] = [];
    let live = true;
    for (const { isDirective, tokens } of sectionsOf(span)) {
      this.spend(live ? tokens.length : 1, tokens[0]);
      const name = isDirective ? tokens[1]?.text : undefined;
      if (name === undefined) {
        if (live && !isDirective) this.#pending.push(tokens);
      } else if (OPENERS.includes(name)) {
        const state: Conditional['state'] = live ? this.#test(tokens) : 'done';
        conditionals.push({ opening: tokens[1], state, sawElse: false });
        live = state === 'taking';
      } else if (CONTINUERS.includes(name)) {
        this.#continueConditional(tokens, conditionals);
        live = (conditionals.at(-1)?.state ?? 'taking') === 'taking';
      } else if (live) this.#directive(tokens);
    }
    if (conditionals.length > 0) throw new Abort(messages.unclosedConditional(conditionals[0].opening));
  }

  #continueConditional(line: Token[], conditionals: Conditional[]): void {
    const directive = line[1];
    const conditional = conditionals.at(-1);
    if (!conditional) throw new Abort(messages.strayConditional(directive, directive.text));
    if (directive.text === 'endif') conditionals.pop();
    else if (conditional.sawElse) throw new Abort(messages.branchAfterElse(directive, directive.text));
    else {
      conditional.sawElse = directive.text === 'else';
      if (conditional.state !== 'waiting') conditional.state = 'done';
      else conditional.state = conditional.sawElse ? 'taking' : this.#test(line);
    }
  }

  #test(line: Token[]): Conditional['state'] {
    const directive = line[1];
    const isDefined = (name: string): boolean => this.lookup(name) !== undefined;
    const holds = directive.text.endsWith('def')
      ? isDefined(macroName(line)) === (directive.text === 'ifdef')
      : evaluateCondition(this.#expander.expand(protectDefined(line.slice(2))), directive, isDefined);
    return holds ? 'taking' : 'waiting';
  }

  #directive(line: Token[]): void {
    const directive = line[1];
    switch (directive.text) {
      case 'define': {
        const macro = macroOf(line);
        this.#setMacro(macro.name, macro);
        break;
      }
      case 'undef':
        this.#setMacro(macroName(line), undefined);
        break;
      case 'include':
      case 'include_with_pragmas':
        this.#include(line);
        break;
      case 'pragma':
        if (line[2]?.text === 'once') this.#includedOnce.add(directive.file.path);
        else if (line.length > 2) this.pragmas.push(line.slice(2));
        break;
      case 'error':
        this.#host.log.add(messages.errorDirective(directive, spell(line.slice(2))));
        break;
      case 'warning':
        this.#host.log.add(messages.warningDirective(directive, spell(line.slice(2))));
        break;
      case 'line':
        // Diagnostics point at the text that the user can see, not at what it was generated from.
        break;
      default:
        this.#host.log.add(
          messages.unknownDirective(directive, directive.text, [...OPENERS, ...CONTINUERS, ...OTHERS]),
        );
    }
  }

  #setMacro(name: string, macro: Macro | undefined): void {
    this.#flush();
    this.#watched.delete(name);
    if (macro) this.#macros.set(name, macro);
    else this.#macros.delete(name);
  }

  #include(line: Token[]): void {
    const at = line[2] ?? line[1];
    const operand = at.kind === 'name' ? this.#expander.expand(line.slice(2)) : line.slice(2);
    const name = /^"([^"]+)"|^<([^>]+)>/.exec(spell(operand))?.slice(1).join('');
    if (!name) throw new Abort(messages.malformedDirective(at, 'a file name in straight quotes (`"`)'));
    this.spend(INCLUDE_COST, at);
    const file = this.#host.include(name, at.file);
    if (!file) throw new Abort(messages.missingInclude(at, name));
    if (this.#includedOnce.has(file.path)) return;
    if (this.#includeStack.length === LIMITS.includeDepth) throw this.#tooDeep(at, file);
    this.#includeStack.push(file);
    this.#read(file.span());
    this.#includeStack.pop();
  }

  /** A guarded file may include itself, so a loop shows only as depth. */
  #tooDeep(at: Span, file: SourceFile): Abort {
    const paths = this.#includeStack.map(({ path }) => path);
    const start = paths.lastIndexOf(file.path);
    return new Abort(
      start < 0 ? messages.includesTooDeep(at) : messages.includeLoop(at, [...paths.slice(start), file.path]),
    );
  }
}

function macroName([, directive, name]: Token[]): string {
  if (name?.kind !== 'name') throw new Abort(messages.malformedDirective(name ?? directive, 'a macro name'));
  return name.text;
}
