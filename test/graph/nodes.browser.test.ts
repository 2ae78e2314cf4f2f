// Each node's value on the GPU, against the formula in Shader Graph's manual.
import * as THREE from 'three';
import { afterAll, describe, expect, test } from 'vitest';
import { RULES } from '../../src/compiler/graph/nodes/index.ts';
import { blit, globals, UnityMaterial } from '../../src/three/index.ts';
import { dataTexture } from '../three/rig.ts';
import { customFunction, graph, kindOf, lanes, node, property, rgba, shaderOf, unwired } from './build.ts';
import * as cpu from './formulas.ts';
import { dot, frac, lerp, minus, plus, saturate, scaled, unit } from './formulas.ts';
import { SCENE_NODES } from './scene-nodes.ts';

const SIZE = 16;
/** The pixel that is read, and its uv. */
const [X, Y] = [11, 5];
const UV = [(X + 0.5) / SIZE, (Y + 0.5) / SIZE];

const renderer = new THREE.WebGLRenderer();
const target = new THREE.WebGLRenderTarget(SIZE, SIZE, { type: THREE.FloatType });
afterAll(() => renderer.dispose());

const layers = (Kind) =>
  Object.assign(new Kind(new Uint8Array([51, 0, 0, 255, 204, 0, 0, 255]), 1, 1, 2), { needsUpdate: true });
const TEXTURES = {
  // Reds of 0.2 and 0.4 in the bottom row, and 0.6 and 0.8 above.
  _Map: dataTexture(
    [51, 102, 153, 204].map((red) => [red, 204, 51, 255]),
    2,
    2,
  ),
  _Volume: layers(THREE.Data3DTexture),
  _Layers: layers(THREE.DataArrayTexture),
  _Cube: Object.assign(
    new THREE.CubeTexture([0, 1, 2, 3, 4, 5].map((face) => dataTexture([51 * face, 0, 0, 255], 1))),
    {
      needsUpdate: true,
    },
  ),
};

function drawn(output, options = {}) {
  const alpha = node('Split', { In: output }, ['A:Vector1']);
  const material = new UnityMaterial(
    shaderOf(graph({ BaseColor: output, Alpha: alpha }, 'UniversalFullscreen'), options),
  );
  for (const [name, texture] of Object.entries(TEXTURES)) if (material.has(name)) material.set(name, texture);
  if (material.has('_Map_ST')) material.set('_Map_ST', [2, 3, 0.1, 0.2]);
  globals.time = 2;
  blit(renderer, null, target, material);
  globals.time = undefined;
  const pixel = new Float32Array(4);
  renderer.readRenderTargetPixels(target, X, Y, 1, 1, pixel);
  material.dispose();
  return [...pixel];
}

const tested = new Set(SCENE_NODES);
let names = 0;
/** A uniform, so that the GPU does the work. */
const live = (value) => (value.from || value.unwired ? value : property(`_In${names++}`, value));
const mapped = (inputs, change) => Object.fromEntries(Object.entries(inputs).map(change));

function dynamic(type, inputs, outputs = undefined, settings = {}) {
  tested.add(type);
  return node(
    type,
    mapped(inputs, ([key, value]) => [key, live(value)]),
    outputs,
    settings,
  );
}

/** Each port is as wide as its value, unless it says otherwise. */
function fixed(type, inputs, outputs, settings = {}) {
  const typed = mapped(inputs, ([key, value]) => [key.includes(':') ? key : `${key}:${kindOf(value)}`, value]);
  return dynamic(type, typed, typeof outputs === 'number' ? [`Out:Vector${outputs}`] : outputs, settings);
}

function gives(output, expected, label = '', options = {}) {
  const wanted = [expected].flat().map(Number);
  test(`${output.from.fields.m_Name} ${label}`, () => {
    expect(drawn(output, options).slice(0, wanted.length)).toEqual(wanted.map((lane) => expect.closeTo(lane, 2.6)));
  });
}

