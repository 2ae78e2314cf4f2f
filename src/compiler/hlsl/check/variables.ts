import { evaluate } from '../../ir/evaluate.ts';
import type { Expression, Variable } from '../../ir/module.ts';
import { reference, zero } from '../../ir/nodes.ts';
import { arrayType, isNumeric, isResource, type Type } from '../../ir/types.ts';
import { Abort } from '../../source/log.ts';
import { type Declarator, type ExpressionNode, hasModifier, type VariablesNode } from '../syntax/ast.ts';
import { Context } from './context.ts';
import { convert, pack } from './conversions.ts';
import { checkExpression, checkOperands } from './expressions.ts';
import * as messages from './messages.ts';
import type { Binding } from './scope.ts';
import { requireValueType, resolveArray, resolveType, withinLimit } from './types.ts';

/** An inline sampler that asks for more than one plain way of wrapping. */
const UNEVEN_WRAP = /mirroronce|(clamp|repeat|mirror)[uvw].*(?!\1)(clamp|repeat|mirror)/i;

const leavesOf = (node: ExpressionNode): ExpressionNode[] =>
  node.kind === 'list' ? node.items.flatMap(leavesOf) : [node];

/** Inner braces mean nothing in HLSL: a list is its scalars in order. With `repeated`, the type is an array's element. */
export function checkInitializer(context: Context, node: ExpressionNode, declared: Type, repeated = false): Expression {
  if (node.kind !== 'list' && !repeated) return convert(context, checkExpression(context, node), declared, node.at);
  const { values } = checkOperands(context, leavesOf(node));
  const given = values.reduce((sum, value) => sum + value.type.size, 0);
  const type = repeated
    ? withinLimit(arrayType(declared, Math.ceil(given / (declared.size || 1)) || 1), node.at)
    : declared;
  if (given !== type.size) throw new Abort(messages.wrongComponentCount(node.at, type, given));
  context.globals.spend(given, node.at);
  return pack(context.build, type, values);
}

/** The declared type, and the initial value converted to it. */
function checkDeclarator(
  context: Context,
  element: Type,
  { name, lengths, initializer }: Declarator,
): [Type, Expression | undefined] {
  const isUnsized = initializer !== undefined && lengths.length > 0 && !lengths[0];
  const type = resolveArray(context, requireValueType(element, name), isUnsized ? lengths.slice(1) : lengths, name);
  // Unity takes `v2f o = (v2f)o;`, where the new variable is still zero.
  const source = initializer?.kind === 'cast' ? initializer.operand : initializer;
  if (source?.kind === 'name' && source.at.text === name.text && !context.lookup(name.text)) return [type, zero(type)];
  const value = initializer && checkInitializer(context, initializer, type, isUnsized);
  return [isUnsized && value ? value.type : type, value];
}

function makeVariable(
  node: VariablesNode,
  { name }: Declarator,
  storage: Variable['storage'],
  type: Type,
  value: Expression | undefined,
): Variable {
  const isConst = hasModifier(node, 'const');
  return { name: name.text, type, storage, span: name, isConst, value: isConst && value ? evaluate(value) : undefined };
}

function rejectModifiers({ modifiers }: VariablesNode, ...misplaced: string[]): void {
  const wrong = modifiers.find(
    ({ text }, at) => misplaced.includes(text) || modifiers.findIndex((other) => other.text === text) < at,
  );
  if (wrong) throw new Abort(messages.misplacedModifier(wrong));
}

const bind = (variable: Variable): Binding => ({ kind: 'value', value: reference(variable) });

function defineTypedef(context: Context, element: Type, { name, lengths }: Declarator): Binding {
  return { kind: 'type', type: resolveArray(context, element, lengths, name) };
}

/** `context` must be the variable's own, since what it emits becomes the variable's setup. */
function defineStatic(context: Context, node: VariablesNode, element: Type, declarator: Declarator): Binding {
  const { build, globals } = context;
  const [type, value] = checkDeclarator(context, element, declarator);
  if (value && isResource(type)) return { kind: 'value', value };
  const variable = makeVariable(node, declarator, 'static', type, value);
  if (value && !variable.value) {
    build.emit({ kind: 'assign', target: reference(variable), value: build.inline(value) });
    variable.setup = { order: globals.staticCount++, statements: build.statements };
  }
  return bind(variable);
}

export function defineGlobal(context: Context, node: VariablesNode, element: Type, declarator: Declarator): Binding {
  if (node.kind === 'typedef') return defineTypedef(context, element, declarator);
  const isStatic = hasModifier(node, 'static');
  rejectModifiers(node, 'in', 'out', 'inout', ...(isStatic ? ['uniform', 'extern'] : []));
  if (isStatic) return defineStatic(context, node, element, declarator);
  const [type, value] = checkDeclarator(context, element, declarator);
  if (value && evaluate(value)?.some((scalar) => scalar !== 0))
    context.globals.log.add(messages.uniformInitializerIgnored(declarator.name));
  if (type.kind === 'sampler' && UNEVEN_WRAP.test(declarator.name.text))
    context.globals.log.add(messages.unevenWrap(declarator.name));
  const variable = makeVariable(node, declarator, 'uniform', type, undefined);
  context.globals.uniforms.push(variable);
  return bind(variable);
}

/** A static local is a global with a local name. */
function defineStaticLocal(context: Context, node: VariablesNode, element: Type, declarator: Declarator): Binding {
  const outside = new Context(context.globals, context.order, declarator.name);
  outside.scope = context.scope;
  outside.hasLocals = false;
  return defineStatic(outside, node, element, declarator);
}

function defineLocal(context: Context, node: VariablesNode, element: Type, declarator: Declarator): Binding {
  const { name, semantic } = declarator;
  const isConst = hasModifier(node, 'const');
  const isStatic = hasModifier(node, 'static');
  if (node.kind === 'typedef') return defineTypedef(context, element, declarator);
  rejectModifiers(node, 'in', 'out', 'inout', 'uniform', 'extern', 'groupshared');
  if (semantic) throw new Abort(messages.badDeclaration(name, 'is local, so cannot have a semantic'));
  if (isStatic && !(isConst && declarator.initializer)) return defineStaticLocal(context, node, element, declarator);

  const [type, value] = checkDeclarator(context, element, declarator);
  if (isResource(type)) {
    if (!value) throw new Abort(messages.needsInitializer(name, 'since a texture cannot be assigned later'));
    return { kind: 'value', value };
  }
  if (isConst && !value) throw new Abort(messages.needsInitializer(name, 'since it is `const`'));
  const variable = makeVariable(node, declarator, 'local', type, value);
  if (variable.value && isStatic) variable.storage = 'static';
  else context.build.emit({ kind: 'declare', variable, value: value && context.build.inline(value) });
  return bind(variable);
}

/** After an error in its initial value, a plain variable still has its type, so its uses can be checked. */
function standIn(node: VariablesNode, type: Type | undefined, declarator: Declarator): Binding {
  const isPlain = type && isNumeric(type) && declarator.lengths.length === 0 && node.modifiers.length === 0;
  return isPlain ? bind(makeVariable(node, declarator, 'local', type, undefined)) : { kind: 'failed' };
}

export function checkLocals(context: Context, node: VariablesNode): void {
  const element = context.attempt(() => resolveType(context, node.type));
  for (const declarator of node.declarators) {
    const binding = element && context.attempt(() => defineLocal(context, node, element, declarator));
    context.scope.declare(declarator.name, binding ?? standIn(node, element, declarator));
  }
}
