import { describe, expect, test } from 'vitest';
import { compile } from '../../src/compiler/index.ts';
import { compiled, pass, problems, program, shader } from './sources.ts';

const property = (line) => compiled(shader(pass(), { properties: line })).properties[0];
const state = (commands) => compiled(shader(pass(commands))).passes[0].state;

describe('properties', () => {
  test.each([
    ['_A ("a", Float) = -.5', { name: '_A', label: 'a', type: 'float', default: -0.5 }],
    ['_A("a",int)=3;', { type: 'float', default: 3 }],
    ['_A ("a", Integer) = 2', { type: 'integer', default: 2 }],
    ['_A ("a", range(-1, 1e2)) = 5.', { type: 'float', range: [-1, 100], default: 5 }],
    ['_A ("a", COLOR) = (1, 0.5, 0)', { type: 'color', default: [1, 0.5, 0, 1] }],
    ['_A ("a", Vector) = (1, -2, +3, 4f)', { type: 'vector', default: [1, -2, 3, 4] }],
    ['_A ("a", 2d) = "Bump" {}', { type: 'texture', dimension: '2d', default: 'bump' }],
    ['_A ("a", 2D) = "white"', { default: 'white' }],
    ['_A ("a", Cube) = "" { TexGen CubeReflect }', { dimension: 'cube', default: 'gray' }],
    ['_A ("a", 3D) = "black" {}', { dimension: '3d', default: 'black' }],
    ['_A ("水 // {", 2DArray) = "red" {}', { label: '水 // {', dimension: '2dArray' }],
  ])('%s', (line, expected) => expect(property(line)).toMatchObject(expected));

  test('attributes keep their arguments as written', () => {
    expect(property('[HDR] [Header(Sea (deep) 水)]\n[Enum(A, 0,\n B [b], 1)] _A ("a", Float) = 0').attributes).toEqual([
      { name: 'HDR', args: [] },
      { name: 'Header', args: ['Sea (deep) 水'] },
      { name: 'Enum', args: ['A', '0', 'B [b]', '1'] },
    ]);
  });

  test.each([
    ['[Toggle]', ['', '_FOAM_ON']],
    ['[MaterialToggle]', ['', '_FOAM_ON']],
    ['[Toggle(WITH_FOAM)]', ['', 'WITH_FOAM']],
    ['[ToggleOff]', ['_FOAM_OFF', '']],
    ['[KeywordEnum(None, Soft Edge)]', ['_FOAM_NONE', '_FOAM_SOFT_EDGE']],
    ['[ToggleUI]', undefined],
  ])('%s gives keywords', (attribute, keywords) => {
    expect(property(`${attribute} _Foam ("f", Float) = 0`).keywords).toEqual(keywords);
  });

  test('the first variant has the keywords that the defaults turn on, unless others are given', () => {
    const body = '#pragma shader_feature _FOAM_ON\n#ifdef _FOAM_ON\n#endif';
    const source = shader(pass('', body), { properties: '[Toggle] _Foam ("f", Float) = 1' });
    expect(compiled(source).passes[0].variants[0].on).toEqual(['_FOAM_ON']);
    expect(compiled(source, { keywords: [] }).passes[0].variants[0].off).toEqual(['_FOAM_ON']);
    const { shader: first, compileVariant } = compile(source, { variants: 'first' });
    expect(first.passes[0].variants).toHaveLength(1);
    expect(compileVariant(0, new Set()).off).toEqual(['_FOAM_ON']);
  });

  test('compileVariant throws the located errors of a broken combination', () => {
    const source = shader(pass('', '#pragma shader_feature BAD\n#ifdef BAD\n#error no\n#endif'));
    const { compileVariant } = compile(source, { variants: 'first', file: 'a.shader' });
    expect(() => compileVariant(0, new Set(['BAD']))).toThrow(/^a\.shader:\d+:\d+: error/);
    expect(() => compileVariant(1, new Set())).toThrow(RangeError);
  });
});

describe('render state', () => {
  const face = { comp: 'Always', pass: 'Keep', fail: 'Keep', zFail: 'Keep' };
  test.each([
    ['blend srcalpha ONE', { blend: { src: 'SrcAlpha', dst: 'One', srcAlpha: 'SrcAlpha', dstAlpha: 'One' } }],
    [
      'Blend 0 [_S] One, Zero One',
      { blend: { src: { property: '_S' }, dst: 'One', srcAlpha: 'Zero', dstAlpha: 'One' } },
    ],
    ['Blend One One Blend Off', {}],
    ['Blend 1 One One ColorMask R 1', {}],
    ['BlendOp RevSub, Max', { blendOp: { color: 'RevSub', alpha: 'Max' } }],
    ['Cull front ZWrite off ZTest greater', { cull: 'Front', zWrite: false, zTest: 'Greater' }],
    ['Cull [_C] ZWrite True ZTest Off', { cull: { property: '_C' }, zWrite: true, zTest: 'Always' }],
    ['ColorMask rga', { colorMask: 13 }],
    ['ColorMask 0 AlphaToMask On', { colorMask: 0, alphaToMask: true }],
    ['Offset -1, [_U]', { offset: { factor: -1, units: { property: '_U' } } }],
    [
      'Stencil { Ref 2 WriteMask [_M] Comp equal PassBack IncrWrap }',
      {
        stencil: {
          ref: 2,
          readMask: 255,
          writeMask: { property: '_M' },
          front: { ...face, comp: 'Equal' },
          back: { ...face, comp: 'Equal', pass: 'IncrWrap' },
        },
      },
    ],
  ])('%s', (commands, expected) => expect(state(commands)).toEqual(expected));

  test('a pass inherits what stands before it, from Category and SubShader', () => {
    const { passes, queue, tags } = compiled(`Shader "A" { Category { Tags { "Queue" = "Overlay" } ZWrite Off Cull Off
      SubShader { Cull Front ${pass('ZTest Less')} Cull Back ${pass()} Tags { "RenderType" = "Water" } } } }`);
    expect(passes.map((each) => each.state)).toEqual([
      { zWrite: false, cull: 'Front', zTest: 'Less' },
      { zWrite: false, cull: 'Back' },
    ]);
    expect([queue, tags.rendertype]).toEqual([4000, 'Water']);
  });

  test.each([
    ['Background', 1000],
    ['transparent + 1', 3001],
    ['AlphaTest-50', 2400],
    ['2999', 2999],
  ])('Queue %s', (tag, queue) => {
    expect(compiled(shader(`Tags { "Queue" = "${tag}" } ${pass()}`)).queue).toBe(queue);
  });

  test('a tag needs no quotes', () => {
    expect(compiled(shader(`Tags { Queue=Transparent } ${pass()}`)).queue).toBe(3000);
  });
});

