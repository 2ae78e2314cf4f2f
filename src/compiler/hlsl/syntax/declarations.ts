import type { Token } from '../../preprocess/token.ts';
import { Abort } from '../../source/log.ts';
import type {
  DeclarationNode,
  Declarator,
  ExpressionNode,
  FunctionNode,
  ParameterNode,
  StatementNode,
  StructNode,
  TypeNode,
  VariablesNode,
} from './ast.ts';
import { Cursor } from './cursor.ts';
import { parseArrayLengths, parseInitializer, parseTypeName } from './expressions.ts';
import { unclosedBrace, unsupportedSyntax } from './messages.ts';
import { parseBlock } from './statements.ts';

const MODIFIERS: ReadonlySet<string> = new Set(
  `const static uniform extern volatile inline precise shared groupshared in out inout row_major column_major unorm snorm
  nointerpolation noperspective centroid linear sample typedef export
  point line triangle lineadj triangleadj`.split(/\s+/),
);

const UNSUPPORTED: ReadonlySet<string> = new Set(['namespace', 'interface', 'template', 'technique', 'enum']);

/** Most modifiers are also good variable names, so one counts only before another name. */
function atModifier(cursor: Cursor): boolean {
  return MODIFIERS.has(cursor.current.text) && cursor.peek(1).kind === 'name';
}

export function atDeclaration(cursor: Cursor): boolean {
  const { current } = cursor;
  const following = cursor.peek(1);
  if (current.kind !== 'name') return false;
  return following.kind === 'name' || current.text === 'struct' || (following.text === '<' && cursor.isType(current));
}

/** `[branch]`, `[loop]` and the like are only hints. Gives the `n` of `[unroll(n)]`, which is not. */
export function parseAttributes(cursor: Cursor): ExpressionNode | undefined {
  let maxRounds: ExpressionNode | undefined;
  while (cursor.accept('[')) {
    const name = cursor.expectName('an attribute');
    const args = cursor.accept('(') ? cursor.list(')', parseInitializer) : [];
    if (name.text.toLowerCase() === 'unroll') maxRounds = args[0];
    cursor.expect(']');
  }
  return maxRounds;
}

/** A declaration at the top level or in a struct. */
export function parseDeclaration(cursor: Cursor): DeclarationNode {
  parseAttributes(cursor);
  if (UNSUPPORTED.has(cursor.current.text)) throw new Abort(unsupportedSyntax(cursor.current));
  const modifiers = parseModifiers(cursor);
  const type = parseType(cursor);
  const isFunction = cursor.atName && cursor.peek(1).text === '(' && !type.definition;
  return isFunction ? parseFunction(cursor, modifiers, type) : parseVariables(cursor, modifiers, type);
}

export function parseVariables(
  cursor: Cursor,
  modifiers = parseModifiers(cursor),
  type = parseType(cursor),
): VariablesNode {
  const kind = modifiers.some(({ text }) => text === 'typedef') ? 'typedef' : 'variables';
  const declarators: Declarator[] = [];
  // After `struct S {…}` with its `;` forgotten, the next declaration's type is not a variable.
  if (!type.definition || (cursor.atName && cursor.peek(1).kind !== 'name')) {
    do declarators.push(parseDeclarator(cursor));
    while (cursor.accept(','));
  }
  cursor.expectSemicolon();
  if (kind === 'typedef') for (const { name } of declarators) cursor.typeNames.add(name.text);
  return { kind, modifiers, type, declarators };
}

function parseModifiers(cursor: Cursor): Token[] {
  const modifiers: Token[] = [];
  while (atModifier(cursor)) modifiers.push(cursor.next());
  return modifiers;
}

function parseType(cursor: Cursor): TypeNode {
  const keyword = cursor.accept('struct') ?? cursor.accept('class');
  if (!keyword) return parseTypeName(cursor);
  const name = cursor.is('{') ? keyword : cursor.expectName('a struct name');
  if (!cursor.is('{') && !cursor.is(':')) return { name };
  if (name !== keyword) cursor.typeNames.add(name.text);
  const definition: StructNode = { name, base: cursor.accept(':') && parseTypeName(cursor), members: [], methods: [] };
  const open = cursor.expect('{');
  while (!cursor.accept('}')) {
    if (cursor.atEnd) throw new Abort(unclosedBrace(open));
    if (cursor.accept(';')) continue;
    const member = cursor.nested(parseDeclaration);
    if (member.kind === 'function') definition.methods.push(member);
    else definition.members.push(member);
  }
  return { name, definition };
}

function parseDeclarator(cursor: Cursor): Declarator {
  if (/^(bool|u?int|half|float|double)$/.test(cursor.current.text)) cursor.fail('a name');
  const name = cursor.expectName();
  const lengths = parseArrayLengths(cursor);
  const semantic = parseSemantic(cursor);
  if (cursor.is('<')) cursor.skipBracketed('>');
  // Effect-file state blocks, which Unity ignores too.
  if (cursor.is('=') && cursor.peek(1).text === 'sampler_state') cursor.position += 2;
  if (cursor.is('{')) cursor.skipBracketed('}');
  return { name, lengths, semantic, initializer: cursor.accept('=') && parseInitializer(cursor) };
}

/** `: TEXCOORD0`. Steps over `: register(…)` and `: packoffset(…)`, since WebGL binds by name. */
export function parseSemantic(cursor: Cursor): Token | undefined {
  let semantic: Token | undefined;
  while (cursor.accept(':')) {
    const name = cursor.expectName('a semantic');
    if (cursor.is('(')) cursor.skipBracketed(')');
    else semantic = name;
  }
  return semantic;
}

function parseParameter(cursor: Cursor): ParameterNode {
  const modifiers = parseModifiers(cursor);
  const type = parseType(cursor);
  const { name, lengths, semantic, initializer } = parseDeclarator(cursor);
  return { modifiers, type, name, lengths, semantic, initializer };
}

function parseFunction(cursor: Cursor, modifiers: Token[], returnType: TypeNode): FunctionNode {
  const name = cursor.next();
  cursor.expect('(');
  if (cursor.is('void') && cursor.peek(1).text === ')') cursor.next();
  const parameters = cursor.list(')', parseParameter);
  const semantic = parseSemantic(cursor);
  const body = cursor.accept(';') ? undefined : parseFunctionBody(cursor, name.file.origin === 'library');
  return { kind: 'function', name, modifiers, returnType, parameters, semantic, body };
}

/** A shader calls little of the library, so those bodies are only stepped over until they are needed. */
function parseFunctionBody(cursor: Cursor, later: boolean): () => StatementNode[] | undefined {
  if (!cursor.is('{')) cursor.fail('`{` or `;`');
  const inner = new Cursor(cursor.tokens, cursor.log, cursor.typeNames, cursor.position);
  inner.depth = cursor.depth;
  const parse = (): StatementNode[] | undefined => {
    const body = parseBlock(inner);
    return inner.damaged ? undefined : body;
  };
  if (later) {
    cursor.skipBracketed('}');
    return parse;
  }
  try {
    const body = parse();
    return () => body;
  } finally {
    cursor.position = inner.position;
  }
}
