import type { Expression, FunctionDefinition, Variable } from '../../ir/module.ts';
import type { Type } from '../../ir/types.ts';
import type { Token } from '../../preprocess/token.ts';
import { Abort } from '../../source/log.ts';
import type { FunctionNode } from '../syntax/ast.ts';
import { definedByItself, redefinition } from './messages.ts';

export type Binding =
  /** `loopVariable` marks one that has leaked out of its `for` header, and may be declared again. */
  | { kind: 'value'; value: Expression; loopVariable?: Variable }
  | { kind: 'type'; type: Type }
  /** Its declaration had an error. Using it reports nothing more. */
  | { kind: 'failed' };

/** A function, as a call sees it. */
export interface Overload {
  node: FunctionNode;
  definition: FunctionDefinition;
  /** Its place among the top-level declarations. */
  order: number;
  /** Checks a library function's body, on its first call. */
  complete?: () => void;
}

export class Scope {
  readonly parent: Scope | undefined;
  readonly bindings = new Map<string, Binding>();

  constructor(parent?: Scope) {
    this.parent = parent;
  }

  declare(name: Token, binding: Binding): void {
    const old = this.bindings.get(name.text);
    if (old && !(old.kind === 'value' && old.loopVariable)) throw new Abort(redefinition(name));
    this.bindings.set(name.text, binding);
  }

  find(name: string): Binding | undefined {
    return this.bindings.get(name) ?? this.parent?.find(name);
  }

  names(): string[] {
    return [...this.bindings.keys(), ...(this.parent?.names() ?? [])];
  }
}

/** A top-level name. The library's are resolved only when something uses them. */
export class Global<T> {
  readonly order: number;
  readonly isLibrary: boolean;
  readonly #name: Token;
  #resolve: (() => T) | undefined;
  #value: T | undefined;
  #failure: unknown;

  constructor(name: Token, order: number, resolve: () => T) {
    this.order = order;
    this.isLibrary = name.file.origin === 'library';
    this.#name = name;
    this.#resolve = resolve;
  }

  /** Aborts, each time alike, if the declaration has an error. */
  get value(): T {
    const resolve = this.#resolve;
    this.#resolve = undefined;
    try {
      if (resolve) this.#value = resolve();
    } catch (thrown) {
      this.#failure = thrown;
    }
    if (this.#value === undefined) throw this.#failure ?? new Abort(definedByItself(this.#name));
    return this.#value;
  }
}

/** Top-level names. A later declaration hides an earlier one, so a shader may reuse any name of the library. */
export class GlobalTable<T> {
  readonly #entries = new Map<string, Global<T>[]>();

  add(name: string, global: Global<T>): void {
    const entries = this.#entries.get(name);
    if (entries) entries.push(global);
    else this.#entries.set(name, [global]);
  }

  /** Those that code at `order` can see, latest last. Only the library may look ahead, and only if it must. */
  visible(name: string, order: number, fromLibrary = false): Global<T>[] {
    const entries = this.#entries.get(name) ?? [];
    const earlier = entries.filter((entry) => entry.order <= order);
    return earlier.length === 0 && fromLibrary ? entries : earlier;
  }

  names(): Iterable<string> {
    return this.#entries.keys();
  }
}
