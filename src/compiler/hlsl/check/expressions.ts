import { rootVariable } from '../../ir/builder.ts';
import { evaluate } from '../../ir/evaluate.ts';
import { movesWhenWritten } from '../../ir/flow.ts';
import type { BinaryOperator, Expression } from '../../ir/module.ts';
import { constant, literal, NOTHING } from '../../ir/nodes.ts';
import { BOOL, FLOAT, INT, isNumeric, isResource, scalarType, UINT } from '../../ir/types.ts';
import { integerValue, type Token } from '../../preprocess/token.ts';
import { LIMITS } from '../../source/limits.ts';
import { Abort } from '../../source/log.ts';
import type { ExpressionNode } from '../syntax/ast.ts';
import { nestedTooDeep } from '../syntax/messages.ts';
import { accessIndex, accessMember, requireAssignable, store } from './access.ts';
import { checkCall, checkMethodCall } from './calls.ts';
import type { Context } from './context.ts';
import { cast, convert, pack } from './conversions.ts';
import * as messages from './messages.ts';
import { applyBinary, applySelect, applyUnary, rejectOperands } from './operators.ts';
import { resolveArray, resolveType } from './types.ts';

type Node<Kind> = ExpressionNode & { kind: Kind };

/** Browsers refuse expressions more than 256 deep, and one level here can become several there. */
const MAX_HEIGHT = 48;

export function checkExpression(context: Context, node: ExpressionNode): Expression {
  if (++context.depth > 2 * LIMITS.nesting) throw new Abort(nestedTooDeep(node.at));
  const siblings = context.height;
  context.height = 0;
  const value = limitHeight(context, checkNode(context, node));
  context.height = Math.max(siblings, context.height);
  context.depth--;
  return value;
}

/** Checks an expression whose value nobody uses. */
export function checkEffects(context: Context, node: ExpressionNode): void {
  const isPostfix = node.kind === 'postfix';
  const value = checkExpression(context, isPostfix ? { ...node, kind: 'prefix' } : node);
  const call = context.build.inline(value);
  if (call.kind === 'call') context.build.emit({ kind: 'evaluate', value: call });
}

export interface Operands {
  /** Each as it was when its turn came, whatever later ones changed. */
  values: Expression[];
  /** Each as written, for assigning to. */
  places: Expression[];
}

/** Checks expressions from left to right. As in HLSL, all of them run: `&&`, `||` and `?:` never skip a side. */
export function checkOperands(context: Context, nodes: ExpressionNode[], check = checkExpression): Operands {
  const { build } = context;
  const marks: { position: number; effects: number }[] = [];
  const places = nodes.map((node) => {
    const value = check(context, node);
    marks.push({ position: build.statements.length, effects: build.effects });
    return value;
  });
  const values = [...places];
  for (let at = values.length - 2; at >= 0; at--) {
    if (marks[at].effects === build.effects) continue;
    values[at] = build.snapshot(values[at], marks[at].position);
    places[at] = build.pin(places[at], marks[at].position);
  }
  return { values, places };
}

function limitHeight(context: Context, value: Expression): Expression {
  if (++context.height < MAX_HEIGHT || 'base' in value || !isNumeric(value.type)) return value;
  context.height = 1;
  const known = evaluate(value);
  return known ? literal(value.type, known) : context.build.snapshot(value);
}

function checkNode(context: Context, node: ExpressionNode): Expression {
  const { at } = node;
  switch (node.kind) {
    case 'number':
      return checkNumber(at);
    case 'name':
      return checkName(context, at);
    case 'prefix':
    case 'postfix':
      return checkUnary(context, node);
    case 'binary':
    case 'comma':
      return checkChain(context, node);
    case 'assign':
      return checkAssignment(context, node);
    case 'conditional': {
      const operands = checkOperands(context, [node.condition, node.whenTrue, node.whenFalse], checkSkippable);
      const [test, whenTrue, whenFalse] = operands.values;
      return applySelect(context, at, test, whenTrue, whenFalse);
    }
    case 'cast': {
      const type = resolveArray(context, resolveType(context, node.type), node.lengths, at);
      const operand = checkExpression(context, node.operand);
      return type.kind === 'void' ? NOTHING : cast(context, operand, type, at);
    }
    case 'construct':
      return checkConstructor(context, node);
    case 'call':
      return checkCall(context, at, node.args);
    case 'method':
      return checkMethodCall(context, at, node.base, node.args);
    case 'member':
      return accessMember(context, checkExpression(context, node.base), at);
    case 'index': {
      // The index runs first, as in Unity's compiler.
      const [index, base] = checkOperands(context, [node.index, node.base]).values;
      return accessIndex(context, base, index, at);
    }
    default:
      throw new Abort(messages.unsupported(at, 'a string'));
  }
}