/** Checks each output that `expected` names. */
function givesEach(type, inputs, expected, settings = {}) {
  const outputs = Object.entries(expected).map(([name, value]) => `${name}:${kindOf(value)}`);
  const made = fixed(type, inputs, outputs, settings);
  for (const [name, value] of Object.entries(expected)) gives(made[name], value, name);
}

const [A, B, T] = [
  [0.3, 0.85, 0.6, 0.1],
  [0.9, 0.2, 0.7, 0.45],
  [0.25, 0.5, 0.65, 0.4],
];
const SIGNED = [-1.7, 0.3, 2.6, -0.2];
const [P, Q] = [
  [0.8, 0.4, 0.2],
  [-0.3, 0.5, 0.9],
];
const uv = () => dynamic('UV', {}, ['Out:Vector4']);

describe('lane by lane', () => {
  const ofPositive = {
    ...{ Arccosine: Math.acos, Arcsine: Math.asin, Log: Math.log, SquareRoot: Math.sqrt },
    ReciprocalSquareRoot: (x) => x ** -0.5,
  };
  const ofSigned = {
    ...{ Absolute: Math.abs, Arctangent: Math.atan, Ceiling: Math.ceil, Cosine: Math.cos, Exponential: Math.exp },
    ...{ Floor: Math.floor, Fraction: frac, HyperbolicCosine: Math.cosh, HyperbolicSine: Math.sinh, Sign: Math.sign },
    ...{ HyperbolicTangent: Math.tanh, Round: Math.round, Saturate: saturate, Sine: Math.sin, Truncate: Math.trunc },
    DegreesToRadians: (x) => (x * Math.PI) / 180,
    RadiansToDegrees: (x) => (x * 180) / Math.PI,
    Negate: (x) => -x,
    OneMinus: (x) => 1 - x,
    Reciprocal: (x) => 1 / x,
    Preview: (x) => x,
    RedirectNodeData: (x) => x,
    GetLocalVariable: (x) => x,
    SawtoothWave: (x) => 2 * (x - Math.floor(0.5 + x)),
    SquareWave: (x) => 1 - 2 * Math.round(frac(x)),
    TriangleWave: (x) => 2 * Math.abs(2 * (x - Math.floor(0.5 + x))) - 1,
  };
  for (const [type, f] of Object.entries({ ...ofPositive, Tangent: Math.tan }))
    gives(dynamic(type, { In: A }), A.map(f));
  for (const [type, f] of Object.entries(ofSigned)) gives(dynamic(type, { In: SIGNED }), SIGNED.map(f));
  gives(
    dynamic('Exponential', { In: A }, undefined, { m_ExponentialBase: 1 }),
    A.map((x) => 2 ** x),
    'base 2',
  );
  gives(dynamic('Log', { In: A }, undefined, { m_LogBase: 1 }), A.map(Math.log2), 'base 2');
  gives(dynamic('Log', { In: A }, undefined, { m_LogBase: 2 }), A.map(Math.log10), 'base 10');

  const several = [
    ['Add', { A, B }, (a, b) => a + b],
    ['Subtract', { A, B }, (a, b) => a - b],
    ['Multiply', { A, B }, (a, b) => a * b],
    ['Divide', { A, B }, (a, b) => a / b],
    ['Power', { A, B }, Math.pow],
    ['Modulo', { A: SIGNED, B }, (a, b) => a % b],
    ['Arctangent2', { A, B: SIGNED }, Math.atan2],
    ['Minimum', { A, B }, Math.min],
    ['Maximum', { A, B }, Math.max],
    ['Step', { Edge: A, In: B }, (edge, x) => x >= edge],
    ['Posterize', { In: A, Steps: [4, 3, 2, 15] }, (x, steps) => Math.floor(x / (1 / steps)) * (1 / steps)],
    ['Lerp', { A, B, T }, lerp],
    ['InverseLerp', { A, B, T }, (a, b, t) => (t - a) / (b - a)],
    ['Clamp', { In: SIGNED, Min: scaled(T, 0.5), Max: B }, (x, low, high) => Math.min(Math.max(x, low), high)],
    [
      'Smoothstep',
      { Edge1: A, Edge2: B, In: T },
      (a, b, x) => ((t) => t * t * (3 - 2 * t))(saturate((x - a) / (b - a))),
    ],
  ];
  for (const [type, inputs, f] of several)
    gives(
      dynamic(type, inputs),
      A.map((_, at) => f(...Object.values(inputs).map((value) => value[at]))),
    );
  gives(
    dynamic('Remap', { In: A, 'InMinMax:Vector2': [-1, 1], 'OutMinMax:Vector2': [4, 8] }),
    A.map((x) => 6 + 2 * x),
  );
  for (const [m_BlendMode, [mode, f]] of Object.entries(cpu.BLENDS).entries()) {
    const made = dynamic('Blend', { Base: A, Blend: B, 'Opacity:Vector1': 0.75 }, undefined, { m_BlendMode });
    gives(
      made,
      A.map((base, at) => lerp(base, f(base, B[at]), 0.75)),
      mode,
    );
  }
  gives(dynamic('DDX', { In: uv() }), [1 / SIZE, 0]);
  gives(dynamic('DDY', { In: uv() }), [0, 1 / SIZE]);
  gives(dynamic('DDXY', { In: uv() }), [1 / SIZE, 1 / SIZE]);
});

