import { isMatrix, widthOf } from '../values.ts';
import { by, pick, type Rules, type Site } from './rule.ts';

const ONE_INTRINSIC = {
  Absolute: 'abs',
  Arccosine: 'acos',
  Arcsine: 'asin',
  Arctangent: 'atan',
  Ceiling: 'ceil',
  Cosine: 'cos',
  DDX: 'ddx',
  DDXY: 'fwidth',
  DDY: 'ddy',
  DegreesToRadians: 'radians',
  Floor: 'floor',
  Fraction: 'frac',
  HyperbolicCosine: 'cosh',
  HyperbolicSine: 'sinh',
  HyperbolicTangent: 'tanh',
  Length: 'length',
  MatrixDeterminant: 'determinant',
  MatrixTranspose: 'transpose',
  Normalize: 'normalize',
  RadiansToDegrees: 'degrees',
  ReciprocalSquareRoot: 'rsqrt',
  Round: 'round',
  Saturate: 'saturate',
  Sign: 'sign',
  Sine: 'sin',
  SquareRoot: 'sqrt',
  Tangent: 'tan',
  Truncate: 'trunc',
};

/** A node's `Rotation` in radians. */
export const rotation = (site: Site): string => pick(site, 'm_Unit', ['$Rotation', 'radians($Rotation)']);

const alongAxis = (site: Site, matrix: string): string => pick(site, 'm_Axis', [matrix, `transpose(${matrix})`]);

export const MATH: Rules = {
  ...Object.fromEntries(Object.entries(ONE_INTRINSIC).map(([node, name]) => [node, `${name}($In)`])),

  Add: '$A + $B',
  Subtract: '$A - $B',
  Multiply: ({ typeOf }) => (isMatrix(typeOf('A')) || isMatrix(typeOf('B')) ? 'mul($A, $B)' : '$A * $B'),
  Divide: '$A / $B',
  Power: 'pow($A, $B)',
  Modulo: 'fmod($A, $B)',
  Negate: '-$In',
  Reciprocal: '1 / $In',
  Exponential: by('m_ExponentialBase', ['exp($In)', 'exp2($In)']),
  Log: by('m_LogBase', ['log($In)', 'log2($In)', 'log10($In)']),
  Posterize: 'floor($In * $Steps) / $Steps',
  Arctangent2: 'atan2($A, $B)',

  Lerp: 'lerp($A, $B, $T)',
  InverseLerp: '($T - $A) / ($B - $A)',
  Smoothstep: 'smoothstep($Edge1, $Edge2, $In)',
  Step: 'step($0, $1)',
  Clamp: 'clamp($In, $Min, $Max)',
  Minimum: 'min($A, $B)',
  Maximum: 'max($A, $B)',
  OneMinus: '1 - $In',
  RandomRange: 'lerp($Min, $Max, Graph_SineHash($Seed))',
  Remap: '$OutMinMax.x + ($In - $InMinMax.x) * ($OutMinMax.y - $OutMinMax.x) / ($InMinMax.y - $InMinMax.x)',

  MatrixConstruction: (site) => ({
    '4x4': alongAxis(site, 'float4x4($M0, $M1, $M2, $M3)'),
    '3x3': alongAxis(site, 'float3x3($M0.xyz, $M1.xyz, $M2.xyz)'),
    '2x2': alongAxis(site, 'float2x2($M0.xy, $M1.xy)'),
  }),
  MatrixSplit(site) {
    const type = site.typeOf('In');
    const part = (at: number): string =>
      at < widthOf(type) ? `${alongAxis(site, '$In')}[${at}]` : `(${type.slice(0, 6)})0`;
    return { M0: part(0), M1: part(1), M2: part(2), M3: part(3) };
  },

  CrossProduct: 'cross($A, $B)',
  Distance: 'distance($A, $B)',
  DotProduct: 'dot($A, $B)',
  Fresnel: 'pow(1 - saturate(dot(normalize($Normal), normalize($ViewDir))), $Power)',
  Projection: '$B * dot($A, $B) / dot($B, $B)',
  Rejection: '$A - $B * dot($A, $B) / dot($B, $B)',
  Reflection: 'reflect($In, $Normal)',
  Refract(site) {
    const isSafe = pick(site, 'm_RefractMode', [false, true]);
    return {
      ray: `Graph_Refract($0, $1, $2, $3, ${isSafe})`,
      Refracted: '$ray.xyz',
      Intensity: '$ray.w',
    };
  },
  RotateAboutAxis: (site) => `Graph_RotateAboutAxis($In, normalize($Axis), ${rotation(site)})`,
  SphereMask: '1 - saturate((distance($Coords, $Center) - $Radius) / (1 - $Hardness))',

  NoiseSineWave: 'Graph_NoiseSineWave($In, $MinMax)',
  SawtoothWave: '2 * ($In - floor(0.5 + $In))',
  SquareWave: '1 - 2 * round(frac($In))',
  TriangleWave: '4 * abs($In - floor(0.5 + $In)) - 1',

  All: 'all($In)',
  Any: 'any($In)',
  And: '$A && $B',
  Or: '$A || $B',
  Not: '!$In',
  // Unity's Nand is true only when both are false.
  Nand: '!$A && !$B',
  Branch: '$Predicate ? $True : $False',
  Comparison: (site) => `$A ${pick(site, 'm_ComparisonType', ['==', '!=', '<', '<=', '>', '>='])} $B`,
  IsInfinite: 'isinf($In)',
  IsNan: 'isnan($In)',
};
