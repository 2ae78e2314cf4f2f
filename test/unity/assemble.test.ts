import { describe, expect, test } from 'vitest';
import { compile } from '../../src/compiler/index.ts';
import { compiled, pass, problems, project, shader } from './sources.ts';

const CASTER = pass('Name "Cast" Tags { "LightMode" = "ShadowCaster" }');

describe('includes', () => {
  const including = (name) => shader(pass('', `#include "${name}"`, { color: 'FOUND' }));
  test.each([
    ['near.cginc', 'Assets/Water/near.cginc'],
    ['./sub/../near.cginc', 'Assets/Water/near.cginc'],
    ['..\\Lib\\far.hlsl', 'Assets/Lib/far.hlsl'],
    ['Assets/Lib/far.hlsl', 'Assets/Lib/far.hlsl'],
    ['Packages/com.me.sea/far.hlsl', 'Packages/com.me.sea/far.hlsl'],
    ['Packages/com.me.sea/Lib/far.hlsl', 'Assets/Lib/far.hlsl'],
    ['水 面/浪.cginc', 'Assets/Water/水 面/浪.cginc'],
    ['Lighting.cginc', 'Assets/Water/Lighting.cginc'],
  ])('"%s" finds %s', (name, path) => {
    for (const root of ['', '/home/my game/', 'C:/game/', '../']) {
      const result = compile(
        including(name),
        project({ [root + path]: '#define FOUND 1' }, `${root}Assets/Water/a.shader`),
      );
      expect([result.ok, result.dependencies]).toEqual([true, [root + path]]);
    }
  });

  test('an included file includes from its own folder', () => {
    const files = { 'Assets/Lib/a.cginc': '#include "b.cginc"', 'Assets/Lib/b.cginc': '#define FOUND 1' };
    expect(compile(including('../Lib/a.cginc'), project(files)).dependencies).toEqual(Object.keys(files));
  });

  test("a project's copy of a Unity package is passed over for ours", () => {
    const path = 'Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl';
    const source = shader(pass('', `#include "${path}"`, { language: 'HLSL', color: 'PI' }));
    expect(compile(source, project({ [path]: '#error theirs' }))).toMatchObject({ ok: true, dependencies: [] });
  });

  test("a package's file does not stand in for a missing one of the user's", () => {
    expect(compile(shader(pass('', '#include "Common.hlsl"'))).diagnostics[0].message).toContain('Common.hlsl');
  });

  test('only CGPROGRAM has the implicit includes', () => {
    expect(compile(shader(pass('', '', { color: '_Time' }))).ok).toBe(true);
    expect(compile(shader(pass('', '', { color: '_Time', language: 'HLSL' }))).ok).toBe(false);
  });
});

describe('choice of SubShader', () => {
  const plain = `SubShader { ${pass('Name "Second"')} }`;
  test.each([
    ['a geometry stage', pass('', '#pragma geometry geom')],
    ['the high-definition pipeline', `Tags { "RenderPipeline" = "HDRenderPipeline" } ${pass()}`],
    ['a buffer', pass('', 'StructuredBuffer<float4> _B;', { color: '_B[0]' })],
    ['deferred rendering', pass('Tags { "LightMode" = "Deferred" }')],
    ['GLSL', 'Pass { GLSLPROGRAM\nENDGLSL }'],
  ])('one that needs %s is passed over with a warning, and alone is an error', (_, first) => {
    const { shader: chosen, diagnostics } = compile(shader(first, { after: plain }));
    expect(chosen.passes[0].name).toBe('Second');
    expect(diagnostics).toMatchObject([{ severity: 'warning', code: 'skipped-subshader' }]);
    expect(compile(shader(first, { after: 'Fallback "Diffuse"' })).ok).toBe(false);
  });

  test.each([
    ['only_renderers d3d11', 'Second'],
    ['exclude_renderers gles gles3', 'Second'],
    ['only_renderers d3d11 gles3', 'First'],
    ['exclude_renderers gles', 'First'],
  ])('`#pragma %s` counts only where there is a choice', (pragma, name) => {
    const first = pass('Name "First"', `#pragma ${pragma}`);
    expect(compiled(shader(first, { after: plain })).passes[0].name).toBe(name);
    expect(compiled(shader(first)).passes[0].name).toBe('First');
  });

  test('one with a mistake fails the file', () => {
    expect(compile(shader(pass('', '', { color: 'nothing' }), { after: plain })).ok).toBe(false);
  });

  test('a failing pass fails the file, though the others compile', () => {
    const result = compile(shader(pass() + pass('', '', { color: 'nothing' })));
    expect([result.ok, result.shader]).toEqual([false, undefined]);
  });
});

