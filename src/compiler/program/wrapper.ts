import { Builder } from '../ir/builder.ts';
import { fieldsUsedBy } from '../ir/flow.ts';
import { resourceCount } from '../ir/held-resources.ts';
import type { Expression, FunctionDefinition, Variable } from '../ir/module.ts';
import { constant, construct, convertScalars, numericTypeOf, reference, slice } from '../ir/nodes.ts';
import type { BuiltIn, Port, Stage } from '../ir/stage.ts';
import { isResource, type NumericType, scalarType } from '../ir/types.ts';
import { Abort } from '../source/log.ts';
import { resourceOutput } from './messages.ts';
import { type Slot, slotsOf } from './signature.ts';

/** Wraps an entry point in a `main` that moves its inputs and outputs through ports. */
export class Wrapper {
  readonly build: Builder;
  readonly ports = new Map<Variable, Port>();
  readonly inputs: Slot[] = [];
  readonly outputs: Slot[] = [];
  readonly #entry: FunctionDefinition;
  readonly #args: Expression[];
  readonly #result: Variable;

  constructor(entry: FunctionDefinition) {
    this.build = new Builder(entry.span);
    this.#entry = entry;
    this.#result = { name: 'result', type: entry.returnType, storage: 'local', span: entry.span };
    this.outputs = slotsOf(reference(this.#result), entry);
    this.#args = entry.parameters.map((parameter) => {
      const { name, type, span, direction } = parameter;
      if (direction !== 'in' && resourceCount(type) > 0) throw new Abort(resourceOutput(span, name));
      if (parameter.isUniform || isResource(type)) return reference({ name, type, span, storage: 'uniform' });
      const variable: Variable = { name, type, span, storage: 'local' };
      this.build.emit({ kind: 'declare', variable, value: undefined });
      const slots = slotsOf(reference(variable), parameter);
      if (direction !== 'out') this.inputs.push(...slots);
      if (direction !== 'in') this.outputs.push(...slots);
      return reference(variable);
    });
  }

  /** Leaves out fields that no code names, so that a mesh needs no tangents just because `appdata_full` has them. */
  get liveInputs(): Slot[] {
    const used = fieldsUsedBy(this.#entry);
    for (const { path } of this.outputs) for (const field of path) used.add(field);
    return this.inputs.filter(({ path }) => path.every((field) => used.has(field)));
  }

  port(port: Port, type: NumericType): Expression {
    const variable: Variable = { name: port.kind, type, storage: 'interface', span: this.#entry.span };
    this.ports.set(variable, port);
    return reference(variable);
  }

  builtIn(name: BuiltIn, type: NumericType): Expression {
    return this.port({ kind: 'builtIn', name }, type);
  }

  /** Missing lanes are zero, but for a fourth, which is one. */
  move(target: Expression, value: Expression): void {
    const to = numericTypeOf(target);
    const size = Math.min(to.size, value.type.size);
    const padding = [0, 0, 0, 1].slice(size, to.size).map((lane) => constant(scalarType(to.scalar), lane));
    this.build.assign(target, construct(to, [convertScalars(slice(value, 0, size), to.scalar), ...padding]));
  }

  call(): void {
    const callee = this.#entry;
    const value: Expression = { kind: 'call', type: callee.returnType, callee, args: this.#args, span: callee.span };
    this.build.emit(
      callee.returnType.kind === 'void'
        ? { kind: 'evaluate', value }
        : { kind: 'declare', variable: this.#result, value },
    );
  }

  finish(name: Stage['name']): Stage {
    return { name, span: this.#entry.span, ports: this.ports, body: this.build.statements };
  }
}
