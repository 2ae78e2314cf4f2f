import { evaluate } from '../../ir/evaluate.ts';
import type { Expression, FunctionDefinition, Loop, Statement } from '../../ir/module.ts';
import { binary, constant } from '../../ir/nodes.ts';
import { BOOL, INT, UINT } from '../../ir/types.ts';
import { Abort } from '../../source/log.ts';
import type { ExpressionNode, LoopNode, StatementNode } from '../syntax/ast.ts';
import type { Context } from './context.ts';
import { convert } from './conversions.ts';
import { checkEffects, checkExpression } from './expressions.ts';
import * as messages from './messages.ts';
import { toCondition } from './operators.ts';
import { checkLocals } from './variables.ts';

type Node<Kind> = StatementNode & { kind: Kind };

export function checkStatements(context: Context, nodes: StatementNode[]): void {
  for (const node of nodes) context.attempt(() => checkStatement(context, node));
}

function checkNested(context: Context, nodes: StatementNode[]): Statement[] {
  return context.build.capture(() => context.inScope(() => checkStatements(context, nodes)));
}

function checkStatement(context: Context, node: StatementNode): void {
  const { build } = context;
  switch (node.kind) {
    case 'variables':
    case 'typedef':
      checkLocals(context, node);
      break;
    case 'block':
      context.inScope(() => checkStatements(context, node.body));
      break;
    case 'expression':
      checkEffects(context, node.value);
      break;
    case 'if': {
      const condition = checkCondition(context, node.condition);
      const whenTrue = checkNested(context, [node.whenTrue]);
      build.emit({
        kind: 'if',
        condition,
        whenTrue,
        whenFalse: node.whenFalse ? checkNested(context, [node.whenFalse]) : [],
      });
      break;
    }
    case 'loop':
      checkLoop(context, node);
      break;
    case 'switch':
      checkSwitch(context, node);
      break;
    case 'return':
      checkReturn(context, node);
      break;
    case 'discard':
      build.noteEffect(true);
      build.emit({ kind: 'discard', span: node.at });
      break;
    default:
      if (!(node.kind === 'break' ? context.canBreak : context.canContinue))
        throw new Abort(messages.misplacedJump(node.at));
      build.emit({ kind: node.kind });
  }
}

/** After an error it stands in for the condition, so that the branches are still checked. */
function checkCondition(context: Context, node: ExpressionNode): Expression {
  return context.attempt(() => toCondition(context, checkExpression(context, node), node.at)) ?? constant(BOOL, 0);
}

function withJumps<T>(context: Context, canContinue: boolean, work: () => T): T {
  const outer = [context.canBreak, context.canContinue];
  [context.canBreak, context.canContinue] = [true, canContinue];
  try {
    return work();
  } finally {
    [context.canBreak, context.canContinue] = outer;
  }
}

function checkLoop(context: Context, { at, setup, condition, step, body, maxRounds }: LoopNode): void {
  const { build, scope: outer } = context;
  const loop: Loop = {
    kind: 'loop',
    span: at,
    setup: [],
    test: [],
    condition: undefined,
    step: [],
    body: [],
    testsLast: at.text === 'do',
  };
  const header = context.inScope(() => {
    if (setup) loop.setup = build.capture(() => checkStatements(context, [setup]));
    loop.test = build.capture(() => {
      loop.condition = condition && checkCondition(context, condition);
    });
    if (step) loop.step = build.capture(() => context.attempt(() => checkEffects(context, step)));
    loop.body = withJumps(context, true, () => checkNested(context, [body]));
    return context.scope;
  });
  if (maxRounds) limitRounds(context, loop, maxRounds);
  build.emit(loop);

  // In Unity's HLSL, a variable of the header lives on after the loop.
  for (const [name, binding] of header.bindings) {
    if (binding.kind === 'value' && binding.value.kind === 'variable') {
      outer.bindings.set(name, { ...binding, loopVariable: binding.value.variable });
    }
  }
}

function limitRounds(context: Context, loop: Loop, node: ExpressionNode): void {
  const limit = evaluate(convert(context, checkExpression(context, node), INT, node.at))?.[0];
  if (limit === undefined) throw new Abort(messages.notConstant(node.at, 'the count in `[unroll]`'));
  if (limit <= 0) return;
  const rounds = context.build.temporary(INT, constant(INT, 0));
  const hasRoom = binary('<', rounds, constant(INT, limit));
  loop.condition = loop.condition ? binary('&&', hasRoom, loop.condition) : hasRoom;
  loop.body.unshift({ kind: 'assign', target: rounds, value: binary('+', rounds, constant(INT, 1)) });
}

function checkSwitch(context: Context, node: Node<'switch'>): void {
  const value = checkExpression(context, node.selector);
  const type = value.type === UINT ? UINT : INT;
  const selector = convert(context, value, type, node.selector.at);
  const seen = new Set<number | undefined>();
  const cases = withJumps(context, context.canContinue, () =>
    context.inScope(() =>
      node.cases.map(({ at, label, body }) => {
        const known = label && evaluate(convert(context, checkExpression(context, label), type, at))?.[0];
        if (label && known === undefined) throw new Abort(messages.notConstant(at, 'a case label'));
        if (seen.has(known)) throw new Abort(messages.duplicateCase(at));
        seen.add(known);
        return {
          label: known === undefined ? undefined : constant(type, known),
          body: context.build.capture(() => checkStatements(context, body)),
        };
      }),
    ),
  );
  if (cases.length > 0) context.build.emit({ kind: 'switch', selector, cases });
}

function checkReturn(context: Context, { at, value: node }: Node<'return'>): void {
  const { name, returnType } = context.function as FunctionDefinition;
  const isVoid = returnType.kind === 'void';
  if (!node && !isVoid) throw new Abort(messages.missingReturnValue(at, name, returnType));
  const value = node && convert(context, checkExpression(context, node), returnType, node.at);
  context.build.emit({ kind: 'return', value: value && !isVoid ? context.build.inline(value) : undefined });
}