describe('dynamic widths', () => {
  gives(
    dynamic('Add', { A, B: 2 }),
    A.map((x) => x + 2),
    'spreads a float',
  );
  gives(dynamic('Add', { A, B: [1, 2] }), [1.3, 2.85, 0], 'cuts to the narrower vector, and fills with zero');
  gives(fixed('Preview', { 'In:Vector4': [1, 2] }, 4), [1, 2, 0, 1], 'fills a fourth lane with one');
  const rows = {
    m_Row0: lanes([1, 2, 3, 4]),
    m_Row1: lanes([5, 6, 7, 8]),
    m_Row2: lanes([2, 0, 1, 0]),
    m_Row3: lanes([0, 1, 0, 1]),
  };
  const matrix = (size) => dynamic(`Matrix${size}`, {}, [`Out:Matrix${size}`], rows);
  const times = (a, b) => dynamic('Multiply', { 'A:DynamicValue': a, 'B:DynamicValue': b }, ['Out:DynamicValue']);
  const split = (input, m_Axis = 0) =>
    dynamic('MatrixSplit', { 'In:DynamicMatrix': input }, ['M0', 'M1', 'M2', 'M3'], { m_Axis });
  gives(times(matrix(4), [1, 0, 0, 1]), [5, 13, 2, 1], 'of a matrix and a vector');
  gives(times([1, 1, 0, 9], matrix(3)), [6, 8, 10], 'of a vector and a matrix');
  gives(split(times(matrix(2), matrix(4))).M1, [35, 46], 'of a product at the smaller size');
  gives(split(matrix(3), 1).M1, [2, 6, 0], 'by column');
  gives(
    split(dynamic('MatrixTranspose', { 'In:DynamicMatrix': matrix(2) }, ['Out:DynamicMatrix'])).M0,
    [1, 5],
    'of a transpose',
  );
  gives(dynamic('MatrixDeterminant', { 'In:DynamicMatrix': matrix(3) }, ['Out:Vector1']), -12);
  gives(
    split(fixed('MatrixConstruction', { M0: A, M1: B, M2: T, M3: SIGNED }, ['3x3:Matrix3'], { m_Axis: 1 })).M0,
    [A[0], B[0], T[0]],
    'of columns',
  );
});

