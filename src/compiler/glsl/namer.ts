import { HOST_MACROS, HOST_NAMES } from '../../format/host-names.ts';
import { isBuiltInFunction, isKeyword, RESERVED_PREFIX } from './reserved.ts';

const MAX_LENGTH = 200;

/** `a` to `z`, then `a1` to `z1`, and so on. */
const shortName = (index: number): string => String.fromCharCode(97 + (index % 26)) + (Math.floor(index / 26) || '');

/** Hands out distinct legal names, as near as it can to those wanted. */
export class NameSet {
  readonly #taken = new Set<string>();
  readonly #suffixes = new Map<string, number>();
  readonly #isBlocked: (name: string) => boolean;

  constructor(isBlocked: (name: string) => boolean = () => false) {
    this.#isBlocked = isBlocked;
  }

  has(name: string): boolean {
    return this.#taken.has(name);
  }

  claim(wanted: string): string {
    const stem = wanted.slice(0, MAX_LENGTH).replace(/\W/g, '_').replace(/__+/g, '_').replace(RESERVED_PREFIX, 'x$&');
    let suffix = this.#suffixes.get(stem) ?? 0;
    let name = stem;
    while (this.#taken.has(name) || isKeyword(name) || HOST_MACROS.includes(name) || this.#isBlocked(name)) {
      name = `${stem.replace(/_$/, '')}_${++suffix}`;
    }
    this.#suffixes.set(stem, suffix);
    this.#taken.add(name);
    return name;
  }
}

/** Names for both stages of a program. No local ever hides a global, so the writer need not track scopes. */
export class Namer {
  readonly #locals = new Set<string>();
  readonly #globals = new NameSet(
    (name) => this.#locals.has(name) || isBuiltInFunction(name) || HOST_NAMES.includes(name),
  );
  readonly #names = new Map<unknown, string>();
  readonly #isMinified: boolean;
  #internals = 0;

  constructor(isMinified = false) {
    this.#isMinified = isMinified;
  }

  /** A global that no host refers to: a function, a struct or a static. */
  internal(key: unknown, wanted: string): string {
    if (!this.#isMinified || this.#names.has(key)) return this.global(key, wanted);
    return this.global(key, shortName(this.#internals++).toUpperCase());
  }

  /** The same `key` always gets the same name. */
  global(key: unknown, wanted: string): string {
    let name = this.#names.get(key);
    if (!name) {
      name = this.#globals.claim(wanted);
      this.#names.set(key, name);
    }
    return name;
  }

  /** Starts a function, and returns what names its locals. */
  locals(): (key: object, wanted: string) => string {
    const set = new NameSet((name) => this.#globals.has(name) || isBuiltInFunction(name));
    const names = new Map<object, string>();
    return (key, wanted) => {
      let name = names.get(key);
      if (!name) {
        name = set.claim(this.#isMinified ? shortName(names.size) : wanted);
        names.set(key, name);
        this.#locals.add(name);
      }
      return name;
    };
  }
}