describe('UsePass', () => {
  const files = {
    'lib.shader': shader(pass('Name "Outline" Cull Front') + pass('Name "Other"'), { name: 'My/Lib' }),
    'relay.shader': shader('UsePass "My/Lib/OUTLINE"', { name: 'My/Relay' }),
    'loop.shader': shader('UsePass "My/Loop/X"', { name: 'My/Loop' }),
  };
  const using = (name) => shader(`UsePass "${name}"`);

  test.each(['My/Lib/OUTLINE', 'My/Relay/outline'])('%s brings the pass with its state', (name) => {
    expect(compiled(using(name), project(files)).passes).toMatchObject([{ name: 'Outline', state: { cull: 'Front' } }]);
  });

  test.each([
    ['Legacy Shaders/VertexLit/SHADOWCASTER', ['caster']],
    ['Transparent/Cutout/VertexLit/CASTER', ['caster']],
    ['Diffuse/FORWARD', ['base', 'add']],
    ['Standard/FORWARD_DELTA', ['add']],
    ['Universal Render Pipeline/Simple Lit/ShadowCaster', ['caster']],
  ])('%s is built in', (name, roles) => {
    expect(compiled(using(name)).passes.map(({ role }) => role)).toEqual(roles);
  });

  test('a pass that is never drawn need not exist', () => {
    expect(compiled(shader(`${pass()} UsePass "Standard/META" UsePass "Hidden/Terrain/PICKING"`)).passes).toHaveLength(
      1,
    );
  });

  test.each([
    ['My/Missing/X', 'unknown-shader: "My/Missing/X"'],
    ['My/Lib/X', 'unknown-pass: "My/Lib/X"'],
    ['My/Loop/X', 'unknown-pass: "My/Loop/X"'],
  ])('%s is refused', (name, expected) => expect(problems(using(name), project(files))).toEqual([expected]));
});

describe('Fallback', () => {
  const fallingBack = (name, passes = pass()) => shader(passes, { after: `Fallback "${name}"` });
  test.each([
    ['Diffuse', 'opaque'],
    ['Mobile/VertexLit', 'opaque'],
    ['Legacy Shaders/Transparent/Cutout/Diffuse', 'cutout'],
    ['Transparent/VertexLit', undefined],
    ['Hidden/InternalErrorShader', undefined],
  ])('"%s" lends the caster %s', (name, caster) => {
    expect(compile(fallingBack(name))).toMatchObject({ diagnostics: [] });
    expect(compiled(fallingBack(name)).fallbackCaster).toBe(caster);
  });

  test('a caster of its own comes first', () => {
    expect(compiled(fallingBack('Diffuse', pass() + CASTER)).fallbackCaster).toBeUndefined();
  });

  test("a project's shaders lend theirs along the chain, which may loop", () => {
    const files = {
      a: shader(pass(), { name: 'A', after: 'Fallback "B"' }),
      b: shader(pass() + CASTER, { name: 'B' }),
      c: shader(pass(), { name: 'C', after: 'Fallback "C"' }),
    };
    expect(compiled(fallingBack('A'), project(files)).passes.map(({ role }) => role)).toEqual(['base', 'caster']);
    expect(compiled(fallingBack('C'), project(files)).passes).toHaveLength(1);
    expect(problems(fallingBack('D'), project(files))).toEqual(['useless-fallback: "D"']);
  });

  test('one that is broken does not fail the shader', () => {
    const files = { a: shader(CASTER.replace('return 1', 'return nothing'), { name: 'A' }), b: 'Shader "B" {' };
    for (const name of ['A', 'B']) {
      const { shader: kept, diagnostics } = compile(fallingBack(name), project(files));
      expect([kept.passes.length, diagnostics.map(({ code }) => code)]).toEqual([1, ['useless-fallback']]);
    }
  });
});

