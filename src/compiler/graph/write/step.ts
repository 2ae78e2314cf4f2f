import type { Port } from '../model.ts';
import type { ValueType } from '../values.ts';

/** What one node adds to a function, for those of its outputs that are in use. */
export interface Step {
  /** The inputs that it reads, each with the `#if` condition under which it does, if there is one. */
  reads: [input: Port, condition?: string][];
  /** Emits its code, and gives the expression of each output. */
  write(code: Code): Map<Port, string>;
}

/** The function that a step writes into. */
export interface Code {
  emit(text: string): void;
  /** A new local name, after the node and, if it has several, the port. */
  name(port?: string): string;
  /** What arrives at an input, as its own type or another. */
  input(port: Port, type?: ValueType): string;
  typeOf(port: Port): ValueType;
}
