import { LIMITS } from '../source/limits.ts';
import { Abort } from '../source/log.ts';
import { PRECEDENCE } from '../source/precedence.ts';
import { conditionDividesByZero, macrosTooDeep, malformedDirective } from './messages.ts';
import { integerValue, makeToken, type Token } from './token.ts';

const BINARY: Record<string, (a: bigint, b: bigint) => bigint | boolean> = {
  '||': (a, b) => a !== 0n || b !== 0n,
  '&&': (a, b) => a !== 0n && b !== 0n,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '&': (a, b) => a & b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
  '<<': (a, b) => a << (b & 63n),
  '>>': (a, b) => a >> (b & 63n),
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
};

const UNARY = new Map<string, (a: bigint) => bigint>([
  ['!', (a) => BigInt(a === 0n)],
  ['~', (a) => ~a],
  ['-', (a) => -a],
  ['+', (a) => a],
]);

/** Freezes the names that `defined` asks about, so that expansion leaves them alone. */
export function protectDefined(tokens: Token[]): Token[] {
  return tokens.map((token, at) => {
    const keyword = tokens[at - (tokens[at - 1]?.text === '(' ? 2 : 1)];
    return keyword?.text === 'defined' && token.kind === 'name'
      ? makeToken('name', token.text, token, true, true)
      : token;
  });
}

/** Evaluates the expanded tokens of an `#if` or `#elif`. */
export function evaluateCondition(tokens: Token[], directive: Token, isDefined: (name: string) => boolean): boolean {
  let at = 0;
  let depth = 0;

  const expected = (what: string): Abort => new Abort(malformedDirective(tokens[at] ?? directive, what));
  const accept = (text: string): boolean => tokens[at]?.text === text && ++at > 0;
  const expect = (text: string): void => {
    if (!accept(text)) throw expected(`\`${text}\``);
  };
  const nested = (read: () => bigint): bigint => {
    if (++depth > LIMITS.nesting) throw new Abort(macrosTooDeep(tokens[at - 1]));
    const value = read();
    depth--;
    return value;
  };

  // `live` is false on the side of `&&`, `||` or `?:` that is not taken, where dividing by zero is no error.
  function conditional(live: boolean): bigint {
    const test = binary(1, live);
    if (!accept('?')) return test;
    const whenTrue = nested(() => conditional(live && test !== 0n));
    expect(':');
    const whenFalse = nested(() => conditional(live && test === 0n));
    return test !== 0n ? whenTrue : whenFalse;
  }

  function binary(loosest: number, live: boolean): bigint {
    let left = operand(live);
    for (;;) {
      const level = PRECEDENCE.get(tokens[at]?.text) ?? 0;
      if (level < loosest) return left;
      const operator = tokens[at++];
      const decided = operator.text === (left === 0n ? '&&' : '||');
      const right = binary(level + 1, live && !decided);
      if (right !== 0n || !'/%'.includes(operator.text))
        left = BigInt.asIntN(64, BigInt(BINARY[operator.text](left, right)));
      else if (live) throw new Abort(conditionDividesByZero(operator));
    }
  }

  function operand(live: boolean): bigint {
    const token = tokens[at];
    if (accept('(')) {
      const value = nested(() => conditional(live));
      expect(')');
      return value;
    }
    if (accept('defined')) {
      const bracketed = accept('(');
      if (tokens[at]?.kind !== 'name') throw expected('a macro name');
      const value = BigInt(isDefined(tokens[at++].text));
      if (bracketed) expect(')');
      return value;
    }
    const unary = UNARY.get(token?.text);
    if (unary && accept(token.text)) return unary(nested(() => operand(live)));
    const value = token?.kind === 'name' ? BigInt(token.text === 'true') : integerValue(token?.text ?? '');
    if (value === undefined) throw expected('an integer or a macro name');
    at++;
    return value;
  }

  const value = conditional(true);
  if (at < tokens.length) throw expected('an operator');
  return value !== 0n;
}
