// Functions for what HLSL has and GLSL ES 3.00 lacks or leaves undefined. `T` stands for the arguments' type.

interface Helper {
  parameters: string[];
  /** The result's type, if it is not `T`. */
  returns?: string;
  body: string;
}

export const HELPERS = {
  fmod: { parameters: ['a', 'b'], body: 'return a - b * trunc(a / b);' },
  // Some GPUs give 0 instead of π on the negative x axis, so y is nudged off it there.
  atan2: { parameters: ['y', 'x'], body: 'return atan(y + min(sign(x), 0.0) * (abs(sign(y)) - 1.0) * 1e-30, x);' },
  remainder: { parameters: ['a', 'b'], body: 'return a - b * (a / b);' },
  square: { parameters: ['x'], body: 'return x * x;' },
  oddPower: { parameters: ['x', 'n'], body: 'return x * pow(abs(x), n - 1.0);' },
  // GLSL leaves falling edges undefined, and shaders rely on them.
  smoothstep: {
    parameters: ['a', 'b', 'x'],
    body: 'T t = clamp((x - a) / (b - a), 0.0, 1.0);\n  return t * t * (3.0 - 2.0 * t);',
  },
  exponent: { parameters: ['x'], body: 'return abs(sign(x)) * (floor(log2(max(abs(x), 1e-37))) + 1.0);' },
  lit: {
    parameters: ['nDotL', 'nDotH', 'm'],
    returns: 'vec4',
    body: 'return vec4(1.0, max(nDotL, 0.0), nDotL < 0.0 || nDotH < 0.0 ? 0.0 : pow(nDotH, m), 1.0);',
  },
  countbits: {
    parameters: ['x'],
    body: `x -= (x >> 1) & 0x55555555u;
  x = (x & 0x33333333u) + ((x >> 2) & 0x33333333u);
  return (((x + (x >> 4)) & 0x0f0f0f0fu) * 0x01010101u) >> 24;`,
  },
  reversebits: {
    parameters: ['x'],
    body: 'T reversed = T(0u);\n  for (int i = 0; i < 32; i++) reversed |= ((x >> i) & 1u) << (31 - i);\n  return reversed;',
  },
  firstbithigh: {
    parameters: ['x'],
    body: 'T index = T(0xffffffffu);\n  for (int i = 0; i < 32; i++) index += min(x >> i, 1u);\n  return index;',
  },
  lowestBit: { parameters: ['x'], body: 'return x & (~x + 1u);' },
  magnitudeBits: { parameters: ['x'], body: 'return x ^ (x >> 31);' },
} satisfies Record<string, Helper>;

export type HelperName = keyof typeof HELPERS;

export function helperSource(name: HelperName, type: string): string {
  const { parameters, returns = type, body }: Helper = HELPERS[name];
  const signature = parameters.map((parameter) => `${type} ${parameter}`).join(', ');
  return `${returns} hlsl_${name}(${signature}) {\n  ${body.replace(/\bT\b/g, type)}\n}`;
}
