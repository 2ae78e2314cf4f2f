import { Builder } from '../../ir/builder.ts';
import type { Expression, FunctionDefinition, Variable } from '../../ir/module.ts';
import type { StructType } from '../../ir/types.ts';
import type { Token } from '../../preprocess/token.ts';
import { LIMITS } from '../../source/limits.ts';
import { Abort, type Log } from '../../source/log.ts';
import type { Span } from '../../source/source-file.ts';
import { tooMuchCode } from './messages.ts';
import { type Binding, GlobalTable, type Overload, Scope } from './scope.ts';

/** What is known of the whole program. */
export class Globals {
  readonly log: Log;
  /** The declared shader keywords. Code may read one as a value, and those that are on are macros by now. */
  readonly keywords: ReadonlySet<string>;
  readonly bindings = new GlobalTable<Binding>();
  readonly functions = new GlobalTable<Overload>();
  readonly methods = new Map<StructType, Overload[]>();
  readonly uniforms: Variable[] = [];
  staticCount = 0;
  #valuesMade = 0;

  constructor(log: Log, keywords: string[]) {
    this.log = log;
    this.keywords = new Set(keywords);
  }

  /** One short cast can stand for thousands of values. */
  spend(values: number, at: Span): void {
    this.#valuesMade += values;
    if (this.#valuesMade > LIMITS.programTokens) throw new Abort(tooMuchCode(at));
  }
}

/** Where the checker is: in one function, or in one top-level declaration. */
export class Context {
  readonly globals: Globals;
  readonly order: number;
  readonly isLibrary: boolean;
  readonly build: Builder;
  scope = new Scope();
  function: FunctionDefinition | undefined;
  /** Inside a method: the struct that it was called on. */
  self: Expression | undefined;
  /** False in the initial value of a static local, which is worked out before any function runs. */
  hasLocals = true;
  canBreak = false;
  canContinue = false;
  /** How many expressions are being checked, one inside the other. */
  depth = 0;
  /** The height of the tallest operand so far of the expression being checked. */
  height = 0;

  constructor(globals: Globals, order: number, owner: Token, build = new Builder(owner)) {
    this.globals = globals;
    this.order = order;
    this.isLibrary = owner.file.origin === 'library';
    this.build = build;
  }

  lookup(name: string): Binding | undefined {
    const binding =
      this.scope.find(name) ?? this.globals.bindings.visible(name, this.order, this.isLibrary).at(-1)?.value;
    if (binding?.kind === 'failed') throw new Abort();
    return binding;
  }

  overloads(name: string): Overload[] {
    return this.globals.functions.visible(name, this.order, this.isLibrary).map((global) => global.value);
  }

  names(): string[] {
    return [...this.scope.names(), ...this.globals.bindings.names()];
  }

  inScope<T>(work: () => T): T {
    const outer = this.scope;
    this.scope = new Scope(outer);
    try {
      return work();
    } finally {
      this.scope = outer;
    }
  }

  /** Reports an error in `work` and goes on. In the library it stops, so that the user's call can be blamed. */
  attempt<T>(work: () => T): T | undefined {
    if (this.isLibrary) return work();
    const { log } = this.globals;
    const { depth } = this;
    if (log.errorCount > LIMITS.errors) throw new Abort();
    try {
      return work();
    } catch (thrown) {
      if (!(thrown instanceof Abort)) throw thrown;
      const { problem } = thrown;
      if (problem?.code === 'unsupported') this.build.emit({ kind: 'refuse', problem });
      else if (problem) log.add(problem);
      this.depth = depth;
      return undefined;
    }
  }
}