describe('vectors', () => {
  const scalar = ['Out:Vector1'];
  const along = scaled(B, dot(A, B) / dot(B, B));
  gives(dynamic('Length', { In: A }, scalar), Math.hypot(...A));
  gives(dynamic('Normalize', { In: A }), unit(A));
  gives(dynamic('Distance', { A, B }, scalar), Math.hypot(...minus(A, B)));
  gives(dynamic('DotProduct', { A, B }, scalar), dot(A, B));
  gives(fixed('CrossProduct', { A: [1, 2, 3], B: [4, 5, 7] }, 3), [-1, 5, -3]);
  gives(dynamic('Projection', { A, B }), along);
  gives(dynamic('Rejection', { A, B }), minus(A, along));
  gives(dynamic('Reflection', { In: P, Normal: [0, 1, 0] }), [0.8, -0.4, 0.2]);
  gives(fixed('Fresnel', { Normal: P, ViewDir: Q, Power: 2 }, 1), (1 - dot(unit(P), unit(Q))) ** 2);
  gives(fixed('RotateAboutAxis', { In: [1, 2, 3], Axis: [0, 0, 2], Rotation: 90 }, 3, { m_Unit: 1 }), [-2, 1, 3]);
  gives(
    dynamic('SphereMask', { Coords: [3, 4], Center: [0, 0], 'Radius:Vector1': 4.9, 'Hardness:Vector1': 0.6 }),
    0.75,
  );
  // Snell's law: a sine of 0.6 in air is 0.4 in glass.
  const ray = { Incident: [0.6, -0.8, 0], Normal: [0, 1, 0], IORSource: 1, IORMedium: 1.5 };
  givesEach('Refract', ray, { Refracted: [0.4, -Math.sqrt(0.84), 0], Intensity: 0.96 * (1 - 0.2 ** 5) });
  givesEach('Combine', { R: 1, G: 2, B: 3, A: 4 }, { RGBA: [1, 2, 3, 4], RGB: [1, 2, 3], RG: [1, 2] });
  givesEach('Split', { In: P }, { R: 0.8, G: 0.4, B: 0.2, A: 0 });
  gives(dynamic('AppendVector', { A: [1, 2], B: 3 }), [1, 2, 3]);
  gives(dynamic('Flip', { In: P }, undefined, { m_GreenChannel: true }), [0.8, -0.4, 0.2]);
  gives(dynamic('Swizzle', { In: A }, undefined, { m_SGVersion: 1, _maskInput: 'wxx' }), [0.1, 0.3, 0.3], 'by mask');
  gives(
    dynamic('Swizzle', { In: P }, undefined, { m_RedChannel: 2, m_GreenChannel: 0, m_BlueChannel: 1 }),
    [0.2, 0.8, 0.4],
    'by channel',
  );
});

describe('logic', () => {
  const truth = ['Out:Boolean'];
  const pairs = [
    [false, false],
    [true, false],
    [true, true],
  ];
  for (const [type, f] of Object.entries({ And: (a, b) => a && b, Or: (a, b) => a || b, Nand: (a, b) => !a && !b }))
    for (const [a, b] of pairs) gives(fixed(type, { A: a, B: b }, truth), f(a, b), `${a} ${b}`);
  gives(fixed('Not', { In: false }, truth), true);
  gives(dynamic('All', { In: [1, 0] }, truth), false);
  gives(dynamic('Any', { In: [1, 0] }, truth), true);
  gives(dynamic('Branch', { 'Predicate:Boolean': false, True: A, False: B }), B);
  for (const [m_ComparisonType, holds] of [false, true, true, true, false, false].entries())
    gives(fixed('Comparison', { A: 1, B: 2 }, truth, { m_ComparisonType }), holds, `${m_ComparisonType}`);
  gives(fixed('IsInfinite', { 'In:Vector1': dynamic('Divide', { A: 1, B: 0 }) }, truth), true);
  gives(fixed('IsNan', { In: 1 }, truth), false);
});

