import { makeToken } from '../../preprocess/token.ts';
import { PRECEDENCE } from '../../source/precedence.ts';
import { BUILT_IN_TYPES } from '../built-in-types.ts';
import type { ArrayLength, ExpressionNode, TypeNode } from './ast.ts';
import type { Cursor } from './cursor.ts';

const ASSIGNMENTS: ReadonlySet<string> = new Set(['=', '+=', '-=', '*=', '/=', '%=', '<<=', '>>=', '&=', '|=', '^=']);
const PREFIXES: ReadonlySet<string> = new Set(['-', '+', '!', '~', '++', '--']);
const TYPE_QUALIFIERS: ReadonlySet<string> = new Set([
  'const',
  'struct',
  'unorm',
  'snorm',
  'row_major',
  'column_major',
]);
/** Inside `<…>`, an expression stops before any operator that could be the closing `>`. */
const ADDITIVE = PRECEDENCE.get('+') as number;

export function parseExpression(cursor: Cursor): ExpressionNode {
  let left = parseAssignment(cursor);
  while (cursor.is(',')) left = { kind: 'comma', at: cursor.next(), left, right: parseAssignment(cursor) };
  return left;
}

export function parseAssignment(cursor: Cursor): ExpressionNode {
  const left = parseBinary(cursor, 1);
  if (ASSIGNMENTS.has(cursor.current.text)) {
    return { kind: 'assign', at: cursor.next(), left, right: cursor.nested(parseAssignment) };
  }
  const at = cursor.accept('?');
  if (!at) return left;
  const whenTrue = cursor.nested(parseExpression);
  cursor.expect(':');
  return { kind: 'conditional', at, condition: left, whenTrue, whenFalse: cursor.nested(parseAssignment) };
}

export function parseInitializer(cursor: Cursor): ExpressionNode {
  const at = cursor.accept('{');
  return at
    ? { kind: 'list', at, items: cursor.nested(() => cursor.list('}', parseInitializer)) }
    : parseAssignment(cursor);
}

export function parseArrayLengths(cursor: Cursor): ArrayLength[] {
  const lengths: ArrayLength[] = [];
  while (cursor.accept('[')) {
    lengths.push(cursor.is(']') ? undefined : cursor.nested(parseExpression));
    cursor.expect(']');
  }
  return lengths;
}

/** A type by name, with its `<…>` if it has one. */
export function parseTypeName(cursor: Cursor): TypeNode {
  while (TYPE_QUALIFIERS.has(cursor.current.text)) cursor.next();
  const unsigned = cursor.accept('unsigned');
  if (unsigned) {
    const signed = /^int[\dx]*$/.test(cursor.current.text) ? cursor.next().text : 'int';
    return { name: makeToken('name', `u${signed}`, unsigned) };
  }
  const name = cursor.accept('void') ?? cursor.expectName('a type');
  if (!cursor.accept('<')) return { name };
  const argument = cursor.nested(parseTypeName);
  const sizes: ExpressionNode[] = [];
  while (cursor.accept(',')) sizes.push(cursor.nested(() => parseBinary(cursor, ADDITIVE)));
  cursor.expect('>');
  return { name, argument, sizes };
}

function parseBinary(cursor: Cursor, loosest: number): ExpressionNode {
  let left = parseUnary(cursor);
  for (;;) {
    const level = PRECEDENCE.get(cursor.current.text) ?? 0;
    if (level < loosest) return left;
    left = { kind: 'binary', at: cursor.next(), left, right: parseBinary(cursor, level + 1) };
  }
}

function parseUnary(cursor: Cursor): ExpressionNode {
  if (PREFIXES.has(cursor.current.text))
    return { kind: 'prefix', at: cursor.next(), operand: cursor.nested(parseUnary) };
  if (!atCast(cursor)) return parsePostfix(cursor, parsePrimary(cursor));
  const at = cursor.next();
  const type = parseTypeName(cursor);
  const lengths = parseArrayLengths(cursor);
  cursor.expect(')');
  return { kind: 'cast', at, type, lengths, operand: cursor.nested(parseUnary) };
}

function atCast(cursor: Cursor): boolean {
  if (!cursor.is('(')) return false;
  const first = cursor.peek(1);
  if (first.text === 'unsigned' || TYPE_QUALIFIERS.has(first.text)) return true;
  const second = cursor.peek(2).text;
  const after = cursor.peek(3);
  // Only a cast is followed by an operand, so `(Typo)0` is read as one and reported as an unknown type.
  if (!cursor.isType(first))
    return first.kind === 'name' && second === ')' && (after.kind === 'number' || after.kind === 'name');
  if (second !== '<') return second === ')' || second === '[';
  let ahead = 3;
  while (ahead < 16 && cursor.peek(ahead).text !== '>') ahead++;
  return cursor.peek(ahead + 1).text !== '(';
}

function parseArguments(cursor: Cursor): ExpressionNode[] {
  cursor.expect('(');
  return cursor.nested(() => cursor.list(')', parseAssignment));
}

function parsePrimary(cursor: Cursor): ExpressionNode {
  const at = cursor.current;
  if (at.kind === 'number') return parseNumber(cursor);
  if (at.kind === 'string') return { kind: 'string', at: cursor.next() };
  if (cursor.accept('true') || cursor.accept('false')) return { kind: 'number', at };
  if (cursor.accept('(')) {
    const inner = cursor.nested(parseExpression);
    cursor.expect(')');
    return inner;
  }
  if (!cursor.atName) cursor.fail('an expression');
  const following = cursor.peek(1).text;
  const isTemplate = following === '<' && (at.text === 'vector' || at.text === 'matrix');
  if (isTemplate || (following === '(' && cursor.isType(at) && BUILT_IN_TYPES.get(at.text)?.kind !== 'texture')) {
    return { kind: 'construct', at, type: parseTypeName(cursor), args: parseArguments(cursor) };
  }
  cursor.next();
  return following === '(' ? { kind: 'call', at, args: parseArguments(cursor) } : { kind: 'name', at };
}

/** To the preprocessor, `1.0.xxx` and `0.xx` are single numbers. */
function parseNumber(cursor: Cursor): ExpressionNode {
  const at = cursor.next();
  const [, digits, lanes] = /^(.*?)\.([xyzwrgba]{1,4})$/.exec(at.text) ?? [];
  if (!lanes) return { kind: 'number', at };
  return {
    kind: 'member',
    at: makeToken('name', lanes, at),
    base: { kind: 'number', at: makeToken('number', digits, at) },
  };
}

function parsePostfix(cursor: Cursor, primary: ExpressionNode): ExpressionNode {
  for (let base = primary; ; ) {
    if (cursor.accept('.')) {
      const at = cursor.expectName('a member name');
      base = cursor.is('(') ? { kind: 'method', at, base, args: parseArguments(cursor) } : { kind: 'member', at, base };
    } else if (cursor.is('[')) {
      base = { kind: 'index', at: cursor.next(), base, index: cursor.nested(parseExpression) };
      cursor.expect(']');
    } else if (cursor.is('++') || cursor.is('--')) base = { kind: 'postfix', at: cursor.next(), operand: base };
    else return base;
  }
}
