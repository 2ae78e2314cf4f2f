import type { Expression, Parameter } from '../../ir/module.ts';
import { NOTHING } from '../../ir/nodes.ts';
import type { Token } from '../../preprocess/token.ts';
import { blameUser } from '../../source/blame.ts';
import { Abort } from '../../source/log.ts';
import type { ExpressionNode } from '../syntax/ast.ts';
import { requireAssignable, store } from './access.ts';
import { Context } from './context.ts';
import { conversionCost, convert } from './conversions.ts';
import { checkOperands, type Operands } from './expressions.ts';
import { INTRINSICS } from './intrinsics.ts';
import * as messages from './messages.ts';
import type { Overload } from './scope.ts';
import { checkTextureMethod } from './texture-methods.ts';
import { checkInitializer } from './variables.ts';

export function checkCall(context: Context, name: Token, argNodes: ExpressionNode[]): Expression {
  // These only talk to a debugger.
  if (argNodes[0]?.kind === 'string' && (name.text === 'printf' || name.text === 'errorf')) return NOTHING;
  const { self } = context;
  const siblings = self ? methodsOf(context, self, name) : [];
  const intrinsic = INTRINSICS.get(name.text);
  // A shader's own `lerp` may be written with the built-in one.
  const overloads = context
    .overloads(name.text)
    .filter(({ definition }) => !intrinsic || definition !== context.function);
  if (!intrinsic && overloads.length === 0 && siblings.length === 0) throw new Abort(unknownFunction(context, name));

  const args = checkOperands(context, argNodes);
  if (self && siblings.length > 0) {
    return callBest(context, name, siblings, { values: [self, ...args.values], places: [self, ...args.places] });
  }
  if (!intrinsic) return callBest(context, name, overloads, args);
  const own = chooseOverload(name, overloads, args.values);
  if (own) return call(context, name, own, args);
  if (!intrinsic.arities.includes(argNodes.length))
    throw new Abort(messages.argumentCount(name, intrinsic.arities, argNodes.length));
  return intrinsic.check(context, name, args.values, args.places);
}

export function checkMethodCall(
  context: Context,
  name: Token,
  base: ExpressionNode,
  argNodes: ExpressionNode[],
): Expression {
  const args = checkOperands(context, [base, ...argNodes]);
  const [self] = args.places;
  const { type } = self;
  if (type.kind === 'texture') return checkTextureMethod(context, name, args.values, args.places);
  if (type.kind === 'unsupported') throw new Abort(messages.unsupported(name, `\`${type.name}\``));
  const methods = methodsOf(context, self, name);
  if (methods.length === 0) throw new Abort(messages.unknownMember(name, type, []));
  return callBest(context, name, methods, args);
}

function methodsOf({ globals }: Context, { type }: Expression, name: Token): Overload[] {
  return (
    (type.kind === 'struct' && globals.methods.get(type)?.filter(({ node }) => node.name.text === name.text)) || []
  );
}

function unknownFunction(context: Context, name: Token): Abort['problem'] {
  const { functions } = context.globals;
  if (context.lookup(name.text)) return messages.wrongKindOfName(name, 'variable', 'function');
  if (functions.visible(name.text, Number.POSITIVE_INFINITY).length > 0)
    return messages.badDeclaration(name, 'is used before it is declared');
  return messages.unknownName(name, 'function', [...INTRINSICS.keys(), ...functions.names()]);
}

function argumentCost({ type, direction }: Parameter, arg: Expression): number {
  const inward = direction === 'out' ? 0 : conversionCost(arg.type, type);
  const outward = direction === 'in' ? 0 : conversionCost(type, arg.type);
  return (inward ?? Number.POSITIVE_INFINITY) + (outward ?? Number.POSITIVE_INFINITY);
}

/** A method's definition starts with `this`, which its node lacks. */
function defaultOf({ node, definition }: Overload, at: number): ExpressionNode | undefined {
  return node.parameters[at - definition.parameters.length + node.parameters.length]?.initializer;
}

function callCost(overload: Overload, args: Expression[]): number {
  const { parameters } = overload.definition;
  const fits =
    args.length <= parameters.length && parameters.every((_, at) => at < args.length || defaultOf(overload, at));
  return fits ? args.reduce((sum, arg, at) => sum + argumentCost(parameters[at], arg), 0) : Number.POSITIVE_INFINITY;
}

/** Types that share their GLSL type with another, so that a call cannot be ranked as HLSL would rank it. */
const MERGED_TYPE = /^(double|min1[26]u?int)[\dx]*$/;

/** The cheapest to call. Of two alike, the later wins, so that a shader's function replaces the library's. */
function chooseOverload(name: Token, overloads: Overload[], args: Expression[]): Overload | undefined {
  const costs = overloads.map((overload) => callCost(overload, args));
  const least = costs.reduce((a, b) => Math.min(a, b), Number.MAX_VALUE);
  const best = overloads.filter((_, at) => costs[at] === least);
  const own = best.filter(({ node }) => node.name.file.origin === 'user').map(({ definition }) => definition);
  if (own.length > 1 && least > 0) throw new Abort(messages.ambiguousCall(name, own));
  const merged = best.at(-1)?.node.parameters.find(({ type }) => MERGED_TYPE.test(type.name.text));
  if (merged && costs.filter(Number.isFinite).length > 1)
    throw new Abort(messages.mergedOverload(name, merged.type.name));
  return best.at(-1);
}

function callBest(context: Context, name: Token, overloads: Overload[], args: Operands): Expression {
  const overload = chooseOverload(name, overloads, args.values);
  if (overload) return call(context, name, overload, args);
  const given = args.values.map(({ type }) => type);
  throw new Abort(
    messages.noOverload(
      name,
      given,
      overloads.map(({ definition }) => definition),
    ),
  );
}

function call(context: Context, name: Token, overload: Overload, { values, places }: Operands): Expression {
  const { build } = context;
  const callee = overload.definition;
  if (overload.complete) blameUser(name, overload.complete);

  const copiesBack: [place: Expression, temporary: Expression][] = [];
  const args = callee.parameters.map(({ type, direction }, at) => {
    if (at >= values.length) {
      const outside = new Context(context.globals, overload.order, overload.node.name, build);
      return checkInitializer(outside, defaultOf(overload, at) as ExpressionNode, type);
    }
    if (direction === 'in') return convert(context, values[at], type, name);
    requireAssignable(places[at], name);
    // The callee may change what an index reads.
    const place = build.pin(places[at]);
    build.noteWrite(place);
    if (place.type === type && place.kind !== 'construct') return place;
    const temporary = build.temporary(
      type,
      direction === 'inout' ? convert(context, values[at], type, name) : undefined,
    );
    copiesBack.push([place, temporary]);
    return temporary;
  });

  const value: Expression = { kind: 'call', type: callee.returnType, callee, args, span: name };
  const hasEffects = callee.hasEffects || !callee.body;
  if (hasEffects) build.noteEffect(true);
  if (callee.usesDerivatives) build.derivatives++;
  let result: Expression = value;
  if (callee.returnType.kind === 'void') {
    build.emit({ kind: 'evaluate', value });
    result = NOTHING;
  } else if (hasEffects || callee.parameters.some(({ direction }) => direction !== 'in'))
    result = build.temporary(value.type, value);
  for (const [place, temporary] of copiesBack) store(context, place, temporary, name);
  return result;
}
