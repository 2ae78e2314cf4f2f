// The typed IR. Expressions have no side effects and no implicit conversions: the checker has turned both into
// statements and explicit nodes. Operators and most intrinsics take scalars and vectors only.
import type { Problem } from '../source/log.ts';
import type { Span } from '../source/source-file.ts';
import type { Field, Interpolation, NumericType, StructType, Type } from './types.ts';

export type Storage = 'local' | 'static' | 'uniform' | 'interface';

export interface Variable {
  name: string;
  type: Type;
  storage: Storage;
  span: Span;
  isConst?: boolean;
  /** Made by the compiler to hold one value. */
  isTemporary?: boolean;
  /** The scalars of a constant, row by row. */
  value?: readonly number[];
  /** Something assigns to it. */
  written?: boolean;
  /** For a static: what runs before the entry point. Lower `order` runs first. */
  setup?: { order: number; statements: Statement[] };
  /** Declared in a `for` header but used after the loop, as HLSL allows. */
  outlivesLoop?: boolean;
}

export interface Parameter extends Variable {
  direction: 'in' | 'out' | 'inout';
  semantic: string | undefined;
  interpolation: Interpolation | undefined;
  isUniform: boolean;
}

export interface FunctionDefinition {
  name: string;
  span: Span;
  parameters: Parameter[];
  returnType: Type;
  semantic: string | undefined;
  /** Absent while only a prototype has been seen. */
  body: Statement[] | undefined;
  /** It writes globals or discards. */
  hasEffects: boolean;
  /** It reads neighbouring pixels, so must not be skipped by a `?:`. */
  usesDerivatives: boolean;
}

export type UnaryOperator = '-' | '!' | '~';
export type BinaryOperator =
  '+' | '-' | '*' | '/' | '%' | '<<' | '>>' | '&' | '|' | '^' | '&&' | '||' | '==' | '!=' | '<' | '>' | '<=' | '>=';

export interface TextureAccess {
  kind: 'texture';
  type: Type;
  span: Span;
  operation: 'sample' | 'load' | 'size';
  texture: Expression;
  sampler?: Expression;
  coordinates?: Expression;
  level?: Expression;
  bias?: Expression;
  gradients?: [Expression, Expression];
  offset?: Expression;
  /** The depth to compare with. */
  reference?: Expression;
}

export type Expression =
  | { kind: 'constant'; type: NumericType; value: number }
  | { kind: 'variable'; type: Type; variable: Variable }
  | { kind: 'member'; type: Type; base: Expression; field: Field }
  | { kind: 'index'; type: Type; base: Expression; index: Expression }
  | { kind: 'swizzle'; type: NumericType; base: Expression; lanes: number[] }
  /** Changes the scalar type, or cuts a full matrix down to a smaller one. */
  | { kind: 'convert'; type: NumericType; operand: Expression }
  | { kind: 'splat'; type: NumericType; operand: Expression }
  /** From its parts. A vector may also take shorter vectors. `assignable` marks a matrix swizzle. */
  | { kind: 'construct'; type: Type; parts: Expression[]; assignable?: boolean }
  | { kind: 'unary'; type: NumericType; operator: UnaryOperator; operand: Expression }
  /** Both sides have one type, except that `+ - * /` take a scalar beside a vector. */
  | { kind: 'binary'; type: NumericType; operator: BinaryOperator; left: Expression; right: Expression }
  /** A vector condition picks lane by lane, from float vectors. */
  | { kind: 'select'; type: Type; condition: Expression; whenTrue: Expression; whenFalse: Expression }
  /** By its HLSL name, with its HLSL meaning. */
  | { kind: 'intrinsic'; type: Type; name: string; args: Expression[]; span: Span }
  /** One with side effects appears only as the whole value of a statement. */
  | { kind: 'call'; type: Type; callee: FunctionDefinition; args: Expression[]; span: Span }
  | TextureAccess;

export interface Loop {
  kind: 'loop';
  span: Span;
  setup: Statement[];
  /** Runs before each look at the condition. */
  test: Statement[];
  condition: Expression | undefined;
  step: Statement[];
  body: Statement[];
  /** `do … while`. */
  testsLast: boolean;
}

export interface SwitchCase {
  /** Absent for `default`. */
  label: Expression | undefined;
  body: Statement[];
}

export type Statement =
  | { kind: 'declare'; variable: Variable; value: Expression | undefined }
  | { kind: 'assign'; target: Expression; value: Expression }
  | { kind: 'evaluate'; value: Expression }
  | { kind: 'if'; condition: Expression; whenTrue: Statement[]; whenFalse: Statement[] }
  | Loop
  | { kind: 'switch'; selector: Expression; cases: SwitchCase[] }
  | { kind: 'return'; value: Expression | undefined }
  | { kind: 'break' | 'continue' }
  | { kind: 'discard'; span: Span }
  /** Stands for code that cannot run in WebGL2, which is an error only if an entry point reaches it. */
  | { kind: 'refuse'; problem: Problem };

/** A checked program. Library code is checked as it is asked for, and aborts if it has errors. */
export interface Module {
  /** The overloads of a name. */
  functions(name: string): FunctionDefinition[];
  /** Every function name, for suggestions. */
  functionNames(): string[];
  struct(name: string): StructType | undefined;
  /** The user's uniforms in order of declaration, and those of the library that have been used. */
  uniforms: Variable[];
}
