import type { BinaryOperator, Expression, Variable } from './module.ts';
import { numericTypeOf, roundTo } from './nodes.ts';
import { isFloat, type Scalar } from './types.ts';

const BINARY: Record<BinaryOperator, (a: number, b: number, scalar: Scalar) => number | boolean> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b, scalar) => (isFloat(scalar) ? a * b : Math.imul(a, b)),
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '<<': (a, b) => a << b,
  '>>': (a, b, scalar) => (scalar === 'uint' ? a >>> b : a >> b),
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '&&': (a, b) => a & b,
  '||': (a, b) => a | b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
};

const UNARY = { '-': (a: number) => -a, '!': (a: number) => !a, '~': (a: number) => ~a };

const INTRINSICS = new Map<string, (...args: number[]) => number>([
  ...(['abs', 'ceil', 'cos', 'exp', 'floor', 'log', 'log2', 'max', 'min', 'pow', 'sin', 'sqrt', 'trunc'] as const).map(
    (name) => [name, Math[name]] as const,
  ),
  ['clamp', (x, low, high) => Math.min(Math.max(x, low), high)],
  ['saturate', (x) => Math.min(Math.max(x, 0), 1)],
  ['exp2', (x) => 2 ** x],
  ['fmod', (a, b) => a % b],
]);

/** The scalars that some variables hold at one point of a function. */
export type Known = Map<Variable, readonly number[]>;

/** The scalars of an expression, row by row, if they are known before the shader runs. */
export function evaluate(node: Expression, known?: Known): readonly number[] | undefined {
  switch (node.kind) {
    case 'constant':
      return [node.value];
    case 'variable':
      return node.variable.value ?? known?.get(node.variable);
    case 'member': {
      const fields = node.base.type.kind === 'struct' ? node.base.type.fields : [];
      const whole = evaluate(node.base, known);
      if (!whole) return undefined;
      const start = fields.slice(0, fields.indexOf(node.field)).reduce((sum, field) => sum + field.type.size, 0);
      return whole.slice(start, start + node.type.size);
    }
    case 'index': {
      const at = evaluate(node.index, known)?.[0];
      return at === undefined
        ? undefined
        : evaluate(node.base, known)?.slice(at * node.type.size, (at + 1) * node.type.size);
    }
    case 'swizzle': {
      const base = evaluate(node.base, known);
      return base && node.lanes.map((lane) => base[lane]);
    }
    case 'convert': {
      const { type } = node;
      const from = numericTypeOf(node.operand);
      return evaluate(node.operand, known)
        ?.filter((_, at) => at % from.columns < type.columns && at < type.rows * from.columns)
        .map((value) => roundTo(type.scalar, value, isFloat(from.scalar)));
    }
    case 'construct':
      return evaluateAll(node.parts, known)?.flat();
    case 'splat':
      return lanewise(node, known, [node.operand], (value) => value);
    case 'unary':
      return lanewise(node, known, [node.operand], UNARY[node.operator]);
    case 'binary':
      return lanewise(node, known, [node.left, node.right], (a, b) => BINARY[node.operator](a, b, node.type.scalar));
    case 'select':
      return lanewise(node, known, [node.condition, node.whenTrue, node.whenFalse], (test, a, b) => (test ? a : b));
    case 'intrinsic': {
      const compute = INTRINSICS.get(node.name);
      return compute && lanewise(node, known, node.args, compute);
    }
    default:
      return undefined;
  }
}

function evaluateAll(nodes: Expression[], known?: Known): (readonly number[])[] | undefined {
  const values: (readonly number[])[] = [];
  for (const node of nodes) {
    const value = evaluate(node, known);
    if (!value) return undefined;
    values.push(value);
  }
  return values;
}

function lanewise(
  node: Expression,
  known: Known | undefined,
  operands: Expression[],
  compute: (...lanes: number[]) => number | boolean,
): number[] | undefined {
  const values = evaluateAll(operands, known);
  if (!values) return undefined;
  const { scalar, size } = numericTypeOf(node);
  return Array.from({ length: size }, (_, lane) =>
    roundTo(scalar, Number(compute(...values.map((value) => value[lane] ?? value[0])))),
  );
}
