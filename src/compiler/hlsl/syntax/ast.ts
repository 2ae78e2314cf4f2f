import type { Token } from '../../preprocess/token.ts';

export interface TypeNode {
  name: Token;
  /** `float` in `vector<float, 3>`. */
  argument?: TypeNode;
  /** `3` in `vector<float, 3>`. */
  sizes?: ExpressionNode[];
  /** A struct defined on the spot. */
  definition?: StructNode;
}

export interface StructNode {
  /** The `struct` keyword, if it has no name. */
  name: Token;
  base: TypeNode | undefined;
  members: VariablesNode[];
  methods: FunctionNode[];
}

/** `at` is the token that a diagnostic points to: the name, the operator or the opening bracket. */
export type ExpressionNode = { at: Token } & (
  | { kind: 'number' | 'name' | 'string' }
  | { kind: 'prefix' | 'postfix'; operand: ExpressionNode }
  | { kind: 'assign'; left: ExpressionNode; right: ExpressionNode }
  | { kind: 'binary' | 'comma'; left: ExpressionNode; right: ExpressionNode }
  | { kind: 'conditional'; condition: ExpressionNode; whenTrue: ExpressionNode; whenFalse: ExpressionNode }
  | { kind: 'cast'; type: TypeNode; lengths: ArrayLength[]; operand: ExpressionNode }
  | { kind: 'construct'; type: TypeNode; args: ExpressionNode[] }
  | { kind: 'call'; args: ExpressionNode[] }
  | { kind: 'method'; base: ExpressionNode; args: ExpressionNode[] }
  | { kind: 'member'; base: ExpressionNode }
  | { kind: 'index'; base: ExpressionNode; index: ExpressionNode }
  | { kind: 'list'; items: ExpressionNode[] }
);

/** Absent for `[]`. */
export type ArrayLength = ExpressionNode | undefined;

export interface Declarator {
  name: Token;
  lengths: ArrayLength[];
  semantic: Token | undefined;
  initializer: ExpressionNode | undefined;
}

export interface VariablesNode {
  kind: 'variables' | 'typedef';
  modifiers: Token[];
  type: TypeNode;
  declarators: Declarator[];
}

export interface ParameterNode extends Declarator {
  modifiers: Token[];
  type: TypeNode;
}

export interface FunctionNode {
  kind: 'function';
  name: Token;
  modifiers: Token[];
  returnType: TypeNode;
  parameters: ParameterNode[];
  semantic: Token | undefined;
  /** Absent for a prototype. Gives nothing if the body has syntax errors. */
  body: (() => StatementNode[] | undefined) | undefined;
}

export interface CaseNode {
  at: Token;
  label: ExpressionNode | undefined;
  body: StatementNode[];
}

export interface LoopNode {
  kind: 'loop';
  at: Token;
  setup: StatementNode | undefined;
  condition: ExpressionNode | undefined;
  step: ExpressionNode | undefined;
  body: StatementNode;
  /** From `[unroll(n)]`, which stops the loop after that many rounds. */
  maxRounds?: ExpressionNode | undefined;
}

export type StatementNode =
  | VariablesNode
  | LoopNode
  | { kind: 'block'; body: StatementNode[] }
  | { kind: 'expression'; value: ExpressionNode }
  | { kind: 'if'; condition: ExpressionNode; whenTrue: StatementNode; whenFalse: StatementNode | undefined }
  | { kind: 'switch'; selector: ExpressionNode; cases: CaseNode[] }
  | { kind: 'return'; at: Token; value: ExpressionNode | undefined }
  | { kind: 'break' | 'continue' | 'discard'; at: Token };

export type DeclarationNode = VariablesNode | FunctionNode;

export function hasModifier({ modifiers }: { modifiers: Token[] }, name: string): boolean {
  return modifiers.some((modifier) => modifier.text === name);
}
