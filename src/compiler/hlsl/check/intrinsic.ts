import type { Expression } from '../../ir/module.ts';
import type { Token } from '../../preprocess/token.ts';
import type { Context } from './context.ts';

/** Types a call to a built-in. `places` are the arguments as written, for those that it assigns to. */
export type IntrinsicCheck = (context: Context, name: Token, args: Expression[], places: Expression[]) => Expression;

export interface Intrinsic {
  /** How many arguments it may have. */
  arities: number[];
  check: IntrinsicCheck;
}

export type IntrinsicRow = [names: string, arities: number | number[], check: IntrinsicCheck];

export function intrinsicTable(rows: IntrinsicRow[]): ReadonlyMap<string, Intrinsic> {
  return new Map(
    rows.flatMap(([names, arities, check]) =>
      names.split(/\s+/).map((name) => [name, { arities: [arities].flat(), check }] as const),
    ),
  );
}
