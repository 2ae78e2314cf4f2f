/** A kind of value other than a plain number or a boolean. */
export interface OptionType {
  name: string;
  /** Completes "must be …". */
  expected: string;
  accepts(value: unknown): boolean;
  choices?: readonly string[];
}

/** Plain data, so that bundlers can drop an effect that is not used. */
export interface OptionSpec<T> {
  default: T;
  min?: number;
  max?: number;
  type?: OptionType;
}

export type OptionSpecs<Options> = { [Name in keyof Options]-?: OptionSpec<Options[Name]> };

/** `[u, v]`, from the bottom-left corner. */
export type Point = readonly [number, number];

export const INTEGER: OptionType = {
  name: 'integer',
  expected: 'a whole number',
  accepts: (value) => Number.isInteger(value),
};

export const POINT: OptionType = {
  name: 'point',
  expected: 'a pair of numbers',
  accepts: (value) => isVector(value, 2),
};

export function isVector(value: unknown, length: number): value is number[] {
  return Array.isArray(value) && value.length === length && value.every(Number.isFinite);
}

/** Throws the error for a wrong argument unless `valid`. */
export function demand(valid: unknown, owner: string, name: string, expected: string, value: unknown): asserts valid {
  if (valid) return;
  const shown = typeof value === 'string' ? `"${value}"` : String(value);
  throw new TypeError(`ripplelab: ${owner}: "${name}" must be ${expected}, not ${shown}`);
}

/** Checks `changes`, and lays them over `current`. An option that is set to `undefined` returns to its default. */
export function resolveOptions<Options>(
  owner: string,
  specs: OptionSpecs<Options>,
  changes: Partial<Options> = {},
  current?: Options,
): Options {
  demand(changes && typeof changes === 'object', owner, 'options', 'an object', changes);
  const names = Object.keys(specs) as (keyof Options & string)[];
  const options = { ...current, ...changes } as Options;
  for (const name in changes) {
    if (!names.includes(name)) {
      throw new TypeError(`ripplelab: ${owner}: unknown option "${name}". The options are ${names.join(', ')}`);
    }
  }
  for (const name of names) {
    const { default: initial, min, max, type } = specs[name];
    if (options[name] === undefined) options[name] = initial;
    const value = options[name];
    const rightType = type ? type.accepts(value) : typeof value === typeof initial;
    const inRange =
      min === undefined || value === null || ((value as number) >= min && (value as number) <= (max as number));
    const expected = (type?.expected ?? `a ${typeof initial}`) + (min === undefined ? '' : ` from ${min} to ${max}`);
    demand(rightType && inRange, owner, name, expected, value);
  }
  return options;
}
