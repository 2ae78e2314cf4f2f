import { evaluate } from '../../ir/evaluate.ts';
import {
  arrayType,
  type Field,
  type Interpolation,
  isNumeric,
  matrixType,
  type StructType,
  type Type,
  vectorType,
} from '../../ir/types.ts';
import type { Token } from '../../preprocess/token.ts';
import { LIMITS } from '../../source/limits.ts';
import { Abort } from '../../source/log.ts';
import { BUILT_IN_TYPES } from '../built-in-types.ts';
import { type ArrayLength, type ExpressionNode, hasModifier, type StructNode, type TypeNode } from '../syntax/ast.ts';
import { nestedTooDeep } from '../syntax/messages.ts';
import type { Context } from './context.ts';
import { checkExpression } from './expressions.ts';
import { defineMethods } from './functions.ts';
import * as messages from './messages.ts';

/** A struct that is defined on the spot gets declared in the current scope. */
export function resolveType(context: Context, node: TypeNode): Type {
  const { name, definition } = node;
  if (definition) return defineStruct(context, definition);
  const builtIn = BUILT_IN_TYPES.get(name.text);
  if (builtIn && name.text.startsWith('double')) context.globals.log.add(messages.doubleAsFloat(name));
  if (builtIn) return node.argument ? instantiate(context, builtIn, node, node.argument) : builtIn;
  const binding = context.lookup(name.text);
  if (binding?.kind === 'type') return binding.type;
  if (binding) throw new Abort(messages.wrongKindOfName(name, 'variable', 'type'));
  // These two may have any letter case, as they do in a `Properties` block.
  if (/^(vector|matrix)$/i.test(name.text)) return BUILT_IN_TYPES.get(name.text.toLowerCase()) as Type;
  throw new Abort(messages.unknownName(name, 'type', [...BUILT_IN_TYPES.keys(), ...context.names()]));
}

function instantiate(context: Context, template: Type, { name, sizes = [] }: TypeNode, argumentNode: TypeNode): Type {
  if (template.kind === 'unsupported') return template;
  const argument = resolveType(context, argumentNode);
  if (template.kind === 'texture' && isNumeric(argument) && argument.kind !== 'matrix')
    return { ...template, texel: argument };
  const [rows, columns] = sizes.map((size) => constantInteger(context, size, 'a size', 4));
  if (argument.kind === 'scalar' && name.text === 'vector' && sizes.length === 1)
    return vectorType(argument.scalar, rows);
  if (argument.kind === 'scalar' && name.text === 'matrix' && sizes.length === 2)
    return matrixType(argument.scalar, rows, columns);
  throw new Abort(messages.badDeclaration(name, 'cannot take these `<…>` arguments'));
}

function constantInteger(context: Context, node: ExpressionNode, what: string, most: number): number {
  const value = checkExpression(context, node);
  const known = value.type.size === 1 ? evaluate(value)?.[0] : undefined;
  if (known === undefined) throw new Abort(messages.notConstant(node.at, what));
  if (!(known >= 1 && known < most + 1)) throw new Abort(messages.outOfRange(node.at, what, 1, most));
  return Math.trunc(known);
}

/** `float a[2][3]` is two arrays of three. */
export function resolveArray(context: Context, element: Type, lengths: ArrayLength[], at: Token): Type {
  if (lengths.length > LIMITS.nesting) throw new Abort(nestedTooDeep(at));
  return lengths.reduceRight<Type>((inner, length) => {
    if (!length) throw new Abort(messages.badDeclaration(at, 'needs an array length here'));
    return withinLimit(arrayType(inner, constantInteger(context, length, 'an array length', LIMITS.components)), at);
  }, element);
}

const partCounts = new WeakMap<Type, number>();

/** How many fields and elements a type has at all depths. Empty structs hold no scalars, but take work all the same. */
function partCount(type: Type): number {
  if (type.kind === 'array') return 1 + type.length * partCount(type.element);
  if (type.kind !== 'struct') return 1;
  const count = partCounts.get(type) ?? type.fields.reduce((sum, field) => sum + partCount(field.type), 1);
  partCounts.set(type, count);
  return count;
}

export function withinLimit<T extends Type>(type: T, at: Token): T {
  if (type.size > LIMITS.components || partCount(type) > 4 * LIMITS.components)
    throw new Abort(messages.typeTooLarge(at));
  return type;
}

export function requireValueType(type: Type, name: Token): Type {
  if (type.kind === 'void') throw new Abort(messages.badDeclaration(name, 'cannot be `void`'));
  return type;
}

export function interpolationOf(node: { modifiers: Token[] }): Interpolation | undefined {
  if (hasModifier(node, 'nointerpolation')) return 'flat';
  if (hasModifier(node, 'noperspective')) return 'screen';
  return hasModifier(node, 'centroid') ? 'centroid' : undefined;
}

function defineStruct(context: Context, node: StructNode): StructType {
  const base = node.base && resolveType(context, node.base);
  if (base && base.kind !== 'struct') throw new Abort(messages.badDeclaration(node.name, 'can only extend a struct'));
  const fields = new Map<string, Field>(base?.fields.map((field) => [field.name, field]));
  for (const member of node.members) {
    const element = resolveType(context, member.type);
    for (const { name, lengths, semantic, initializer } of member.declarators) {
      if (fields.has(name.text)) throw new Abort(messages.redefinition(name));
      if (initializer)
        throw new Abort(messages.badDeclaration(name, 'is a struct member, so cannot have an initial value'));
      const type = resolveArray(context, requireValueType(element, name), lengths, name);
      fields.set(name.text, {
        name: name.text,
        type,
        span: name,
        semantic: semantic?.text,
        interpolation: interpolationOf(member),
      });
    }
  }
  const size = [...fields.values()].reduce((sum, field) => sum + field.type.size, 0);
  const type: StructType = {
    kind: 'struct',
    name: node.name.text,
    span: node.name,
    fields: [...fields.values()],
    size,
  };
  if (node.name.text !== 'struct') context.scope.declare(node.name, { kind: 'type', type });
  defineMethods(context, withinLimit(type, node.name), node.methods);
  return type;
}
