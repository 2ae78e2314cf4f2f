import type { Combiner, CombinerOperand, TextureStage } from '../shaderlab/syntax.ts';

const VARIABLES: Record<CombinerOperand['source'], string> = {
  texture: 'texel',
  primary: 'primary',
  previous: 'previous',
  constant: 'constant',
};

const OPERATORS: Record<Exclude<Combiner['operators'][number], 'lerp'>, (a: string, b: string) => string> = {
  '*': (a, b) => `${a} * ${b}`,
  '+': (a, b) => `(${a} + ${b})`,
  '-': (a, b) => `(${a} - ${b})`,
  '+-': (a, b) => `(${a} + ${b} - 0.5)`,
  dot3: (a, b) => `(float4)(4 * dot((${a}).rgb - 0.5, (${b}).rgb - 0.5))`,
};

function operand({ source, alpha, inverted }: CombinerOperand): string {
  const value = VARIABLES[source] + (alpha ? '.aaaa' : '');
  return inverted ? `(1 - ${value})` : value;
}

function expression({ operators, operands, scale }: Combiner): string {
  // In a product with a third source, Unity takes the second by its alpha.
  const isMultiplyAdd = operators.length === 2 && operators[0] === '*';
  const [first, ...rest] = operands.map((each, i) =>
    operand(isMultiplyAdd && i === 1 ? { ...each, alpha: true } : each),
  );
  const value = operators.reduce(
    (left, operator, i) =>
      operator === 'lerp' ? `lerp(${rest[1]}, ${left}, ${rest[0]}.a)` : OPERATORS[operator](left, rest[i]),
    first,
  );
  return `${value} * ${scale}`;
}

/** The colour after one `SetTexture`, as HLSL. With no `Combine`, it is the texture alone. */
export function combine({ color, alpha = color }: TextureStage): string {
  if (!color || !alpha) return 'texel';
  if (alpha === color) return expression(color);
  return `float4((${expression(color)}).rgb, (${expression(alpha)}).a)`;
}