/** A GPU may skip the unused side of a choice, but derivatives there need every pixel to have run it. */
function checkSkippable(context: Context, node: ExpressionNode): Expression {
  const { build } = context;
  const before = build.derivatives;
  const value = checkExpression(context, node);
  return build.derivatives === before ? value : build.snapshot(value);
}

function checkNumber(at: Token): Expression {
  const { text } = at;
  if (at.kind === 'name') return constant(BOOL, Number(text === 'true'));
  if (text === '1.#INF') return constant(FLOAT, Number.POSITIVE_INFINITY);
  const integer = integerValue(text);
  if (integer !== undefined) {
    const isUnsigned = /u/i.test(text) || (text[0] === '0' && integer >= 2n ** 31n);
    return constant(integer >= 2n ** 32n ? FLOAT : isUnsigned ? UINT : INT, Number(integer));
  }
  const [, digits, suffix] = /^((?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?)([fhl]?)$/i.exec(text) ?? [];
  if (digits === undefined) throw new Abort(messages.badNumber(at));
  return constant(scalarType(/h/i.test(suffix) ? 'half' : 'float'), Number(digits));
}

function checkName(context: Context, name: Token): Expression {
  const binding = context.lookup(name.text);
  if (binding?.kind === 'value') {
    if (binding.loopVariable) binding.loopVariable.outlivesLoop = true;
    if (context.hasLocals || rootVariable(binding.value)?.storage !== 'local') return binding.value;
    const known = evaluate(binding.value);
    if (!known) throw new Abort(messages.notConstant(name, 'the initial value of a static'));
    return literal(binding.value.type, known);
  }
  if (binding) throw new Abort(messages.wrongKindOfName(name, 'type', 'value'));
  if (context.globals.keywords.has(name.text)) return constant(BOOL, 0);
  if (context.overloads(name.text).length > 0) throw new Abort(messages.wrongKindOfName(name, 'function', 'value'));
  throw new Abort(messages.unknownName(name, 'identifier', context.names()));
}

/** A place that can be read back after it is written. */
function steady({ build }: Context, place: Expression): Expression {
  return movesWhenWritten(place) ? build.pin(place) : place;
}

function checkUnary(context: Context, { kind, at, operand }: Node<'prefix' | 'postfix'>): Expression {
  if (at.text.length === 1) return applyUnary(context, at, checkExpression(context, operand));
  const value = steady(context, checkExpression(context, operand));
  const result = kind === 'postfix' ? context.build.snapshot(value) : value;
  store(context, value, applyBinary(context, at, at.text[0] as BinaryOperator, value, constant(INT, 1)), at);
  return result;
}

/** `a + b + c + …` leans left as far as it is long, so it is walked with a loop. */
function checkChain(context: Context, last: ExpressionNode): Expression {
  const { build } = context;
  const links: Node<'binary' | 'comma'>[] = [];
  let first = last;
  for (; first.kind === 'binary' || first.kind === 'comma'; first = first.left)
    links.push(first as Node<'binary' | 'comma'>);

  let value = checkExpression(context, first);
  for (const { kind, at, right } of links.reverse()) {
    const { effects } = build;
    const position = build.statements.length;
    const operand =
      at.text === '&&' || at.text === '||' ? checkSkippable(context, right) : checkExpression(context, right);
    if (kind === 'comma') value = operand;
    else {
      const left = effects === build.effects ? value : build.snapshot(value, position);
      value = limitHeight(context, applyBinary(context, at, at.text as BinaryOperator, left, operand));
    }
  }
  return value;
}

function checkAssignment(context: Context, { at, left, right }: Node<'assign'>): Expression {
  const target = checkExpression(context, left);
  requireAssignable(target, at);
  const value = checkExpression(context, right);
  const place = steady(context, target);
  const operator = at.text.slice(0, -1) as BinaryOperator | '';
  const result = operator ? applyBinary(context, at, operator, place, value) : value;
  context.build.assign(place, context.build.inline(convert(context, result, place.type, at)));
  return place;
}

function checkConstructor(context: Context, node: Node<'construct'>): Expression {
  const { at } = node;
  const type = resolveType(context, node.type);
  if (!isNumeric(type)) throw new Abort(messages.badDeclaration(at, 'has no constructor: only numeric types do'));
  const { values } = checkOperands(context, node.args);
  const given = values.reduce((sum, value) => sum + value.type.size, 0);
  if (values.some(({ type }) => type.kind === 'void' || isResource(type))) rejectOperands(at, values);
  if (given === type.size) return pack(context.build, type, values);
  const isCast = values.length === 1 && (given === 1 || (values[0].type.kind === 'matrix' && type.kind === 'matrix'));
  if (!isCast) throw new Abort(messages.wrongComponentCount(at, type, given));
  context.globals.log.add(messages.constructorAsCast(at, type));
  return convert(context, values[0], type, at);
}