test('grabs, names and roles come out in order', () => {
  const modes = ['ForwardAdd', 'Meta', 'Deferred', 'shadowcaster', 'DepthOnly'];
  const passes = modes.map((mode) => pass(`Tags { "LightMode" = "${mode}" }`)).join('\n');
  expect(compiled(shader(`GrabPass {} grabpass { "_Behind" } ${pass('Name "One"')} ${passes}`)).passes).toMatchObject([
    { kind: 'grab' },
    { kind: 'grab', texture: '_Behind' },
    { name: 'One', role: 'base' },
    { role: 'add' },
    { role: 'caster' },
  ]);
});

test('a Vertex pass is drawn only where there is no forward pass', () => {
  const vertex = pass('Name "V" Tags { "LightMode" = "Vertex" }');
  const names = (passes) => compiled(shader(passes)).passes.map(({ name }) => name);
  expect(names(vertex)).toEqual(['V']);
  expect(names(vertex + pass('Name "F" Tags { "LightMode" = "ForwardBase" }'))).toEqual(['F']);
});

test('an include block reaches the programs of its braces, even earlier ones', () => {
  const source = shader(pass('', '', { color: 'TINT' }), { after: 'CGINCLUDE\n#define TINT 0.25\n// ENDCG\nENDCG' });
  expect(compiled(source).passes[0].variants[0].program.fragment).toContain('0.25');
});

describe('diagnostics', () => {
  test('several errors come in one run, each at its own place', () => {
    const properties = '_A ("a", Flaot) = 1\n_B ("b", Float) 1\n_C ("c", Float) = 1';
    const source = shader(pass('Cul Off\nBlend One Won\nStencil { Reff 1 }'), { properties });
    expect(problems(source)).toEqual([
      'unknown-word: Flaot',
      'syntax: 1',
      'unknown-word: Cul',
      'unknown-word: Won',
      'unknown-word: Reff',
    ]);
    expect(compile(source).diagnostics[0]).toMatchObject({ line: 3, column: 10 });
    expect(compile(source).diagnostics[2].message).toContain('did you mean `Cull`?');
  });

  test.each([
    ['float4 x;', 'not-a-shader: float4'],
    ['Shader "A" { SubShader {', 'unterminated: {'],
    ['Shader "A" { SubShader { Pass { CGPROGRAM } } }', 'unterminated: CGPROGRAM'],
    ['Shader "A" { /* }', 'unterminated: /*'],
    ['Shader "A" { Fallback "Diffuse" }', 'no-subshader: "A"'],
    [shader(''), 'no-pass: SubShader'],
    [shader(pass('Tags { "LightMode" = "Deferred" }')), 'no-pass: SubShader'],
    [shader(pass('BlendOp Multiply')), 'unsupported: Multiply'],
    [shader('Pass { GLSLPROGRAM\nENDGLSL }'), 'unsupported: GLSLPROGRAM'],
    [shader('Pass { Program "vp" { SubProgram "opengl" { "a\nb" } } }'), 'unsupported: Program'],
    [shader(program()), 'program-outside-pass: CGPROGRAM'],
    [shader(pass(program())), 'second-program: CGPROGRAM'],
    [shader(pass(), { after: program() }), 'misplaced-program: CGPROGRAM'],
    [shader('Pass { CGPROGRAM\n#pragma surface surf Lambert\nENDCG }'), 'surface-in-pass: surface surf Lambert'],
  ])('error %#', (source, expected) => {
    expect(compile(source).ok).toBe(false);
    expect(problems(source)).toEqual([expected]);
  });

  test.each([
    [shader(`Tags { "Queue" = "Transparnet" } ${pass()}`), 'unknown-queue: "Transparnet"'],
    [shader(pass() + pass('Tags { "LightMode" = "Mine" }')), 'unknown-light-mode: CGPROGRAM'],
    [shader(pass('ZClip False')), 'ignored-command: ZClip'],
    [`${shader()} }`, 'trailing-text: }'],
  ])('warning %#', (source, expected) => {
    expect(compile(source).ok).toBe(true);
    expect(problems(source)).toEqual([expected]);
  });
});
