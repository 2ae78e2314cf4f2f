import { expect, test } from 'vitest';
import { compile } from '../../src/compiler/index.ts';
import { compiled, problems, shader } from './sources.ts';

const SURF = 'void surf(Input IN, inout SurfaceOutput o) { o.Albedo = 1; }';
const surface = (options, code = SURF, before = '') =>
  shader(`${before} CGPROGRAM\n#pragma surface ${options}\nstruct Input { float2 uv_MainTex; };\n${code}\nENDCG`);

test.each([
  ['', ['base', 'add']],
  ['noforwardadd', ['base']],
  ['addshadow exclude_path:deferred nolightmap', ['base', 'add', 'caster']],
])('the passes of "%s"', (options, roles) => {
  const source = surface(`surf Lambert ${options}`);
  expect(problems(source)).toEqual([]);
  expect(compiled(source).passes.map(({ role, variants }) => [role, variants.length])).toEqual(
    roles.map((role) => [role, 1]),
  );
});

test("the passes inherit the SubShader's state", () => {
  expect(compiled(surface('surf Lambert', SURF, 'Cull Off')).passes.map(({ state }) => state)).toEqual([
    { cull: 'Off' },
    { cull: 'Off', zWrite: false, blend: { src: 'One', dst: 'One', srcAlpha: 'One', dstAlpha: 'One' } },
  ]);
});

test.each([
  ['surf', 'a function and a lighting model'],
  ['srf Lambert', 'did you mean `surf`?'],
  ['surf Lambret', 'did you mean `LightingLambert`?'],
  ['surf Standard', '`LightingStandard` must take the `SurfaceOutput`'],
  ['surf Lambert vertex:move', 'the vertex function `move` is not defined'],
  ['surf Lambert finalcolor:surf', '`surf` must take (Input, SurfaceOutput, inout fixed4)'],
  ['surf Lambert tessellate:edges', 'tessellation stage'],
  ['surf Lambert adshadow', 'did you mean `addshadow`?'],
])('`#pragma surface %s` is explained at the pragma', (options, message) => {
  expect(compile(surface(options)).diagnostics).toMatchObject([{ line: 7, message: expect.stringContaining(message) }]);
});

test('a mistake in the surface function is reported once, at its place', () => {
  expect(problems(surface('surf Lambert addshadow', SURF.replace('Albedo', 'Albdo')))).toEqual([
    expect.stringMatching(/: Albdo$/),
  ]);
});
