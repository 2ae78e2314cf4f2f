import type { FunctionDefinition, Module } from '../../ir/module.ts';
import type { Type } from '../../ir/types.ts';
import type { Token } from '../../preprocess/token.ts';
import { LIMITS } from '../../source/limits.ts';
import { Abort, type Log } from '../../source/log.ts';
import type { DeclarationNode, FunctionNode, VariablesNode } from '../syntax/ast.ts';
import { Context, Globals } from './context.ts';
import { checkBody, resolveSignature } from './functions.ts';
import { redefinition, tooManyOverloads } from './messages.ts';
import { type Binding, Global, type Overload } from './scope.ts';
import { resolveType } from './types.ts';
import { defineGlobal } from './variables.ts';

const END = Number.POSITIVE_INFINITY;

/** Checks all the user's declarations, and reports every error. The library's wait until they are used. */
export function check(declarations: DeclarationNode[], log: Log, keywords: string[]): Module {
  const globals = new Globals(log, keywords);
  // Each name gets a place of its own, since `float a = 1, b = a;` is two declarations.
  let order = 0;
  for (const node of declarations) {
    if (log.errorCount > LIMITS.errors) throw new Abort();
    if (node.kind === 'function') declareFunction(globals, node, ++order);
    else order = declareVariables(globals, node, order);
  }
  return {
    uniforms: globals.uniforms,
    functionNames: () => [...globals.functions.names()],
    functions: (name) =>
      globals.functions.visible(name, END).map(({ value: overload }) => {
        overload.complete?.();
        return overload.definition;
      }),
    struct(name) {
      const binding = globals.bindings.visible(name, END).at(-1)?.value;
      return binding?.kind === 'type' && binding.type.kind === 'struct' ? binding.type : undefined;
    },
  };
}

function declareVariables(globals: Globals, node: VariablesNode, before: number): number {
  let order = before;
  const declare = (name: Token, resolve: (context: Context) => Binding): void => {
    const sees = order++;
    const global = new Global(name, order, () => resolve(new Context(globals, sees, name)));
    const clashes = !global.isLibrary && globals.bindings.visible(name.text, END).some((other) => !other.isLibrary);
    if (clashes) globals.log.add(redefinition(name));
    else globals.bindings.add(name.text, global);
    if (!global.isLibrary) globals.log.attempt(() => global.value);
  };

  const { name, definition } = node.type;
  const element = new Global<Type>(name, before, () => resolveType(new Context(globals, before, name), node.type));
  if (definition && name.text !== 'struct') declare(name, () => ({ kind: 'type', type: element.value }));
  for (const declarator of node.declarators)
    declare(declarator.name, (context) => defineGlobal(context, node, element.value, declarator));
  return order;
}

function declareFunction(globals: Globals, node: FunctionNode, order: number): void {
  const { name } = node;
  const context = (): Context => new Context(globals, order, name);
  if (name.file.origin === 'library') {
    // The library may look ahead, so its prototypes are not needed.
    if (node.body) globals.functions.add(name.text, new Global(name, order, () => lazyOverload(context, node)));
    return;
  }

  if (globals.functions.visible(name.text, END).length > LIMITS.overloads) throw new Abort(tooManyOverloads(name));
  const signature = new Global(name, order, () => resolveSignature(context(), node));
  const overload = globals.log.attempt(() => signature.value);
  globals.log.attempt(() => {
    const earlier = overload && findSameSignature(globals, overload.definition);
    if (!earlier) globals.functions.add(name.text, signature);
    if (!overload || !node.body) return;
    if (earlier && (earlier.body || earlier.returnType !== overload.definition.returnType))
      throw new Abort(redefinition(name));
    // Calls made so far hold the prototype's definition, so that is the one to fill in.
    checkBody(context(), node, earlier ? Object.assign(earlier, overload.definition) : overload.definition);
  });
}

function findSameSignature(globals: Globals, { name, parameters }: FunctionDefinition): FunctionDefinition | undefined {
  return globals.functions
    .visible(name, END)
    .filter((global) => !global.isLibrary)
    .map((global) => global.value.definition)
    .find(
      (other) =>
        other.parameters.length === parameters.length &&
        other.parameters.every(({ type }, at) => type === parameters[at].type),
    );
}

function lazyOverload(context: () => Context, node: FunctionNode): Overload {
  const overload = resolveSignature(context(), node);
  const checked = new Global(node.name, overload.order, () => {
    checkBody(context(), node, overload.definition);
    return true;
  });
  overload.complete = () => checked.value;
  return overload;
}
