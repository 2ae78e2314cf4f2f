import type { Span } from '../source/source-file.ts';
import type { Expression, Statement, Variable } from './module.ts';
import { construct, part, reference } from './nodes.ts';
import { isResource, partTypes, type Type } from './types.ts';

/** Collects the statements of one function, with the temporaries that its expressions need. */
export class Builder {
  statements: Statement[] = [];
  /** Goes up with each side effect, so that a caller can tell whether one happened meanwhile. */
  effects = 0;
  /** Goes up with each use of derivatives, likewise. */
  derivatives = 0;
  /** An effect is visible outside the function. */
  hasOuterEffects = false;
  /** Where the function is. Temporaries have no place of their own. */
  readonly span: Span;

  constructor(span: Span) {
    this.span = span;
  }

  emit(statement: Statement): void {
    this.statements.push(statement);
  }

  /** Runs `build`, and returns what it emitted instead of keeping it. */
  capture(build: () => void): Statement[] {
    const outer = this.statements;
    this.statements = [];
    try {
      build();
      return this.statements;
    } finally {
      this.statements = outer;
    }
  }

  temporary(type: Type, value?: Expression, position = this.statements.length): Expression {
    const variable: Variable = { name: 't', type, storage: 'local', span: this.span, isTemporary: true };
    this.statements.splice(position, 0, { kind: 'declare', variable, value });
    return reference(variable);
  }

  /** Takes the value as it is at `position`, safe from later assignments. */
  snapshot(value: Expression, position?: number): Expression {
    const isFixed =
      value.kind === 'constant' ||
      (value.kind === 'variable' && (value.variable.isConst || value.variable.isTemporary));
    return isFixed || isResource(value.type) || value.type.kind === 'void'
      ? value
      : this.temporary(value.type, value, position);
  }

  /** A place with its indexes as they are at `position`, so that it stays the same place whatever changes. */
  pin(place: Expression, position?: number): Expression {
    if (place.kind === 'construct' && place.assignable)
      return { ...place, parts: place.parts.map((cell) => this.pin(cell, position)) };
    if (!('base' in place)) return place;
    const base = this.pin(place.base, position);
    return place.kind === 'index'
      ? { ...place, base, index: this.snapshot(place.index, position) }
      : { ...place, base };
  }

  /** Makes a value cheap to use several times. */
  share(value: Expression): Expression {
    return isCheap(value) ? value : this.temporary(value.type, value);
  }

  /** If `value` is the temporary just made, takes it back, so that `t = f(); x = t;` becomes `x = f();`. */
  inline(value: Expression): Expression {
    const last = this.statements.at(-1);
    if (value.kind !== 'variable' || last?.kind !== 'declare' || last.variable !== value.variable) return value;
    if (!last.value || !last.variable.isTemporary) return value;
    this.statements.pop();
    return last.value;
  }

  /** The fields, elements, rows or lanes of a value. */
  parts(value: Expression): Expression[] {
    const types = partTypes(value.type);
    if (value.kind === 'construct' && value.parts.length === types.length) return value.parts;
    const shared = this.share(value);
    return types.map((_, at) => part(shared, at));
  }

  /** The scalars of a value, in order. */
  scalars(value: Expression): Expression[] {
    return value.type.kind === 'scalar' ? [value] : this.parts(value).flatMap((inner) => this.scalars(inner));
  }

  /** Makes each part of a `type` from the same part of every operand. A scalar operand stands beside each. */
  zip(type: Type, operands: Expression[], combine: (...parts: Expression[]) => Expression): Expression {
    const split = operands.map((operand) =>
      operand.type.kind === 'scalar' ? [this.share(operand)] : this.parts(operand),
    );
    return construct(
      type,
      partTypes(type).map((_, at) => combine(...split.map((parts) => parts[at] ?? parts[0]))),
    );
  }

  assign(target: Expression, value: Expression): void {
    if (target.kind === 'construct') {
      const whole = this.snapshot(value);
      for (const [at, place] of target.parts.entries()) this.assign(place, part(whole, at));
      return;
    }
    this.noteWrite(target);
    this.emit({ kind: 'assign', target, value });
  }

  noteWrite(target: Expression): void {
    const variable = rootVariable(target.kind === 'construct' ? target.parts[0] : target);
    if (variable) variable.written = true;
    this.noteEffect(variable?.storage !== 'local');
  }

  noteEffect(isOuter: boolean): void {
    this.effects++;
    this.hasOuterEffects ||= isOuter;
  }
}

export function rootVariable(place: Expression): Variable | undefined {
  if (place.kind === 'variable') return place.variable;
  return 'base' in place ? rootVariable(place.base) : undefined;
}

function isCheap(value: Expression): boolean {
  if (value.kind === 'index') return isCheap(value.base) && isCheap(value.index);
  if (value.kind === 'member' || value.kind === 'swizzle') return isCheap(value.base);
  return value.kind === 'constant' || value.kind === 'variable';
}
