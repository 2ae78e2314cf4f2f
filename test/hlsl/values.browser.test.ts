// Where HLSL and GLSL differ. The expected values are worked out by hand from the HLSL reference.
import { describe, expect, test } from 'vitest';
import { GOLDENS, programsOf } from '../golden/goldens.ts';
import { link, run } from './gpu.ts';
import { fragment, programOf } from './support.ts';

// Uniforms, so that the GPU does the work and no compiler folds it away.
const INPUTS = 'float4 f; int4 n; float4x4 M; float3x4 W;';
const VALUES = {
  f: [1, 2, -3, 0.5],
  n: [7, -7, 2, -2],
  // Column by column. The rows are 1 2 3 4, 5 6 7 8 and so on.
  M: [1, 5, 9, 13, 2, 6, 10, 14, 3, 7, 11, 15, 4, 8, 12, 16],
  W: [1, 5, 9, 2, 6, 10, 3, 7, 11, 4, 8, 12],
  's.a': 3,
  's.b': [4, 5],
  list: [1, 2, 3, 4],
  input: 6,
  flag: 1,
};

const body = (text, before = '') => `${before}\n${fragment(text)}`;
const value = (expression, before = '') => body(`return ${expression};`, before);

const CASES = {
  'places that are worked out once': {
    'an index that the write changes': [
      body(`int a[2] = {0, 0}, b[2] = {0, 0}, c[2] = {0, 0};
        int x = ++a[a[0]], y = b[b[0]] = 1, z = c[c[0]] += 1;
        return float4(x, y, z, a[1] + b[1] + c[1]);`),
      [1, 1, 1, 0],
    ],
    'an index that the call changes': [
      body(
        'int i = 0; float a[2] = {0, 0}; advance(i, a[i]); return float4(a[0], a[1], i, 0);',
        'void advance(inout int i, out int x) { i++; x = 5; }',
      ),
      [5, 0, 1, 0],
    ],
    'a constant inside a vector of another type': [value('float4(!bool3((bool)f.x, int2(0, 0)), 2)'), [0, 1, 1, 2]],
    'a texture and its sampler in a struct': [
      body(
        'Map map; map.image = image; map.state = sampler_image; map.gain = 2; return read(map);',
        `Texture2D image; SamplerState sampler_image; struct Map { Texture2D image; SamplerState state; float gain; };
        float4 read(Map map) { return map.gain * map.image.Sample(map.state, 0.25); }`,
      ),
      [20, 22, 24, 26],
    ],
  },
  conversions: {
    'a scalar spreads': [value('f.y'), [2, 2, 2, 2]],
    'a vector is cut down': [body('float2 a = f; float3 b = f.xyz + f; return float4(a, b.yz);'), [1, 2, 4, -6]],
    'bool, int and float mix': [
      body('int a = f.z * 0.9; bool b = f.w; return float4(a, b, b + b, (f.x > 0) * 3);'),
      [-2, 1, 2, 3],
    ],
    'a negative float is a uint of zero': [
      body('uint u = f.z; uint w = n.y; return float4(u, w >> 28, 0, 0);'),
      [0, 15, 0, 0],
    ],
    'through out arguments': [
      body(
        'int a; float2 b; half c = 1; get(a, b, c); return float4(a, b, c);',
        'void get(out float x, out int3 y, inout int z) { x = 2.7; y = int3(4, 5, 6); z += 2; }',
      ),
      [2, 4, 5, 3],
    ],
    'a float indexes': [body('float a[3] = { 5, 6, 7 }; return a[f.y + 0.9];'), [7, 7, 7, 7]],
    'a cast fills a struct': [
      body('S s = (S)f.y; return float4(s.a, s.b[1], s.c);', 'struct S { float2 a; int b[2]; bool c; };'),
      [2, 2, 2, 1],
    ],
    'a cast flattens': [
      body(
        'S s = (S)f; float a[4] = (float[4])s; return float4(a[3], s.b.y, s.a, a[1]);',
        'struct S { float a; float3 b; };',
      ),
      [0.5, -3, 1, 2],
    ],
    'a vector and a matrix swap': [body('float2x2 m = f; return float4(m[1], ((float4)m).xy);'), [-3, 0.5, 1, 2]],
  },
  arithmetic: {
    'fmod and % keep the sign of the dividend': [
      value('float4(fmod(f.z, f.y), f.z % 2, fmod(-f.z, -f.y), fmod(f.w, 1))'),
      [-1, -1, 1, 0.5],
    ],
    'integer % likewise': [value('n.xyxy % n.zzww'), [1, -1, 1, -1]],
    'integer / truncates': [value('n.xyxy / n.zzww'), [3, -3, -3, 3]],
    'literals divide as integers': [value('float4(1 / 2, 1 / 2.0, 7 / 2 * 2, 010 + 0x10)'), [0, 0.5, 6, 24]],
    'atan2 takes y first': [
      value('atan2(float4(f.x, 0, -f.x, f.x - 1), float4(0, f.x, 0, -f.x))'),
      [Math.PI / 2, 0, -Math.PI / 2, Math.PI],
    ],
    'tanh levels off': [value('tanh(f * 200)'), [1, 1, -1, 1]],
    'a constant bound wins over NaN': [
      value('float4(max(0, sqrt(f.z)), max(sqrt(f.z), 2), min(1, sqrt(f.z)), saturate(sqrt(f.z)))'),
      [0, 2, 1, 0],
    ],
    'a whole power of a negative base': [
      value('float4(pow(f.z, 2), pow(f.z, 3), pow(f.z, 4), pow(f.z, -1))'),
      [9, -27, 81, -1 / 3],
    ],
    'smoothstep with falling edges': [value('smoothstep(f.x, 0, float4(0.25, 0.5, 2, -1))'), [0.84375, 0.5, 0, 1]],
    'round goes to even': [value('round(f.w + float4(0, 1, 2, -2))'), [0, 2, 2, -2]],
    'shifts use five bits': [value('float4(1 << (n.z + 32), n.y >> 1, n.x & 5 | 8, ~n.x ^ 1)'), [4, -4, 13, -7]],
    'a long sum': [value(Array(2000).fill('f.x').join(' + ')), [2000, 2000, 2000, 2000]],
  },
  intrinsics: {
    'that have other names': [
      value('float4(frac(f.z + 0.25), lerp(2, 4, f.w), rsqrt(f.y * 2), saturate(f.z))'),
      [0.25, 3, 0.5, 0],
    ],
    'that GLSL lacks': [value('float4(log10(f.x * 1000), ldexp(3, f.y), rcp(f.w), mad(f.y, 3, 1))'), [3, 12, 2, 7]],
    'with outputs': [
      body(
        'float s, c, whole; sincos(f.x, s, c); float part = modf(f.z - 0.25, whole); return float4(s, c, whole, part);',
      ),
      [Math.sin(1), Math.cos(1), -3, -0.25],
    ],
    frexp: [body('float e; float m = frexp(f.y * 6, e); return float4(m, e, 0, 0);'), [0.75, 4, 0, 0]],
    lit: [value('lit(f.w, f.w, f.y)'), [1, 0.5, 0.25, 1]],
    'on bits': [
      value('float4(countbits(n.x), firstbithigh(n.x), firstbitlow(n.z * 4), reversebits(n.x) >> 28)'),
      [3, 2, 3, 14],
    ],
    'that reinterpret': [
      value('float4(asuint(f.x) >> 23, asfloat(asint(f.y)), f32tof16(f.x), f16tof32(0x4000 + n.x - 7))'),
      [127, 2, 0x3c00, 2],
    ],
    'on integers': [value('float4(dot(n.xy, n.zw), abs(n.y), max(n.y, 0.5), sign(f.z) / 2)'), [28, 7, 0.5, 0]],
    'any and all': [value('float4(any(f - f), all(f), any(f.x), all(M - 1))'), [0, 1, 1, 0]],
    derivatives: [
      'float4 frag(float4 p : SV_Position) : SV_Target { return float4(ddx(p.x * 3), ddy(p.y * 2), fwidth(p.x - p.y), ddx_fine(p.y)); }',
      [3, 2, 2, 0],
    ],
    'clip keeps zero': [body('clip(f.xy - 1); return 5;'), [5, 5, 5, 5]],
    'clip discards on any lane': [body('clip(f); return 5;'), [-1, -1, -1, -1]],
  },
  matrices: {
    'an index is a row': [value('M[1]'), [5, 6, 7, 8]],
    'constructors go by row': [body('float2x3 m = float2x3(f, 8, 9); return float4(m[0].z, m[1]);'), [-3, 0.5, 8, 9]],
    'initialiser lists go by row': [
      body('float2x2 m = { f.x, { 2, 3 }, 4 }; return float4(m[0], mul(m, f.xy));'),
      [1, 2, 5, 11],
    ],
    '* is componentwise': [value('(M * M)[1] + (2 / M)[0].y'), [26, 37, 50, 65]],
    'mul(matrix, vector)': [value('mul(M, f)'), [-2, 0, 2, 4]],
    'mul(vector, matrix)': [value('mul(f, M)'), [-9.5, -9, -8.5, -8]],
    'mul(matrix, matrix)': [
      body('float4x4 a = M; a[0] = f; return mul(a, M)[0] + mul(mul(M, M), float4(1, 0, 0, 0)).y;'),
      [192.5, 193, 193.5, 194],
    ],
    'mul of a wide matrix': [value('float4(mul(W, f), mul(f.xyz, W).w)'), [-2, 0, 2, -16]],
    'mul cuts down to a short vector': [value('mul(M, f.xyz)'), [-4, -4, -4, -4]],
    'mul of a column and a row': [value('mul(float2x1(f.xy), float1x2(3, 4))'), [3, 4, 6, 8]],
    'mul of vectors and scalars': [value('float4(mul(f, f), mul(2, f.xyz))'), [14.25, 2, 4, -6]],
    'members from zero and from one': [value('float4(M._m01, M._12, M._m30_m03)'), [2, 2, 13, 4]],
    'members are assigned': [body('float2x2 m = 0; m._m01_m10 = f.xy; m._22 += 5; return m;'), [0, 1, 2, 5]],
    'a cast keeps the top left': [value('float4(((float3x3)M)[2], mul((float2x2)M, f.xy).y)'), [9, 10, 11, 17]],
    'of integers': [body('int2x2 m = n; m = m / 2 + transpose(m); return m;'), [10, -1, -6, -3]],
    'in intrinsics': [value('float4(determinant((float2x2)M), saturate(M - 1.5)[0].xyz)'), [-4, 0, 0.5, 1]],
  },
  logic: {
    '?: on vectors': [value('f > 0.75 ? n : -1'), [7, -7, -1, -1]],
    '?: on float vectors': [value('f < 0 ? 9 : f'), [1, 2, 9, 0.5]],
    '&&, || and ! on vectors': [value('(f > 0 && n > 0) + 2 * (f < 0 || n < -3) + 4 * !(n - 2)'), [1, 2, 6, 0]],
    'comparisons on vectors': [value('(f == f.xxzz) + 2 * (f != 2)'), [3, 0, 3, 2]],
    'both sides always run': [
      body('int a = 0, b = 0; bool c = f.x > 0 || ++a; c = c ? 1 : b++; return float4(a, b, c, 0);'),
      [1, 1, 1, 0],
    ],
    'operands run from left to right': [body('float a = f.x; return float4(a, a += 1, a++, a);'), [1, 2, 2, 3]],
    '?: on structs': [
      body('S a = { 1, 2 }, b = { 3, 4 }; return (f.x < 0 ? a : b).v.xyxy;', 'struct S { float2 v; };'),
      [3, 4, 3, 4],
    ],
  },
  'the language': {
    'scalars swizzle': [value('f.y.xxxx + 1.0.xxxx + (2).x'), [5, 5, 5, 5]],
    'arguments have defaults': [
      value(
        'float4(g(1), g(1, 5), g(1, 5, 0), 0)',
        'static const float K = 10; float g(float a, float b = 2, float c = K) { return a + b + c; }',
      ),
      [13, 16, 6, 0],
    ],
    overloads: [
      value(
        'float4(g(f.x), g(n.x), g(f.xy), g((half)1))',
        'float g(float a) { return 1; } float g(int a) { return 2; } float g(float2 a) { return 3; } float g(half a) { return 4; }',
      ),
      [1, 2, 3, 4],
    ],
    'a written uniform is seen by later calls': [
      body('f.x += 10; M[0][1] = 0; return float4(peek(), f.y, M[0].xy);', 'float peek() { return f.x; }'),
      [11, 2, 1, 0],
    ],
    statics: [
      body(
        'next(); return float4(next(), twice, table[n.z], 0);',
        'static float twice = f.y * 2; static const float table[] = { 1, 2, 3 }; float next() { static float k = 5; return ++k; }',
      ),
      [7, 4, 3, 0],
    ],
    'uniform structs, arrays and flags': [
      value(
        'float4(s.a, s.b.y, list[n.z - 1].x, flag)',
        'struct S { float a; float2 b; }; S s; float2 list[2]; bool flag;',
      ),
      [3, 5, 3, 1],
    ],
    'arrays of arrays': [
      body(
        'float a[2][3] = { 1, 2, 3, 4, 5, 6 }; a[0][n.z] = 9; return float4(sum(a[0]), sum(a[1]), a[1][0], 0);',
        'float sum(float r[3]) { return r[0] + r[1] + r[2]; }',
      ),
      [12, 15, 4, 0],
    ],
    'names that GLSL reserves': [
      body(
        'float mix = 1, gl_x = 2, a__b = 3, a_b = 4, vec2 = 5; output o = { 7 }; return float4(lerp(mix, gl_x, 0.5), a__b - a_b, input + vec2, inverse(o.filter));',
        'float input; struct output { float filter; }; float inverse(float main) { return -main; }',
      ),
      [1.5, -1, 11, -7],
    ],
    'a name is hidden only after its declaration': [
      body(
        'float a = f.x; { float a = a + 1; f.y = a; } float g = g(); return float4(a, f.y, g, 0);',
        'float g() { return 3; }',
      ),
      [1, 2, 3, 0],
    ],
    'a loop variable outlives its loop': [
      body('for (int i = 0; i < n.x; i++); int k = i; for (int i = 0; i < 2; i++); return float4(k, i, 0, 0);'),
      [7, 2, 0, 0],
    ],
    'continue reaches a condition with effects': [
      body(
        'int i = 0, s = 0, j = 0; while (i++ < n.x) { if (i & 1) continue; s += i; } do { continue; } while (++j < 3); return float4(i, s, j, 0);',
      ),
      [8, 12, 3, 0],
    ],
    '[unroll(n)] stops a loop': [body('int i; [unroll(3)] for (i = 0; i < n.x; i++); return i;'), [3, 3, 3, 3]],
    switch: [body('switch (n.z) { case 1: return 1; case 1 + 1: case 3: return 2; default: return 3; }'), [2, 2, 2, 2]],
    'methods, typedefs and cbuffers': [
      body(
        'Counter c = { 1 }; c.add(input); return c.twice();',
        'cbuffer B { float input; }; typedef float Real; struct Counter { Real v; void add(Real x) { v += x; } Real twice() { return v * 2; } };',
      ),
      [14, 14, 14, 14],
    ],
  },
  stages: {
    'link by semantic, in any mix of parameters': [
      `float4 corner(uint id); struct V { float2 b : TEXCOORD1; int c : CUSTOM; };
       V vert(uint id : SV_VertexID, out float4 p : POSITION, out float a : TEXCOORD) { p = corner(id); a = 1; V v = { 2, 3, 4 }; return v; }
       struct In { int z : custom0; float y : TEXCOORD0; };
       void frag(In i, float2 x : TEXCOORD1, out half4 c : COLOR) { c = half4(i.y, x, i.z); }`,
      [1, 2, 3, 4],
    ],
    'pass matrices and arrays': [
      `float4 corner(uint id); struct V { float4 p : SV_POSITION; float3x3 m : TEXCOORD0; float a[2] : TEXCOORD3; };
       V vert(uint id : SV_VertexID) { V v = { corner(id), (float3x3)M, 20, 21 }; return v; }
       float4 frag(V v, float last : TEXCOORD4) : SV_Target { return float4(v.m[1], last); }`,
      [5, 6, 7, 21],
    ],
    'VPOS is the pixel, with the clip w': [
      `float4 corner(uint id); float4 vert(uint id : SV_VertexID) : SV_POSITION { return corner(id) * 4; }
       float4 frag(float4 p : VPOS, fixed facing : VFACE) : SV_Target { return float4(p.xyw, facing); }`,
      [1.5, 2.5, 4, 1],
    ],
    'noperspective is linear on the screen': [
      `float4 corner(uint id); struct V { float4 p : SV_POSITION; noperspective float2 xy : TEXCOORD0; };
       V vert(uint id : SV_VertexID) { V v = { corner(id) * (id + 1), corner(id).xy }; return v; }
       float4 frag(V v) : SV_Target { return v.xy.xyxy; }`,
      [-0.25, 0.25, -0.25, 0.25],
    ],
  },
  textures: {
    'tex2D and its forms': [
      value(
        'float4(tex2D(t, 0.25).r, tex2Dlod(t, float4(0.75, 0.25, 0, 0)).r, tex2Dproj(t, float4(0.5, 1.5, 0, 2)).r, tex2Dbias(t, f.wwww).r)',
        'sampler2D t;',
      ),
      [10, 20, 30, 25],
    ],
    objects: [
      body(
        'uint w, h; t.GetDimensions(w, h); return float4(t.Sample(samplert, 0.75).g, t.Load(int3(1, 0, 0)).r, t[uint2(0, 1)].b, w);',
        'Texture2D t; SamplerState samplert;',
      ),
      [41, 20, 32, 2],
    ],
    gather: [value('t.Gather(samplert, 0.5)', 'Texture2D t; SamplerState samplert;'), [30, 40, 20, 10]],
    'as arguments, and as old Cg samplers': [
      value(
        'float4(at(a), at(b), tex2D(b, 0.75).r, 0)',
        'sampler2D a; sampler b; float at(sampler2D t) { return tex2D(t, 0.25).r; }',
      ),
      [10, 10, 40, 0],
    ],
    'through a SamplerState that has the texture’s name': [
      value('float4(tex2D(_Lone, 0.25).r, tex2D(_Lone, 0.75).r, 0, 0)', 'SamplerState _Lone;'),
      [10, 40, 0, 0],
    ],
  },
};

for (const [group, cases] of Object.entries(CASES)) {
  describe(group, () => {
    test.each(Object.entries(cases))('%s', (_, [code, expected]) => {
      expect(run(programOf(INPUTS + code), VALUES)).toEqual(expected.map((lane) => expect.closeTo(lane, 3)));
    });
  });
}

test('each stage has only its own SHADER_STAGE macro', () => {
  const code = `float scale;
    #if SHADER_STAGE_VERTEX
    static float stage = 1;
    float4 vert(uint id : SV_VertexID, out float seen : TEXCOORD0) : SV_Position {
      seen = stage * scale;
      return float4(id & 1 ? 3 : -1, id & 2 ? 3 : -1, 0, 1);
    }
    #elif defined(SHADER_STAGE_FRAGMENT)
    static float stage = 2;
    float4 frag(float seen : TEXCOORD0) : SV_Target { return float4(seen, stage * scale, 0, 0); }
    #endif`;
  expect(run(programOf(code), { scale: 3 })).toEqual([3, 6, 0, 0].map((lane) => expect.closeTo(lane, 3)));
});

test.each(GOLDENS)('the golden file %s links', (_, compile) => {
  expect(programsOf(compile().shader).map(link)).toContainEqual(expect.any(WebGLProgram));
});
