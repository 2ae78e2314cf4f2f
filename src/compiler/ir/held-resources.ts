// A GPU language has textures only as globals. This finds the global that each texture or sampler of a function is,
// through parameters, results and the fields of structs.

import { someStatement } from './flow.ts';
import type { Expression, FunctionDefinition, Statement, Variable } from './module.ts';
import { isResource, type Type } from './types.ts';

/** The uniforms in a value's textures and samplers, in order. One that was never set is absent. */
export type Held = (Variable | undefined)[];

const counts = new WeakMap<Type, number>();

export function resourceCount(type: Type): number {
  if (type.kind !== 'struct') return Number(isResource(type));
  const count = counts.get(type) ?? type.fields.reduce((sum, field) => sum + resourceCount(field.type), 0);
  counts.set(type, count);
  return count;
}

/** How many resources come before this field in its struct. */
function offsetOf({ base, field }: Expression & { kind: 'member' }): number {
  const fields = base.type.kind === 'struct' ? base.type.fields : [];
  return fields.slice(0, fields.indexOf(field)).reduce((sum, earlier) => sum + resourceCount(earlier.type), 0);
}

function uniformsIn(variable: Variable): Variable[] {
  if (variable.type.kind !== 'struct') return isResource(variable.type) ? [variable] : [];
  return variable.type.fields.flatMap(({ name, type }) =>
    uniformsIn({ ...variable, type, name: `${variable.name}.${name}` }),
  );
}

/** What all the functions of one stage share. */
export class ResourceTracer {
  readonly globals = new Map<Variable, Held>();
  /** Called when one place is given two different resources, which only running the shader could tell apart. */
  readonly conflict: (place: Variable) => never;
  readonly #calls = new Map<FunctionDefinition, Map<string, HeldResources>>();

  constructor(conflict: (place: Variable) => never) {
    this.conflict = conflict;
  }

  /** A function as it runs with these arguments. The same resources give the same object. */
  call(callee: FunctionDefinition, args: Held[]): HeldResources {
    const known = this.#calls.get(callee) ?? new Map<string, HeldResources>();
    const key = args.flatMap((held) => held.map((uniform) => uniform?.name)).join();
    let resources = known.get(key);
    if (!resources) {
      resources = new HeldResources(this, callee, args);
      this.#calls.set(callee, known.set(key, resources));
      resources.trace(callee.body ?? []);
    }
    return resources;
  }
}

/** The resources in the variables of one function. */
export class HeldResources {
  readonly #tracer: ResourceTracer;
  readonly #locals = new Map<Variable, Held>();
  /** Stands for the function's result. */
  readonly #result: Variable | undefined;

  constructor(tracer: ResourceTracer, owner?: FunctionDefinition, args: Held[] = []) {
    this.#tracer = tracer;
    this.#result = owner && { name: owner.name, type: owner.returnType, storage: 'local', span: owner.span };
    for (const [at, parameter] of owner?.parameters.entries() ?? []) this.#locals.set(parameter, [...args[at]]);
  }

  trace(statements: Statement[]): void {
    someStatement(statements, (statement) => {
      const value = 'value' in statement ? statement.value : undefined;
      if (value?.kind === 'call') this.#traceOutputs(value);
      if (!value || resourceCount(value.type) === 0) return false;
      if (statement.kind === 'assign') this.#store(statement.target, this.of(value));
      if (statement.kind === 'declare') this.#merge(statement.variable, 0, this.of(value));
      if (statement.kind === 'return' && this.#result) this.#merge(this.#result, 0, this.of(value));
      return false;
    });
  }

  of(value: Expression): Held {
    const count = resourceCount(value.type);
    const found = count === 0 ? [] : this.#find(value);
    return Array.from({ length: count }, (_, at) => found[at]);
  }

  /** The callee, as this call runs it. */
  callee({ callee, args }: Expression & { kind: 'call' }): HeldResources {
    const given = args.map((arg, at) => (callee.parameters[at].direction === 'out' ? [] : this.of(arg)));
    return this.#tracer.call(callee, given);
  }

  #find(value: Expression): Held {
    if (value.kind === 'variable') return this.#slots(value.variable);
    if (value.kind === 'member') return this.of(value.base).slice(offsetOf(value));
    if (value.kind === 'construct') return value.parts.flatMap((part) => this.of(part));
    if (value.kind !== 'call') return [];
    const callee = this.callee(value);
    return callee.#slots(callee.#result as Variable);
  }

  #slots(variable: Variable): Held {
    const store = variable.storage === 'local' ? this.#locals : this.#tracer.globals;
    if (!store.has(variable)) {
      store.set(variable, variable.storage === 'uniform' ? uniformsIn(variable) : []);
      if (variable.setup) this.trace(variable.setup.statements);
    }
    return store.get(variable) as Held;
  }

  #traceOutputs(call: Expression & { kind: 'call' }): void {
    for (const [at, parameter] of call.callee.parameters.entries()) {
      if (parameter.direction === 'in' || resourceCount(parameter.type) === 0) continue;
      this.#store(call.args[at], this.callee(call).#slots(parameter));
    }
  }

  #store(place: Expression, held: Held, offset = 0): void {
    if (place.kind === 'member') this.#store(place.base, held, offset + offsetOf(place));
    else if (place.kind === 'variable') this.#merge(place.variable, offset, held);
  }

  #merge(variable: Variable, offset: number, held: Held): void {
    const slots = this.#slots(variable);
    for (const [at, uniform] of held.entries()) {
      slots[offset + at] ??= uniform;
      // A struct may be copied before its textures are set, but a texture cannot be replaced by one that is not.
      if ((uniform || isResource(variable.type)) && slots[offset + at] !== uniform) this.#tracer.conflict(variable);
    }
  }
}
