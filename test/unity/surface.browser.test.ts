import * as THREE from 'three';
import { describe, expect, test } from 'vitest';
import { dataTexture, flat, gamma, HALF_PIXEL, material, rig } from '../three/rig.ts';
import { lightFromAbove, NH, NL, shadowed, standardHighlight } from './lighting.ts';

function surface(
  options,
  body,
  { input = 'float2 uv_MainTex;', output = 'SurfaceOutput', declare = '', ...rest } = {},
) {
  return material(
    `CGPROGRAM
    #pragma surface surf ${options}
    struct Input { ${input} };
    ${declare}
    void surf(Input IN, inout ${output} o) { ${body} }
    ENDCG`,
    rest,
  );
}

function lit(drawn) {
  const view = rig();
  lightFromAbove(view);
  view.quad(drawn);
  return view;
}

describe('lighting models', () => {
  test('Lambert, with ambient light and emission', () => {
    const view = lit(surface('Lambert', 'o.Albedo = float3(1, 0.5, 0); o.Emission = float3(0, 0, 0.3);'));
    view.add(new THREE.AmbientLight(gamma(0.1)));
    view.shows([NL + 0.1, 0.5 * (NL + 0.1), 0.3, 1]);
  });

  test('BlinnPhong', () => {
    const drawn = surface('BlinnPhong', 'o.Albedo = 0.25; o.Specular = 0.125; o.Gloss = 0.5;');
    drawn.set('_SpecColor', [1, 0.5, 0, 1]);
    const highlight = 0.5 * NH ** 16;
    lit(drawn).shows([0.25 * NL + highlight, 0.25 * NL + 0.5 * highlight, 0.25 * NL]);
  });

  // Burley's diffuse term is 1 to within 1e-3 at these angles, as Schlick's is its base value.
  test('Standard, dielectric and metal', () => {
    const standard = (metallic) =>
      surface('Standard', `o.Albedo = float3(0.8, 0.4, 0); o.Smoothness = 0.4; o.Metallic = ${metallic};`, {
        output: 'SurfaceOutputStandard',
      });
    const highlight = standardHighlight(0.4);
    lit(standard(0)).shows([0.8, 0.4, 0].map((albedo) => 0.779 * albedo * NL + 0.221 * highlight));
    lit(standard(1)).shows([0.8, 0.4, 0].map((albedo) => albedo * highlight));
  });

  test('StandardSpecular', () => {
    const body = 'o.Albedo = 0.5; o.Specular = float3(0.4, 0.2, 0); o.Smoothness = 0.3;';
    const drawn = surface('StandardSpecular', body, { output: 'SurfaceOutputStandardSpecular' });
    lit(drawn).shows([0.4, 0.2, 0].map((specular) => 0.6 * 0.5 * NL + specular * standardHighlight(0.3)));
  });

  test.each([
    [
      'a direction',
      'half4 LightingOwn(SurfaceOutput s, half3 l, half atten) { return half4(l.y, -l.z, atten / 2, 1); }',
    ],
    [
      'a view',
      'half4 LightingOwn(SurfaceOutput s, half3 l, half3 v, half atten) { return half4(l.y, -l.z, -v.z / 2, 1); }',
    ],
    [
      'UnityGI',
      `half4 LightingOwn(SurfaceOutput s, half3 v, UnityGI gi) { return half4(gi.light.dir.y, -gi.light.dir.z, gi.indirect.diffuse.b, 1); }
       void LightingOwn_GI(SurfaceOutput s, UnityGIInput data, inout UnityGI gi) { gi.indirect.diffuse = data.atten / 2; }`,
    ],
  ])('a custom model that takes %s', (_, declare) => lit(surface('Own', '', { declare })).shows([0.6, 0.8, 0.5]));

  test('a custom model with an output struct of its own', () => {
    const declare = `struct Wet { fixed3 Albedo, Normal, Emission; fixed Alpha, Shine; };
      half4 LightingWet(Wet s, half3 l, half atten) { return s.Shine * dot(s.Normal, l); }`;
    lit(surface('Wet', 'o.Shine = 0.5;', { declare, output: 'Wet' })).shows([0.4, 0.4, 0.4]);
  });
});

