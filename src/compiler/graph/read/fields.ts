/** A place in a graph's JSON. What is missing or of the wrong kind reads as Unity's default: zero, false or empty. */
export class Fields {
  readonly #value: unknown;

  constructor(value: unknown) {
    this.#value = value;
  }

  get exists(): boolean {
    return this.#value !== undefined && this.#value !== null;
  }

  get(key: string): Fields {
    return new Fields(this.#raw(key));
  }

  has(key: string): boolean {
    return this.#raw(key) !== undefined;
  }

  text(key?: string): string {
    const value = this.#raw(key);
    return typeof value === 'string' ? value : '';
  }

  number(key?: string, absent = 0): number {
    const value = this.#raw(key);
    return typeof value === 'number' || typeof value === 'boolean' ? Number(value) : absent;
  }

  flag(key: string, absent = false): boolean {
    return this.number(key, Number(absent)) !== 0;
  }

  list(key: string): Fields[] {
    const value = this.#raw(key);
    return Array.isArray(value) ? value.map((item) => new Fields(item)) : [];
  }

  /** The four numbers of a vector or a colour. A lone number is the first. */
  get lanes(): number[] {
    if (typeof this.#value !== 'object') return [this.number(), 0, 0, 0];
    return Array.from(this.has('r') ? 'rgba' : 'xyzw', (lane) => this.number(lane));
  }

  /** The asset that a reference names. Unity keeps references as JSON inside a string, and before 2018.2 as a GUID. */
  get guid(): string | undefined {
    return /guid\\*":\s*\\*"([\da-f]{32})/i.exec(JSON.stringify(this.#value) ?? '')?.[1];
  }

  #raw(key: string | undefined): unknown {
    if (key === undefined) return this.#value;
    return typeof this.#value === 'object' && this.#value ? (this.#value as Record<string, unknown>)[key] : undefined;
  }
}
