// A driver that can prove a loop endless deletes it, or all that follows it, and draws a wrong picture without a word.
import { evaluate, type Known } from './evaluate.ts';
import { bodiesOf, someStatement } from './flow.ts';
import type { Expression, Loop, Statement, Variable } from './module.ts';
import { numericTypeOf } from './nodes.ts';

/** How many statements before a loop are read for the values that it starts with. It keeps the cost linear. */
const LOOKBACK = 32;

/** Whether the loop at `block[at]` has no way out, and a condition that is true and stays so. */
export function neverEnds(loop: Loop, block: Statement[], at: number): boolean {
  const { setup, test, condition, step, body } = loop;
  const known: Known = new Map();
  // A shader may mean to leave by `discard`, so only a condition that is true as written counts against it.
  const discards = someStatement(body, ({ kind }) => kind === 'discard');
  const leadIn = discards ? [] : [...block.slice(Math.max(0, at - LOOKBACK), at), ...setup];
  for (const statement of leadIn) {
    const [variable, value] = assignmentIn(statement, known);
    forgetChanged([statement], known);
    if (variable?.storage === 'local' && value) known.set(variable, value);
  }
  forgetChanged([...test, ...body, ...step], known);
  return (!condition || staysTrue(condition, known)) && !mayLeave(body, known, ['break', 'return']);
}

function staysTrue(condition: Expression, known: Known): boolean {
  if (evaluate(condition, known)?.[0] === 1) return true;
  if (condition.kind !== 'binary') return false;
  const { operator, left, right } = condition;
  if (operator === '||') return staysTrue(left, known) || staysTrue(right, known);
  // An unsigned counter wraps instead of going below 0.
  const isUnsignedZero = (node: Expression): boolean =>
    numericTypeOf(node).scalar === 'uint' && evaluate(node, known)?.[0] === 0;
  return (operator === '>=' && isUnsignedZero(right)) || (operator === '<=' && isUnsignedZero(left));
}

/** Whether a statement of these kinds can be reached. A `break` in an inner loop or a `switch` leaves only that. */
function mayLeave(statements: Statement[], known: Known, exits: Statement['kind'][]): boolean {
  return statements.some((statement) => {
    if (statement.kind === 'loop' || statement.kind === 'switch')
      return bodiesOf(statement).some((body) => mayLeave(body, known, ['return']));
    if (statement.kind !== 'if') return exits.includes(statement.kind);
    const truth = evaluate(statement.condition, known)?.[0];
    const { whenTrue, whenFalse } = statement;
    return (truth !== 0 && mayLeave(whenTrue, known, exits)) || (truth !== 1 && mayLeave(whenFalse, known, exits));
  });
}

/** The variable that a statement sets as a whole, and its new value if that is known. */
function assignmentIn(statement: Statement, known: Known): [Variable?, (readonly number[])?] {
  if (statement.kind === 'declare') return [statement.variable, statement.value && evaluate(statement.value, known)];
  if (statement.kind !== 'assign' || statement.target.kind !== 'variable') return [];
  return [statement.target.variable, evaluate(statement.value, known)];
}

/** Drops each variable that the statements may give another value, however often they run. */
function forgetChanged(statements: Statement[], known: Known): void {
  const forget = (target: Expression): void => {
    if (target.kind === 'variable') known.delete(target.variable);
    else if ('base' in target) forget(target.base);
    else if ('parts' in target) target.parts.forEach(forget);
  };
  const size = known.size;
  someStatement(statements, (statement) => {
    const [variable, value] = assignmentIn(statement, known);
    if (variable && String(value) !== String(known.get(variable))) known.delete(variable);
    if (!variable && statement.kind === 'assign') forget(statement.target);
    const call = 'value' in statement && statement.value?.kind === 'call' ? statement.value : undefined;
    for (const [at, { direction }] of call?.callee.parameters.entries() ?? []) {
      if (call && direction !== 'in') forget(call.args[at]);
    }
    return known.size === 0;
  });
  if (known.size < size) forgetChanged(statements, known);
}