describe('Input', () => {
  const H = HALF_PIXEL;
  test.each([
    ['float3 worldPos;', 'IN.worldPos + 0.5', [0.5 + H, 0.5 + H, 0.5]],
    ['float3 worldNormal;', '-IN.worldNormal', [0, 0, 1]],
    ['float3 viewDir;', '0.5 - 0.5 * IN.viewDir', [0.503, 0.503, 1]],
    ['float3 worldRefl;', '0.5 - 0.5 * IN.worldRefl', [0.497, 0.497, 1]],
    ['float4 screenPos;', 'float3(IN.screenPos.xy / IN.screenPos.w, 0)', [0.5 + H / 2, 0.5 + H / 2, 0]],
    ['float4 tint : COLOR;', 'IN.tint / 2', [0.5, 0.5, 0.5]],
    ['float side : VFACE;', 'IN.side / 4', [0.25, 0.25, 0.25]],
    ['bool front : SV_IsFrontFace;', 'IN.front', [1, 1, 1]],
    ['float unfilled;', 'IN.unfilled + 0.2', [0.2, 0.2, 0.2]],
  ])('%s', (input, value, expected) => lit(surface('Lambert', `o.Emission = ${value};`, { input })).shows(expected));

  test('each uv member has its own set, tiling and offset', () => {
    const drawn = surface('Lambert', 'o.Emission = float3(IN.uv_A, IN.uv2_B.x);', {
      input: 'float2 uv_A; float2 uv2_B;',
    });
    drawn.set('_A_ST', [0.5, 1, 0, 0.25]).set('_B_ST', [2, 2, 0, 0]);
    const view = rig();
    view.quad(drawn).geometry.setAttribute('uv1', new THREE.BufferAttribute(new Float32Array(8).fill(0.2), 2));
    view.shows([0.25 + H / 4, 0.75 + H / 2, 0.4]);
  });

  test('a written normal is in tangent space, and so is viewDir', () => {
    const declare = 'void tilt(out float3 n) { n = float3(0, 0.6, 0.8); }';
    const body =
      'tilt(o.Normal); o.Albedo = float3(0.5, 0, 0); o.Emission = float3(0, WorldNormalVector(IN, o.Normal).y, IN.viewDir.z);';
    lit(surface('Lambert', body, { declare, input: 'float3 viewDir; float3 worldNormal; INTERNAL_DATA' })).shows([
      0.5, 0.6, 1,
    ]);
  });

  test('WorldReflectionVector mirrors the eye ray in the written normal', () => {
    const body = 'o.Normal = float3(0, 0.6, 0.8); o.Emission = abs(WorldReflectionVector(IN, o.Normal));';
    lit(surface('Lambert', body, { input: 'float3 worldRefl; INTERNAL_DATA' })).shows([0, 0.96, 0.28], 3);
  });

  test('a keyword may add members and a normal', () => {
    const drawn = surface(
      'Lambert',
      'o.Albedo = 0.5;\n#ifdef BUMP\no.Normal = float3(0, 0.6, 0.8) + 0 * IN.worldPos;\n#endif\n',
      {
        input: 'float2 uv_MainTex;\n#ifdef BUMP\nfloat3 worldPos;\n#endif\n',
        declare: '#pragma shader_feature BUMP',
      },
    );
    const view = lit(drawn);
    view.shows([0.4]);
    drawn.enableKeyword('BUMP');
    view.shows([0.5]);
  });
});