describe('colours and normals', () => {
  const mixer = { outRed: lanes([0, 1, 0]), outGreen: lanes([0.5, 0, 1]), outBlue: lanes([1, 1, 1]) };
  const luma = dot(P, [0.2126729, 0.7151522, 0.072175]);
  const convert = (input, from, to) => fixed('ColorspaceConversion', { In: input }, 3, { m_Conversion: { from, to } });
  gives(fixed('ChannelMixer', { In: P }, 3, { m_ChannelMixer: mixer }), [0.4, 0.6, 1.4]);
  gives(
    fixed('Contrast', { In: P, Contrast: 2 }, 3),
    P.map((x) => 2 * (x - 0.5 ** 2.2) + 0.5 ** 2.2),
  );
  gives(fixed('Hue', { In: P, Offset: 120 }, 3), [0.2, 0.8, 0.4], 'in degrees');
  gives(fixed('Hue', { In: P, Offset: -1 / 3 }, 3, { m_HueMode: 1 }), [0.4, 0.2, 0.8], 'normalized');
  gives(dynamic('InvertColors', { In: P }, undefined, { m_RedChannel: true }), [0.2, 0.4, 0.2]);
  gives(
    fixed('Saturation', { In: P, Saturation: 0.5 }, 3),
    P.map((x) => lerp(luma, x, 0.5)),
  );
  gives(fixed('WhiteBalance', { In: P, Temperature: 0.3, Tint: -0.2 }, 3), cpu.whiteBalance(P, 0.3, -0.2));
  const near = { Range: 0.1, Fuzziness: 0.4 };
  gives(
    fixed('ReplaceColor', { In: P, From: [0.8, 0.4, 0], To: Q, ...near }, 3),
    Q.map((to, at) => lerp(to, P[at], 0.25)),
  );
  gives(fixed('ColorMask', { In: P, MaskColor: [0.8, 0.4, 0], ...near }, 1), 0.75);
  gives(dynamic('ChannelMask', { In: A }, undefined, { m_ChannelMask: 5 }), [0.3, 0, 0.6, 0]);
  gives(convert(P, 0, 1), P.map(cpu.toLinear), 'to linear');
  gives(convert(P, 1, 0), P.map(cpu.toSrgb), 'from linear');
  gives(convert(P, 0, 2), [20 / 360, 0.75, 0.8], 'to HSV');
  gives(convert([20 / 360, 0.75, 0.8], 2, 1), P.map(cpu.toLinear), 'from HSV');
  const bayer = [1, 9, 3, 11, 13, 5, 15, 7, 4, 12, 2, 10, 16, 8, 14, 6];
  gives(
    dynamic('Dither', { In: 1, 'ScreenPosition:ScreenPosition': unwired() }),
    1 - bayer[(X % 4) * 4 + (Y % 4)] / 17,
  );
  gives(fixed('FadeTransition', { NoiseValue: 0.7, FadeValue: 0.4, FadeContrast: 2 }, 1), 0.6);
  gives(fixed('Blackbody', { Temperature: 3000 }, 3), [
    1,
    (100.04 * Math.log(3000) - 623.6) / 255,
    (194.18 * Math.log(3000) - 1448.6) / 255,
  ]);

  const [t, u] = [plus(unit(P), [0, 0, 1]), unit(Q).map((x, at) => (at < 2 ? -x : x))];
  gives(fixed('NormalBlend', { A: P, B: Q }, 3), unit([0.5, 0.9, 0.18]));
  gives(
    fixed('NormalBlend', { A: unit(P), B: unit(Q) }, 3, { m_BlendMode: 1 }),
    minus(scaled(t, dot(t, u) / t[2]), u),
    'reoriented',
  );
  gives(fixed('NormalReconstructZ', { In: [0.6, 0] }, 3), [0.6, 0, 0.8]);
  gives(fixed('NormalStrength', { In: P, Strength: 0.5 }, 3), [0.4, 0.2, 0.6]);
  gives(fixed('NormalUnpack', { In: [0.8, 0.5, 0.9, 1] }, 3), [0.6, 0, 0.8]);
});

