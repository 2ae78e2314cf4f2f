import type { Statement } from './module.ts';

function bodiesOf(statement: Statement): Statement[][] {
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
    if (statement.kind !== 'switch') return statement.kind === 'return' || statement.kind === 'discard';
    const { cases } = statement;
    const breaks = someStatement([statement], ({ kind }) => kind === 'break');
    return !breaks && cases.some(({ label }) => !label) && alwaysLeaves(cases[cases.length - 1].body);
  });
}