describe('options', () => {
  test('vertex: moves the mesh and passes data on, from a struct of its own', () => {
    const declare = `struct Mesh { float4 vertex : POSITION; float3 normal : NORMAL; };
      void move(inout Mesh v, out Input o) { o.mine = float2(0.25, 0.75); v.vertex.x += 1; }`;
    const view = lit(surface('Lambert vertex:move', 'o.Emission.rg = IN.mine;', { declare, input: 'float2 mine;' }));
    view.shows([0.25, 0.75, 0]);
    view.sees([0, 0, 0], -0.5);
  });

  test('fog applies, unless nofog or finalcolor: is given', () => {
    const declare = 'void color(Input IN, SurfaceOutput o, inout fixed4 c) { c /= 2; }';
    for (const [options, expected] of [
      ['', [0.5, 0, 0.5]],
      ['nofog', [1, 0, 0]],
      ['finalcolor:color', [0.5, 0, 0]],
    ]) {
      const view = lit(surface(`Lambert ${options}`, 'o.Emission.r = 1;', { declare }));
      view.scene.fog = new THREE.Fog(gamma(0, 0, 1), 0, 10);
      view.shows(expected);
    }
  });

  test.each([
    ['', [NL, 0, 0]],
    ['alpha', [NL / 4, 0, 0.75]],
    ['alpha:fade', [NL / 4, 0, 0.75]],
    ['alpha:premul', [NL, 0, 0.75]],
    ['decal:add', [NL, 0, 1]],
    ['decal:blend', [NL / 4, 0, 0.75]],
  ])('Lambert %s over blue', (options, expected) => {
    const view = lit(
      surface(`Lambert ${options}`, 'o.Albedo.r = 1; o.Alpha = 0.25;', { tags: '"Queue" = "Transparent"' }),
    );
    view.quad(flat(0, 0, 1), 0, 0, -1);
    view.shows(expected);
  });

  test('Standard with alpha keeps its reflections', () => {
    const body = 'o.Albedo.r = 1; o.Alpha = 0.25;';
    const view = lit(
      surface('Standard alpha', body, { output: 'SurfaceOutputStandard', tags: '"Queue" = "Transparent"' }),
    );
    view.quad(flat(0, 0, 1), 0, 0, -1);
    const shine = 0.221 * standardHighlight(0);
    view.shows([0.25 * 0.779 * NL + shine, shine, shine + 0.779 * 0.75]);
  });

  test('alphatest: cuts against a property', () => {
    const body = 'o.Emission = 1; o.Alpha = tex2D(_MainTex, IN.uv_MainTex).a;';
    const drawn = surface('Lambert alphatest:_Cut', body, {
      declare: 'sampler2D _MainTex;',
      properties: '_Cut ("", Float) = 0.5',
    });
    drawn.set(
      '_MainTex',
      dataTexture(
        [
          [0, 0, 0, 100],
          [0, 0, 0, 150],
        ],
        2,
      ),
    );
    const view = lit(drawn);
    view.render();
    view.sees([0], -0.5);
    view.sees([1], 0.5);
  });

  test.each([
    ['', 0.2 + 0.5 * NL + 0.25],
    ['noambient', 0.5 * NL + 0.25],
    ['noforwardadd', 0.2 + 0.5 * NL + 0.25],
    ['noforwardadd novertexlights', 0.2 + 0.5 * NL],
  ])('ambient and a second light with "%s"', (options, expected) => {
    const view = lit(surface(`Lambert ${options}`, 'o.Albedo = 0.5;'));
    view.add(new THREE.AmbientLight(gamma(0.4)));
    view.add(new THREE.PointLight(0xffffff, 2), HALF_PIXEL, HALF_PIXEL, 2);
    view.shows([expected]);
  });

  test('the base pass receives shadows, unless noshadow is given', () => {
    expect(shadowed(surface('Lambert', 'o.Albedo = 1;'))).toEqual([0, NL]);
    expect(shadowed(surface('Lambert noshadow', 'o.Albedo = 1;'))).toEqual([NL, NL]);
  });

  test('addshadow casts what the surface function leaves', () => {
    const caster = (options, body) =>
      shadowed(surface('Lambert', 'o.Albedo = 1;'), surface(`Lambert ${options}`, body))[0];
    expect([caster('addshadow', ''), caster('addshadow', 'discard;')]).toEqual([0, NL]);
  });
});