describe('constants', () => {
  for (const type of ['Integer', 'Slider']) gives(fixed(type, {}, 1, { m_Value: 3 }), 3);
  gives(fixed('Boolean', {}, ['Out:Boolean'], { m_Value: true }), 1);
  for (const width of [1, 2, 3, 4])
    gives(fixed(`Vector${width}`, { X: 1, Y: 2, Z: 3, W: 4 }, width), [1, 2, 3, 4].slice(0, width));
  for (const [m_constant, value] of [Math.PI, 6.28319, 1.61803, Math.E, Math.SQRT2].entries())
    gives(fixed('Constant', {}, 1, { m_constant }), value, `${m_constant}`);
  const color = fixed('Color', {}, 4, { m_Color: { color: rgba(A) } });
  gives(color, A, 'in gamma');
  gives(color, [...A.slice(0, 3).map(cpu.toLinear), A[3]], 'in linear', { colorSpace: 'linear' });
  gives(property('_Tint', rgba(P), 'Color'), P.map(cpu.toLinear), 'of a colour, in linear', { colorSpace: 'linear' });
  gives(fixed('MetalReflectance', {}, 3, { m_Material: 3 }), [1, 0.766, 0.336]);
  gives(fixed('DielectricSpecular', {}, 1, { m_Material: { type: 5, indexOfRefraction: 1.5 } }), 0.04);
  givesEach('Time', {}, { Time: 2, SineTime: Math.sin(2), CosineTime: Math.cos(2) });
  givesEach('Screen', {}, { Width: SIZE, Height: SIZE });
  gives(fixed('EyeIndex', {}, 1), 0);
  gives(fixed('Exposure', {}, 3), [1, 1, 1]);

  const keys = {
    m_SerializableColorKeys: [
      [1, 0, 0, 0],
      [0, 1, 0, 0.5],
      [0, 0, 1, 1],
    ].map(lanes),
    m_SerializableAlphaKeys: [
      [0, 0],
      [1, 1],
    ].map(lanes),
  };
  const sample = (m_SerializableMode) =>
    fixed(
      'SampleGradient',
      { 'Gradient:Gradient': dynamic('Gradient', {}, ['Out:Gradient'], { ...keys, m_SerializableMode }), Time: 0.6 },
      4,
    );
  gives(sample(0), [0, 0.8, 0.2, 0.6], 'blended');
  gives(sample(1), [0, 0, 1, 1], 'fixed');
});

describe('uv', () => {
  const at = { UV: [0.8, 0.3], Center: [0.5, 0.5] };
  const [dx, dy, square] = [0.3, -0.2, 0.13];
  const angle = 2 * Math.sqrt(square);
  gives(uv(), UV);
  gives(fixed('TilingAndOffset', { 'UV:UV': unwired(), Tiling: [2, 4], Offset: [1, 0] }, 2), [
    2 * UV[0] + 1,
    4 * UV[1],
  ]);
  gives(fixed('Rotate', { ...at, Rotation: 90 }, 2, { m_Unit: 1 }), [0.5 + dy, 0.5 - dx]);
  gives(fixed('PolarCoordinates', { ...at, RadialScale: 3, LengthScale: 2 }, 2), [
    6 * Math.sqrt(square),
    (2 * Math.atan2(dx, dy)) / 6.28,
  ]);
  const warp = { ...at, Strength: [2, 3], Offset: [0.1, 0] };
  gives(fixed('RadialShear', warp, 2), [0.9 + 2 * dy * square, 0.3 - 3 * dx * square]);
  gives(fixed('Spherize', warp, 2), [0.9 + 2 * dx * square ** 2, 0.3 + 3 * dy * square ** 2]);
  gives(fixed('Twirl', { ...warp, Strength: 2 }, 2), [
    0.6 + Math.cos(angle) * dx - Math.sin(angle) * dy,
    0.5 + Math.sin(angle) * dx + Math.cos(angle) * dy,
  ]);
  gives(fixed('Flipbook', { UV: [0.5, 0.5], Width: 4, Height: 3, Tile: 14 }, 2), [2.5 / 4, 2.5 / 3]);
  for (const [m_ScreenSpaceType, value] of [
    UV,
    UV,
    UV.map((x) => 2 * x - 1),
    UV.map((x) => frac(2 * x - 1)),
    scaled(UV, SIZE),
  ].entries())
    gives(fixed('ScreenPosition', {}, 4, { m_ScreenSpaceType }), value, `${m_ScreenSpaceType}`);
});