describe('fog and shadow macros', () => {
  const misusing = (pragmas) =>
    shader(`Pass { CGPROGRAM
      #pragma vertex vert_img
      #pragma fragment frag
      ${pragmas}
      #include "UnityCG.cginc"
      #include "AutoLight.cginc"
      float4 frag(v2f_img i) : SV_Target {
        UNITY_LIGHT_ATTENUATION(lit, i, i.uv.xyy)
        float4 color = lit;
        UNITY_APPLY_FOG(i.fogCoord, color);
        return color;
      }
      ENDCG }`);

  test('are empty unless a pragma asks for them', () => {
    const { shader: plain, diagnostics } = compile(misusing(''));
    expect([diagnostics, plain.passes[0].variants[0].program.samplers]).toEqual([[], []]);
  });

  test('one that is misused is left out with a warning, and the others are kept', () => {
    const { shader: kept, diagnostics } = compile(misusing('#pragma multi_compile_fog\n#pragma multi_compile_fwdbase'));
    expect(diagnostics).toMatchObject([{ code: 'feature-dropped', message: expect.stringContaining('without fog,') }]);
    expect(kept.passes[0].variants[0].program.samplers).toContainEqual(expect.objectContaining({ shadow: true }));
  });

  test('USING_DIRECTIONAL_LIGHT costs variants only where it is named', () => {
    const variants = (body) =>
      compiled(shader(pass('', `#pragma multi_compile_fwdadd\n#include "Lighting.cginc"\n${body}`))).passes[0].variants;
    expect(variants('')).toHaveLength(1);
    expect(variants('#ifdef USING_DIRECTIONAL_LIGHT\n#endif').map(({ on }) => on)).toEqual([['DIRECTIONAL'], []]);
  });
});

describe("inputs that only Unity's engine fills", () => {
  const reading = (declaration, color) => problems(shader(pass('', declaration, { color })));

  test.each(['_ShadowMapTexture', '_CameraNormalsTexture', '_CameraGBufferTexture2', '_CameraMotionVectorsTexture'])(
    '%s gets a warning at its declaration, if it is read',
    (name) => {
      expect(reading(`sampler2D ${name};`, `tex2D(${name}, 0)`)).toEqual([`unfed-input: ${name}`]);
      expect(reading(`sampler2D ${name};`, '1')).toEqual([]);
    },
  );

  test('one that the library declares gets it where it is used', () => {
    expect(reading('', 'UNITY_SAMPLE_TEX2D(unity_Lightmap, 0)')).toEqual([expect.stringMatching(/^unfed-input: \w/)]);
  });

  test('those that a host feeds get none', () => {
    expect(reading('sampler2D _CameraDepthTexture;', 'tex2D(_CameraDepthTexture, 0)')).toEqual([]);
  });
});

test.each([
  ['sampler_linear_clampU_repeatV', true],
  ['my_point_MirrorOnce_sampler', true],
  ['sampler_linear_clampU_clampV', false],
  ['sampler_LinearRepeat', false],
])('the wrapping of %s is beyond a host: %s', (name, warns) => {
  expect(problems(shader(pass('', `SamplerState ${name};`)))).toEqual(warns ? [`sampler-state: ${name}`] : []);
});

describe('an unknown name is told its cure', () => {
  const PROPERTIES =
    '_Tint ("", Color) = (1,1,1,1) _Sky ("", Cube) = "" {} _Map ("", 2D) = "" {} _Gain ("", Float) = 1';
  const URP = 'Packages/com.unity.render-pipelines.universal/ShaderLibrary';
  const failures = (code, color) =>
    compile(`Shader "A" { Properties { ${PROPERTIES} } SubShader { Pass { HLSLPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      ${code}
      float4 vert(float4 p : POSITION) : SV_POSITION { return p; }
      float4 frag() : SV_Target { return ${color}; }
      ENDHLSL } } }`).diagnostics.map(({ message }) => message);

  test.each([
    ['', '_Tint', 'float4 _Tint;'],
    ['', '_Gain', 'float _Gain;'],
    ['', 'texCUBE(_Sky, 1)', 'samplerCUBE _Sky;'],
    ['#include "UnityCG.cginc"', 'TRANSFORM_TEX(float2(0, 0), _Map).xyxy', 'float4 _Map_ST;'],
    ['', 'Linear01Depth(0.5)', '#include "UnityCG.cginc"'],
    ['#include "UnityCG.cginc"', '_LightColor0', '#include "Lighting.cginc"'],
    [`#include "${URP}/Core.hlsl"`, 'SampleSceneDepth(0)', `#include "${URP}/DeclareDepthTexture.hlsl"`],
  ])('%s %s needs %s', (code, color, cure) => {
    expect(failures(code, color)).toEqual([expect.stringContaining(`\`${cure}\``)]);
    expect(failures(`${code}\n${cure}`, color)).toEqual([]);
  });

  test('a name that is neither gets none', () => {
    expect(failures('', '_Gain_ST')).toEqual(['unknown identifier `_Gain_ST`']);
  });
});
