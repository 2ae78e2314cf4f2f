type Method = (...args: never[]) => unknown;

/** One method of one object, replaced for a while. */
export class Patch<Fn extends Method> {
  /** The method that was there, bound to its object. */
  readonly original: Fn;

  readonly #owner: Record<string, Fn>;
  readonly #key: string;
  readonly #replaced: Fn;
  readonly #wasOwn: boolean;
  readonly #installed: Fn;
  #isOn = true;

  /** `wrap` gets the original, and a test of whether the patch is still on. Once it is off, calls must pass through. */
  constructor(owner: object, key: string, wrap: (original: Fn, isOn: () => boolean) => Fn) {
    this.#owner = owner as Record<string, Fn>;
    this.#key = key;
    this.#replaced = this.#owner[key];
    this.#wasOwn = Object.hasOwn(owner, key);
    this.original = this.#replaced.bind(owner) as Fn;
    this.#installed = wrap(this.original, () => this.#isOn);
    this.#owner[key] = this.#installed;
  }

  /** If another library has wrapped the method since, its wrapper stays and this one only passes calls on. */
  remove(): void {
    this.#isOn = false;
    if (this.#owner[this.#key] !== this.#installed) return;
    if (this.#wasOwn) this.#owner[this.#key] = this.#replaced;
    else delete this.#owner[this.#key];
  }
}