describe('noise', () => {
  const random = (Seed) => fixed('RandomRange', { Seed, Min: 0, Max: 1 }, 1);
  const sine = (x, y) => drawn(random([x, y]))[0];
  const manual = (seed) => `Out = frac(sin(dot(${seed}, float2(12.9898, 78.233))) * 43758.5453);`;
  const byHand = (Seed, body) =>
    drawn(customFunction('Hash', { 'Seed:Vector2': live(Seed) }, ['Out:Vector1'], { body }))[0];
  tested.add('RandomRange').add('NoiseSineWave').add('Noise');
  test('RandomRange', () => expect(sine(3, 7)).toBeCloseTo(byHand([3, 7], manual('Seed')), 3));
  test('NoiseSineWave', () => {
    const noise = byHand([0.7, 0], manual('(sin(Seed.x) - sin(Seed.x + 1))'));
    expect(drawn(dynamic('NoiseSineWave', { In: 0.7, 'MinMax:Vector2': [1, 3] }))[0]).toBeCloseTo(
      Math.sin(0.7) + 1 + 2 * noise,
      2,
    );
  });
  for (const [m_HashType, [name, hash]] of Object.entries(cpu.hashes(sine)).entries()) {
    const settings = { m_SGVersion: 1, m_HashType };
    for (const place of [
      [0.83, 0.31],
      [-1.27, 0.55],
    ]) {
      const p = scaled(place, 3);
      test(`Noise ${name} at ${place}`, () => {
        expect(drawn(fixed('Noise', { UV: place, Scale: 3 }, 1, settings))[0]).toBeCloseTo(cpu.simpleNoise(p, hash), 2);
      });
      gives(
        fixed('GradientNoise', { UV: place, Scale: 3 }, 1, settings),
        cpu.gradientNoise(p, hash),
        `${name} at ${place}`,
      );
      const [Out, Cells] = cpu.voronoi(p, 2, hash);
      givesEach('Voronoi', { UV: place, AngleOffset: 2, CellDensity: 3 }, { Out, Cells }, settings);
    }
  }
  gives(
    fixed('GradientNoise', { UV: [0.83, 0.31], Scale: 3 }, 1),
    cpu.gradientNoise([2.49, 0.93], cpu.hashes(sine).Legacy),
    'from before hash types',
  );
});

describe('shapes', () => {
  // The pixel is 0.44 to the right of the middle and 0.31 below it, of a half-width of 1.
  const shapes = {
    Ellipse: {},
    Rectangle: {},
    RoundedRectangle: { Radius: 0.1 },
    Polygon: { Sides: 6 },
    RoundedPolygon: { Sides: 5, Roundness: 0.3 },
  };
  for (const [type, rest] of Object.entries(shapes)) {
    gives(fixed(type, { 'UV:UV': unwired(), Width: 1, Height: 1, ...rest }, 1), 1, 'inside');
    gives(fixed(type, { 'UV:UV': unwired(), Width: 0.3, Height: 1, ...rest }, 1), 0, 'outside');
  }
  const reach = (x, y) => Math.hypot((2 * x) / SIZE - 1 + 1 / SIZE, (2 * y) / SIZE - 1 + 1 / SIZE) / 0.6;
  const width = Math.abs(reach(X, Y) - reach(X - 1, Y)) + Math.abs(reach(X, Y) - reach(X, Y - 1));
  test('an edge is a pixel wide', () => {
    expect(drawn(fixed('Ellipse', { 'UV:UV': unwired(), Width: 0.6, Height: 0.6 }, 1))[0]).toBeCloseTo(
      (1 - reach(X, Y)) / width,
      1,
    );
  });
  gives(fixed('Checkerboard', { 'UV:UV': unwired(), ColorA: P, ColorB: Q, Frequency: [1, 1] }, 3), P);
});

