import { alwaysLeaves, someStatement } from '../../ir/flow.ts';
import type { FunctionDefinition, Parameter } from '../../ir/module.ts';
import { member, reference, zero } from '../../ir/nodes.ts';
import type { StructType } from '../../ir/types.ts';
import { Abort } from '../../source/log.ts';
import { type FunctionNode, hasModifier, type ParameterNode } from '../syntax/ast.ts';
import { Context } from './context.ts';
import * as messages from './messages.ts';
import { type Overload, Scope } from './scope.ts';
import { checkStatements } from './statements.ts';
import { interpolationOf, requireValueType, resolveArray, resolveType } from './types.ts';

function resolveParameter(context: Context, node: ParameterNode): Parameter {
  const { name } = node;
  const isOut = hasModifier(node, 'out');
  const direction = hasModifier(node, 'inout') || (isOut && hasModifier(node, 'in')) ? 'inout' : isOut ? 'out' : 'in';
  const isConst = hasModifier(node, 'const');
  const isUniform = hasModifier(node, 'uniform');
  if (direction !== 'in' && (isConst || isUniform || node.initializer)) {
    throw new Abort(messages.badDeclaration(name, 'is an output, so cannot be const or uniform, or have a default'));
  }
  const type = resolveArray(context, requireValueType(resolveType(context, node.type), name), node.lengths, name);
  const semantic = node.semantic?.text;
  return {
    name: name.text,
    type,
    storage: 'local',
    span: name,
    isConst,
    direction,
    semantic,
    interpolation: interpolationOf(node),
    isUniform,
  };
}

export function resolveSignature(context: Context, node: FunctionNode): Overload {
  const gap = node.parameters.find(({ initializer }, at) => !initializer && node.parameters[at - 1]?.initializer);
  if (gap) throw new Abort(messages.needsInitializer(gap.name, 'since the parameter before it has one'));
  const definition: FunctionDefinition = {
    name: node.name.text,
    span: node.name,
    parameters: node.parameters.map((parameter) => resolveParameter(context, parameter)),
    returnType: resolveType(context, node.returnType),
    semantic: node.semantic?.text,
    body: undefined,
    hasEffects: false,
    usesDerivatives: false,
  };
  return { node, definition, order: context.order };
}

/** Checks the body of `node` into `definition`, whose parameters must be that node's. */
export function checkBody(context: Context, node: FunctionNode, definition: FunctionDefinition): void {
  const { build, globals } = context;
  const { returnType, parameters } = definition;
  const errors = globals.log.errorCount;
  const nodes = node.body?.();
  if (!nodes) throw new Abort();

  context.function = definition;
  for (const [at, parameter] of parameters.slice(parameters.length - node.parameters.length).entries()) {
    context.scope.declare(node.parameters[at].name, { kind: 'value', value: reference(parameter) });
  }
  context.inScope(() => checkStatements(context, nodes));

  if (returnType.kind !== 'void' && errors === globals.log.errorCount && !alwaysLeaves(build.statements)) {
    const has = (kind: string): boolean => someStatement(build.statements, (statement) => statement.kind === kind);
    if (!has('return'))
      build.emit({ kind: 'refuse', problem: messages.missingReturnValue(node.name, definition.name, returnType) });
    else if (!has('loop') && !has('refuse')) globals.log.add(messages.mayNotReturn(node.name));
    build.emit({ kind: 'return', value: zero(returnType) });
  }
  definition.body = build.statements;
  definition.hasEffects = build.hasOuterEffects;
  definition.usesDerivatives = build.derivatives > 0;
}

/** A method is a function whose first parameter is the struct, with its fields in scope. */
export function defineMethods(outer: Context, type: StructType, nodes: FunctionNode[]): void {
  const methods = nodes.map((node) => resolveSignature(outer, node));
  outer.globals.methods.set(type, methods);
  for (const { definition } of methods) {
    definition.parameters.unshift({
      name: 'self',
      type,
      storage: 'local',
      span: type.span,
      direction: 'inout',
      semantic: undefined,
      interpolation: undefined,
      isUniform: false,
    });
  }
  for (const { node, definition } of methods.filter((method) => method.node.body)) {
    const context = new Context(outer.globals, outer.order, node.name);
    const self = reference(definition.parameters[0]);
    const fields = new Scope();
    fields.bindings.set(type.name, { kind: 'type', type }).set('this', { kind: 'value', value: self });
    for (const field of type.fields) fields.bindings.set(field.name, { kind: 'value', value: member(self, field) });
    context.self = self;
    context.scope = new Scope(fields);
    checkBody(context, node, definition);
    if (!definition.parameters[0].written) definition.parameters[0].direction = 'in';
  }
}
