import { Abort } from '../../source/log.ts';
import type { CaseNode, ExpressionNode, StatementNode } from './ast.ts';
import type { Cursor } from './cursor.ts';
import { atDeclaration, parseAttributes, parseVariables } from './declarations.ts';
import { parseExpression } from './expressions.ts';
import { unclosedBrace } from './messages.ts';

export function parseBlock(cursor: Cursor): StatementNode[] {
  const open = cursor.expect('{');
  const body: StatementNode[] = [];
  while (!cursor.accept('}')) {
    if (cursor.atEnd) throw new Abort(unclosedBrace(open));
    cursor.recovering(() => body.push(parseStatement(cursor)));
  }
  return body;
}

function parseStatement(cursor: Cursor): StatementNode {
  const maxRounds = parseAttributes(cursor);
  const statement = parseBareStatement(cursor);
  if (statement.kind === 'loop') statement.maxRounds = maxRounds;
  return statement;
}

function parseBareStatement(cursor: Cursor): StatementNode {
  const at = cursor.current;
  switch (at.text) {
    case '{':
      return { kind: 'block', body: cursor.nested(parseBlock) };
    case 'if': {
      const condition = parseHeader(cursor);
      const whenTrue = parseBody(cursor);
      return { kind: 'if', condition, whenTrue, whenFalse: cursor.accept('else') && parseBody(cursor) };
    }
    case 'for':
      return parseFor(cursor);
    case 'while':
      return {
        kind: 'loop',
        at,
        setup: undefined,
        condition: parseHeader(cursor),
        step: undefined,
        body: parseBody(cursor),
      };
    case 'do': {
      cursor.next();
      const body = parseBody(cursor);
      if (!cursor.is('while')) cursor.fail('`while`');
      const condition = parseHeader(cursor);
      cursor.expectSemicolon();
      return { kind: 'loop', at, setup: undefined, condition, step: undefined, body };
    }
    case 'switch':
      return { kind: 'switch', selector: parseHeader(cursor), cases: cursor.nested(parseCases) };
    case 'return': {
      cursor.next();
      const value = cursor.is(';') ? undefined : parseExpression(cursor);
      cursor.expectSemicolon();
      return { kind: 'return', at, value };
    }
    case 'break':
    case 'continue':
    case 'discard':
      cursor.next();
      cursor.expectSemicolon();
      return { kind: at.text, at };
    default:
      return parseSimpleStatement(cursor);
  }
}

function parseBody(cursor: Cursor): StatementNode {
  return cursor.nested(parseStatement);
}

function parseSimpleStatement(cursor: Cursor): StatementNode {
  if (cursor.accept(';')) return { kind: 'block', body: [] };
  if (atDeclaration(cursor)) return parseVariables(cursor);
  const value = parseExpression(cursor);
  cursor.expectSemicolon();
  return { kind: 'expression', value };
}

/** A keyword and its `(expression)`. */
function parseHeader(cursor: Cursor): ExpressionNode {
  cursor.next();
  cursor.expect('(');
  const value = parseExpression(cursor);
  cursor.expect(')');
  return value;
}

function parseFor(cursor: Cursor): StatementNode {
  const at = cursor.next();
  cursor.expect('(');
  const setup = parseSimpleStatement(cursor);
  const condition = cursor.is(';') ? undefined : parseExpression(cursor);
  cursor.expect(';');
  const step = cursor.is(')') ? undefined : parseExpression(cursor);
  cursor.expect(')');
  return { kind: 'loop', at, setup, condition, step, body: parseBody(cursor) };
}

function parseCases(cursor: Cursor): CaseNode[] {
  const cases: CaseNode[] = [];
  cursor.expect('{');
  while (!cursor.accept('}')) {
    const at = cursor.accept('case') ?? cursor.accept('default');
    if (at) {
      cases.push({ at, label: at.text === 'case' ? parseExpression(cursor) : undefined, body: [] });
      cursor.expect(':');
    } else if (cases.length > 0) cases[cases.length - 1].body.push(parseBody(cursor));
    else cursor.fail('`case`');
  }
  return cases;
}