describe('textures', () => {
  const texture = (name, kind, fields = {}) => property(name, {}, kind, fields);
  const map = (fields = {}) => ({
    'Texture:Texture2D': texture('_Map', 'Texture2D', fields),
    'Sampler:SamplerState': unwired(),
  });
  const sampler = (m_filter, m_wrap) => ({
    'Sampler:SamplerState': dynamic('SamplerState', {}, ['Out:SamplerState'], { m_filter, m_wrap }),
  });
  const texel = ['RGBA:Vector4'];
  const tiled = { useTilingAndOffset: true };
  givesEach(
    'SampleTexture2D',
    { ...map(), UV: [0.7, 0.2] },
    { RGBA: [0.4, 0.8, 0.2, 1], R: 0.4, G: 0.8, B: 0.2, A: 1 },
  );
  gives(
    fixed('SampleTexture2D', { ...map(), UV: [0.7, 0.2] }, texel, { m_TextureType: 1 }),
    [-0.2, 0.6, Math.sqrt(0.6)],
    'as a normal',
  );
  gives(fixed('SampleTexture2D', { ...map(tiled), UV: [0.3, 0.2] }, texel), 0.8, 'with tiling');
  gives(fixed('SampleTexture2D', { ...map(), ...sampler(0, 0), UV: [1.5, 0.25] }, texel), 0.3, 'linear and repeating');
  gives(fixed('SampleTexture2D', { ...map(), ...sampler(1, 2), UV: [1.2, 0.25] }, texel), 0.4, 'point and mirrored');
  gives(fixed('SampleTexture2DLOD', { ...map(), UV: [0.2, 0.7], LOD: 0 }, texel), 0.6);
  gives(fixed('GatherTexture2D', { ...map(), UV: [0.5, 0.5], Offset: [0, 0] }, texel), [0.6, 0.8, 0.4, 0.2]);
  gives(
    fixed('CalculateLevelOfDetailTexture2D', { ...map(), 'UV:UV': unwired() }, ['LOD:Vector1'], { m_Clamp: false }),
    -3,
  );
  givesEach('Texture2DProperties', map(), { Width: 2, Height: 2, TexelWidth: 0.5 });
  givesEach(
    'SplitTextureTransform',
    { 'In:Texture2D': texture('_Map', 'Texture2D', tiled) },
    { Tiling: [2, 3], Offset: [0.1, 0.2] },
  );
  gives(fixed('NormalFromTexture', { ...map(), UV: [0.45, 0.45], Offset: 1, Strength: 2 }, 3), unit([-0.4, -0.8, 1]));
  // The planes give reds of 0.6 (zy), 0.4 (xz) and 0.8 (xy).
  gives(
    fixed('Triplanar', { ...map(), Position: [0.7, 0.7, 0.2], Normal: [0.6, -0.8, 0], Tile: 1, Blend: 2 }, 4),
    0.36 * 0.6 + 0.64 * 0.4,
  );

  const own = { 'Sampler:SamplerState': unwired() };
  const cube = () => ({ 'Cube:Cubemap': texture('_Cube', 'Cubemap'), ...own, LOD: 0 });
  gives(
    fixed('SampleTexture3D', { 'Texture:Texture3D': texture('_Volume', 'Texture3D'), ...own, UV: [0.5, 0.5, 0.9] }, 4),
    0.8,
  );
  gives(
    fixed(
      'SampleTexture2DArray',
      { 'TextureArray:Texture2DArray': texture('_Layers', 'Texture2DArray'), ...own, UV: [0, 0], Index: 1 },
      texel,
    ),
    0.8,
  );
  gives(fixed('SampleRawCubemap', { ...cube(), Dir: [0, -1, 0] }, 4), 0.6);
  gives(fixed('SampleCubemap', { ...cube(), ViewDir: [0, 1, 0], Normal: [0, 1, 0] }, 4), 0.4);

  test.each(['Texture2D', 'Texture2DArray', 'Texture3D', 'Cubemap'])(
    'a %s asset becomes a property with that default',
    (kind) => {
      const guid = 'f'.repeat(32);
      const reference = { m_SerializedTexture: JSON.stringify({ texture: { guid } }) };
      const asset = node(`${kind}Asset`, {}, [`Out:${kind}`], { m_Texture: reference, m_Cubemap: reference });
      const reader = customFunction('Read', { [`Map:${kind}`]: asset }, ['Out:Vector1'], { body: 'Out = 1;' });
      expect(JSON.stringify(shaderOf(graph({ BaseColor: reader })).properties)).toContain(guid);
    },
  );
  for (const kind of ['Texture2D', 'Texture2DArray', 'Texture3D', 'Cubemap']) tested.add(`${kind}Asset`);
});

test('no node is left out', () => {
  expect([...RULES.keys()].filter((kind) => !tested.has(kind) && kind !== 'Property')).toEqual([]);
});
