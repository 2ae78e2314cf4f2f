import { neverEnds } from '../ir/endless.ts';
import type { Expression, Loop, Statement } from '../ir/module.ts';
import { literal } from '../ir/nodes.ts';
import { isResource } from '../ir/types.ts';
import { Abort } from '../source/log.ts';
import { prefix } from './code.ts';
import type { ExpressionWriter } from './expressions.ts';
import { endlessLoop } from './messages.ts';

type Node<Kind> = Statement & { kind: Kind };

const COMPOUND = ['+', '-', '*', '/', '&', '|', '^'];

/** Writes the body of one function, as indented lines. */
export class StatementWriter {
  readonly lines: string[] = [];
  readonly #expressions: ExpressionWriter;
  #indent = '';

  constructor(expressions: ExpressionWriter) {
    this.#expressions = expressions;
  }

  block(statements: Statement[]): void {
    this.#indented(() => this.#all(statements));
  }

  #indented(write: () => void): void {
    const outer = this.#indent;
    this.#indent += '  ';
    this.#expressions.deeper(write);
    this.#indent = outer;
  }

  #all(statements: Statement[]): void {
    for (const [at, statement] of statements.entries()) {
      if (statement.kind === 'loop' && neverEnds(statement, statements, at))
        throw new Abort(endlessLoop(statement.span));
      this.#statement(statement);
      if (statement.kind === 'return' || statement.kind === 'break' || statement.kind === 'continue') break;
    }
  }

  #line(text: string): void {
    this.lines.push(this.#indent + text);
  }

  #text(node: Expression): string {
    return this.#expressions.write(node).text;
  }

  #statement(node: Statement): void {
    if (onlyMovesResource(node)) return;
    switch (node.kind) {
      case 'if':
        this.#if(node, '');
        this.#line('}');
        break;
      case 'loop':
        this.#loop(node);
        break;
      case 'switch':
        this.#switch(node);
        break;
      case 'refuse':
        throw new Abort(node.problem);
      case 'discard':
        this.#expressions.stage.requireFragment(node.span, '`discard` or `clip`');
        this.#expressions.stage.discards = true;
        this.#line('discard;');
        break;
      default:
        this.#line(`${this.#simple(node)};`);
    }
  }

  #simple(node: Statement): string {
    switch (node.kind) {
      case 'declare': {
        const { variable, value } = node;
        const initial = variable.value ? literal(variable.type, variable.value) : value;
        const assignment = initial ? ` = ${this.#text(initial)}` : '';
        const declaration = this.#expressions.stage.types.declare(
          variable.type,
          this.#expressions.localName(variable, variable.name),
        );
        return `${variable.value ? 'const ' : ''}${declaration}${assignment}`;
      }
      case 'assign': {
        const { target, value } = node;
        const isCompound = value.kind === 'binary' && value.left === target && COMPOUND.includes(value.operator);
        return `${this.#text(target)} ${isCompound ? value.operator : ''}= ${this.#text(isCompound ? value.right : value)}`;
      }
      case 'evaluate':
        return this.#text(node.value);
      case 'return':
        return node.value ? `return ${this.#text(node.value)}` : 'return';
      default:
        return node.kind;
    }
  }

  #if({ condition, whenTrue, whenFalse }: Node<'if'>, lead: string): void {
    this.#line(`${lead}if (${this.#text(condition)}) {`);
    this.block(whenTrue);
    const [first] = whenFalse;
    if (whenFalse.length === 1 && first.kind === 'if') this.#expressions.deeper(() => this.#if(first, '} else '));
    else if (first) {
      this.#line('} else {');
      this.block(whenFalse);
    }
  }

  #switch({ selector, cases }: Node<'switch'>): void {
    this.#line(`switch (${this.#text(selector)}) {`);
    this.#indented(() => {
      for (const { label, body } of cases) {
        this.#line(label ? `case ${this.#text(label)}:` : 'default:');
        this.block(body);
      }
      // GLSL wants a statement after the last label.
      if (cases[cases.length - 1].body.length === 0) this.block([{ kind: 'break' }]);
    });
    this.#line('}');
  }

  #loop(loop: Loop): void {
    const { setup, test, condition, step, body, testsLast } = loop;
    const fitsHeader =
      test.length === 0 &&
      (step.length <= 1 ? step[0]?.kind !== 'declare' && step[0]?.kind !== 'if' : step.every(isBasicAssignment));
    const [first] = setup;
    const setupFits =
      fitsHeader &&
      setup.length === 1 &&
      (first.kind === 'assign' || (first.kind === 'declare' && !first.variable.outlivesLoop));
    if (!setupFits) this.#all(setup);
    if (!fitsHeader) {
      this.#unfoldedLoop(loop);
      return;
    }
    const start = setupFits ? this.#simple(first) : '';
    const holds = condition ? this.#text(condition) : 'true';
    const advance = step.map((statement) => this.#simple(statement)).join(', ');
    this.#line(testsLast ? 'do {' : start || advance ? `for (${start}; ${holds}; ${advance}) {` : `while (${holds}) {`);
    this.block(body);
    this.#line(testsLast ? `} while (${holds});` : '}');
  }

  /** A step or test of several statements moves to the top of the body, where `continue` still reaches it. */
  #unfoldedLoop(loop: Loop): void {
    const { test, condition, step, body, testsLast } = loop;
    const again = this.#expressions.localName(loop, 'again');
    const leave = (): void => {
      this.#all(test);
      if (condition) this.#line(`if (${prefix('!', this.#expressions.write(condition)).text}) break;`);
    };
    this.#line(`for (bool ${again} = false; ; ${again} = true) {`);
    this.#indented(() => {
      this.#line(`if (${again}) {`);
      this.#indented(testsLast ? leave : () => this.#all(step));
      this.#line('}');
      if (!testsLast) leave();
      this.#all(body);
    });
    this.#line('}');
  }
}

/** Such a statement has done its work once the resource is traced. */
function onlyMovesResource(statement: Statement): boolean {
  if (statement.kind !== 'declare' && statement.kind !== 'assign') return false;
  const { type } = statement.kind === 'declare' ? statement.variable : statement.target;
  return isResource(type) && statement.value?.kind !== 'call';
}

/** WebGL2 allows nothing else beside a comma. */
function isBasicAssignment(statement: Statement): boolean {
  return statement.kind === 'assign' && ['scalar', 'vector'].includes(statement.target.type.kind);
}
