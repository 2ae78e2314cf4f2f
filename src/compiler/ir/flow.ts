import type { Expression, FunctionDefinition, Statement, Variable } from './module.ts';
import type { Field } from './types.ts';

export function bodiesOf(statement: Statement): Statement[][] {
  if (statement.kind === 'if') return [statement.whenTrue, statement.whenFalse];
  if (statement.kind === 'loop') return [statement.setup, statement.test, statement.body, statement.step];
  return statement.kind === 'switch' ? statement.cases.map(({ body }) => body) : [];
}

/** Whether any statement, at any depth, passes `test`. */
export function someStatement(statements: Statement[], test: (statement: Statement) => boolean): boolean {
  return statements.some(
    (statement) => test(statement) || bodiesOf(statement).some((body) => someStatement(body, test)),
  );
}

/** Whether every path surely returns or discards. Loops are taken as able to end. */
export function alwaysLeaves(statements: Statement[]): boolean {
  return statements.some((statement) => {
    if (statement.kind === 'if') return alwaysLeaves(statement.whenTrue) && alwaysLeaves(statement.whenFalse);
    if (statement.kind !== 'switch') return ['return', 'discard', 'refuse'].includes(statement.kind);
    const { cases } = statement;
    const breaks = someStatement([statement], ({ kind }) => kind === 'break');
    return !breaks && cases.some(({ label }) => !label) && alwaysLeaves(cases[cases.length - 1].body);
  });
}

function expressionsOf(statement: Statement): (Expression | undefined)[] {
  if (statement.kind === 'assign') return [statement.target, statement.value];
  if (statement.kind === 'switch') return [statement.selector];
  if ('condition' in statement) return [statement.condition];
  return 'value' in statement ? [statement.value] : [];
}

function operandsOf(node: Expression): (Expression | undefined)[] {
  if (node.kind === 'index') return [node.base, node.index];
  if (node.kind === 'binary') return [node.left, node.right];
  if (node.kind === 'select') return [node.condition, node.whenTrue, node.whenFalse];
  if (node.kind === 'texture')
    return [node.texture, node.coordinates, node.level, node.bias, node.reference, ...(node.gradients ?? [])];
  if ('base' in node) return [node.base];
  if ('operand' in node) return [node.operand];
  if ('parts' in node) return node.parts;
  return 'args' in node ? node.args : [];
}

function reads(node: Expression | undefined, variable: Variable): boolean {
  if (node?.kind === 'variable') return node.variable === variable;
  // A function may read any global.
  if (node?.kind === 'call' && variable.storage !== 'local') return true;
  return node !== undefined && operandsOf(node).some((operand) => reads(operand, variable));
}

/** Whether writing to a place can change which place it is, as with `a[a[0]]`. */
export function movesWhenWritten(place: Expression): boolean {
  const indexes: Expression[] = [];
  let root = place.kind === 'construct' ? place.parts[0] : place;
  for (; 'base' in root; root = root.base) if (root.kind === 'index') indexes.push(root.index);
  const variable = root.kind === 'variable' && root.variable;
  return variable && indexes.some((index) => reads(index, variable));
}

/** Visits every expression of a function and of all that it calls, callers first. */
export function visitReached(entry: FunctionDefinition, see: (node: Expression) => void): void {
  const functions = new Set([entry]);
  function visit(node: Expression | undefined): void {
    if (!node) return;
    see(node);
    if (node.kind === 'call') functions.add(node.callee);
    for (const operand of operandsOf(node)) visit(operand);
  }
  function visitAll(statements: Statement[]): void {
    for (const statement of statements) {
      for (const node of expressionsOf(statement)) visit(node);
      for (const body of bodiesOf(statement)) visitAll(body);
    }
  }
  for (const { body } of functions) visitAll(body ?? []);
}

/** The struct fields that a function, or anything that it calls, names. No other field can affect its work. */
export function fieldsUsedBy(entry: FunctionDefinition): Set<Field> {
  const fields = new Set<Field>();
  visitReached(entry, (node) => {
    if (node.kind === 'member') fields.add(node.field);
  });
  return fields;
}
