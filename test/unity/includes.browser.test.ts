import * as THREE from 'three';
import { describe, expect, test } from 'vitest';
import { blit } from '../../src/three/index.ts';
import { flat, gamma, HALF_PIXEL, material, pass, rig } from '../three/rig.ts';
import { lightFromAbove, NH, NL, shadowed, standardHighlight } from './lighting.ts';

const toLinear = (value) => ((value + 0.055) / 1.055) ** 2.4;
const H = HALF_PIXEL;

/** A quad at (0, 0, 1) in Unity's space, twice its own size, seen from z = −5. */
function evaluate(drawn, expected) {
  const view = rig();
  lightFromAbove(view);
  view.quad(drawn, 0, 0, -1).scale.setScalar(2);
  view.shows(expected);
}

describe('UnityCG.cginc', () => {
  test.each([
    ['UnpackNormal(float4(0.6, 0.75, 1, 0))', [0.2, 0.5, 1]],
    ['UnpackNormalDXT5nm(float4(0, 0.5, 0, 0.8))', [0.6, 0, 0.8]],
    ['UnpackNormalWithScale(float4(0.8, 0.5, 0.9, 1), 0)', [0, 0, 1]],
    ['UnpackNormalWithScale(float4(0.8, 0.5, 0.9, 1), 1.5)', [0.9, 0, 0.436]],
    ['float4(0.1, 0.2, 0.3, 0.4).UNITY_ALPHA_CHANNEL', [0.4]],
    ['BlendNormals(float3(0.3, 0, 1), float3(0.3, 0, 0.8))', [0.6, 0, 0.8]],
    ['Luminance(float3(1, 0, 1))', [0.291]],
    ['DecodeFloatRGBA(EncodeFloatRGBA(0.3))', [0.3]],
    ['EncodeFloatRG(100.5 / 255).xyy', [100 / 255, 0.5]],
    ['DecodeViewNormalStereo(EncodeDepthNormal(0.5, float3(0.48, 0.6, 0.64)))', [0.48, 0.6, 0.64]],
    ['GammaToLinearSpace(float3(0.2, 0.5, 0.8))', [0.2, 0.5, 0.8].map(toLinear)],
    [`LinearToGammaSpace(${toLinear(0.3)})`, [0.3]],
    ['ParallaxOffset(1, 0.61, float3(3, 0, 4)).xyy', [0.15, 0]],
    ['UnityObjectToViewPos(float3(0.25, 0, 0)) * float3(1, 1, -0.1)', [0.5, 0, 0.6]],
    ['-ObjSpaceViewDir(float4(0, 0, 0, 1)) / 10', [0, 0, 0.3]],
    ['abs(WorldSpaceLightDir(1))', [0, 0.6, 0.8]],
    ['abs(ObjSpaceLightDir(1))', [0, 0.3, 0.4]],
    ['ComputeGrabScreenPos(float4(1, -1, 0, 2)).xyz / 2', [0.75, 0.25, 0]],
    ['Linear01Depth(0.5)', [2 / 12]],
    ['LinearEyeDepth(0.5) / 10', [2.2 / 12]],
    ['UNITY_Z_0_FAR_FROM_CLIPSPACE(UnityObjectToClipPos(float3(0, 0, 0)).z) / 10', [0.6]],
    [
      'Shade4PointLights(0, 0, float4(2, -2, 0, 0), float3(1, 0.5, 0), 1, 0, 0, 0.25, 0, float3(0, 0, 1))',
      [0.5, 0.25, 0],
    ],
    ['abs(ShadeVertexLights(float4(0, 0, 0, 1), float3(0, 0, -1)))', [NL]],
    ['UNITY_ACCESS_INSTANCED_PROP(Props, 0.2) + UNITY_ACCESS_INSTANCED_PROP(0.4)', [0.6]],
  ])('%s', (expression, expected) => evaluate(material(pass(`float4((float3)(${expression}), 1)`)), expected));

  test('ShadeSH9 gives the ambient colour', () => {
    const view = rig();
    view.add(new THREE.AmbientLight(gamma(0.2, 0.4, 0.6)));
    view.quad(material(pass('float4(ShadeSH9(float4(i.normal, 1)), 1)')));
    view.shows([0.2, 0.4, 0.6]);
  });
});

function forward(lightMode, pragmas, state = '') {
  return `Pass { Tags { "LightMode" = "${lightMode}" } ${state}
    CGPROGRAM
    #pragma vertex vert
    #pragma fragment frag
    ${pragmas.map((pragma) => `#pragma multi_compile_${pragma}`).join('\n')}
    #include "Lighting.cginc"
    #include "AutoLight.cginc"
    struct v2f { float4 pos : SV_POSITION; float3 world : TEXCOORD0; LIGHTING_COORDS(1, 2) UNITY_FOG_COORDS(3) };
    v2f vert(appdata_base v) {
      v2f o;
      o.pos = UnityObjectToClipPos(v.vertex);
      o.world = mul(unity_ObjectToWorld, v.vertex);
      TRANSFER_VERTEX_TO_FRAGMENT(o)
      UNITY_TRANSFER_FOG(o, o.pos);
      return o;
    }
    float4 frag(v2f i) : SV_Target {
      #ifdef USING_DIRECTIONAL_LIGHT
      float3 toLight = _WorldSpaceLightPos0.xyz;
      #else
      float3 toLight = normalize(_WorldSpaceLightPos0.xyz - i.world);
      #endif
      float4 color = _LightColor0 * saturate(-toLight.z) * LIGHT_ATTENUATION(i);
      UNITY_APPLY_FOG(i.fogCoord, color);
      return color;
    }
    ENDCG }`;
}

describe('AutoLight.cginc and fog', () => {
  test('a base pass receives shadows', () => {
    expect(shadowed(material(forward('ForwardBase', ['fwdbase'])))).toEqual([0, NL]);
  });

  test('fog follows eye depth under an oblique projection', () => {
    const view = rig();
    view.camera = new THREE.PerspectiveCamera(30, 1, 1, 20).translateZ(5);
    view.camera.projectionMatrix.elements[2] = 0.4;
    view.camera.projectionMatrixInverse.copy(view.camera.projectionMatrix).invert();
    view.scene.fog = new THREE.Fog(gamma(1, 1, 1), 0, 10);
    view.quad(material(forward('ForwardBase', ['fog'])));
    view.render();
    view.sees([0.5, 0.5, 0.5], -0.6);
  });

  test('further lights fall off, and fade to black in fog', () => {
    const view = rig();
    view.quad(
      material(forward('ForwardBase', ['fwdbase', 'fog']) + forward('ForwardAdd', ['fwdadd', 'fog'], 'Blend One One')),
    );
    view.add(new THREE.DirectionalLight(gamma(1, 0, 0), 1), 0, 3, 4);
    view.add(new THREE.DirectionalLight(gamma(0, 0, 1), 0.5), 0, 3, 4);
    view.add(new THREE.PointLight(gamma(0, 1, 0), 2), H, H, 2);
    view.shows([0.8, 0.5, 0.4]);
    view.scene.fog = new THREE.Fog(gamma(0.2, 0.2, 0.2), 0, 10);
    view.shows([0.5, 0.35, 0.3]);
  });
});

test("the Standard shader's passes light as the Standard surface does", () => {
  const properties =
    '_Color ("", Color) = (0.8, 0.4, 0, 1) _MainTex ("", 2D) = "white" {} _Glossiness ("", Float) = 0.4';
  const view = rig();
  lightFromAbove(view);
  view.quad(material('UsePass "Standard/FORWARD"', { properties: `${properties} _SrcBlend ("", Float) = 1` }));
  view.shows([0.8, 0.4, 0].map((albedo) => 0.779 * albedo * NL + 0.221 * standardHighlight(0.4)));
});

describe('the universal pipeline', () => {
  const LIBRARY = 'Packages/com.unity.render-pipelines.universal/ShaderLibrary';
  const universal = (body, tags = '') =>
    material(
      `Pass { Tags { "LightMode" = "UniversalForward" }
      HLSLPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      #pragma multi_compile _ _MAIN_LIGHT_SHADOWS
      #pragma multi_compile_fog
      #define _SPECULAR_COLOR
      ${['Lighting', 'DeclareDepthTexture', 'DeclareOpaqueTexture'].map((name) => `#include "${LIBRARY}/${name}.hlsl"`).join('\n')}
      struct Varyings { float4 clip : SV_POSITION; float3 world : TEXCOORD0; float3 normal : TEXCOORD1; float fog : TEXCOORD2; };
      Varyings vert(float4 place : POSITION, float3 normal : NORMAL) {
        VertexPositionInputs at = GetVertexPositionInputs(place.xyz);
        Varyings o = { at.positionCS, at.positionWS, GetVertexNormalInputs(normal).normalWS, ComputeFogFactor(at.positionCS.z) };
        return o;
      }
      half4 frag(Varyings i) : SV_Target {
        InputData data = (InputData)0;
        data.positionWS = i.world;
        data.normalWS = i.normal;
        data.viewDirectionWS = normalize(GetCameraPositionWS() - i.world);
        data.shadowCoord = TransformWorldToShadowCoord(i.world);
        data.bakedGI = SampleSH(i.normal);
        float2 uv = GetNormalizedScreenSpaceUV(i.clip);
        return half4(MixFog((real3)(${body}), i.fog), 1);
      }
      ENDHLSL }`,
      { tags },
    );

  test.each([
    ['RgbToHsv(float3(0.2, 0.8, 0.5))', [150 / 360, 0.75, 0.8]],
    ['HsvToRgb(float3(150.0 / 360, 0.75, 0.8))', [0.2, 0.8, 0.5]],
    ['SRGBToLinear(float3(0.2, 0.5, 0.8))', [0.2, 0.5, 0.8].map(toLinear)],
    ['TransformWorldToObject(float3(1, 0.5, 2))', [0.5, 0.25, 0.5]],
    ['TransformWorldToTangent(float3(0, 3, 4), float3x3(0, 1, 0, 1, 0, 0, 0, 0, 1))', [0.6, 0, 0.8]],
    [
      'UnpackNormalOctQuadEncode(PackNormalOctQuadEncode(float3(0.48, 0.6, -0.64))) * float3(1, 1, -1)',
      [0.48, 0.6, 0.64],
    ],
    ['float3(PackFloatToR8G8((51 + 256 * 153) / 65535.0), 0)', [0.2, 0.6, 0]],
    ['UnpackFloatFromR8G8(float2(0.2, 0.6))', [(51 + 256 * 153) / 65535]],
    [
      'UnpackNormalOctRectEncode(PackNormalOctRectEncode(float3(0.48, 0.6, -0.64))) * float3(1, 1, -1)',
      [0.48, 0.6, 0.64],
    ],
    ['float3(ComputeNormalizedDeviceCoordinates(float3(0.2, -0.6, 0)), 0)', [0.6, 0.2, 0]],
    ['BlendNormalRNM(float3(0.6, 0, 0.8), float3(0.6, 0, 0.8))', [0.96, 0, 0.28]],
    ['Linear01DepthFromNear(0.5, _ZBufferParams)', [(22 / 12 - 1) / 10]],
    ['PackNormalMaxComponent(float3(0.6, 0, -0.8))', [0.875, 0.5, 0]],
    // The published one-at-a-time hash of "a" is 0xca2e9442.
    ['float3(JenkinsHash(97u) == 0xca2e9442u, GenerateHashedRandomFloat(97u), 0)', [1, 0x2e9442 / 2 ** 23, 0]],
    ['abs(GetMainLight().direction)', [0, 0.6, 0.8]],
  ])('%s', (expression, expected) => evaluate(universal(expression), expected));

  test('UniversalFragmentPBR', () => {
    const view = rig();
    lightFromAbove(view);
    view.quad(universal('UniversalFragmentPBR(data, float3(0.8, 0.4, 0), 0, 0, 0.5, 1, 0, 1)'));
    const alpha = 0.25;
    const lobe = alpha ** 2 / ((NH ** 2 * (alpha ** 2 - 1) + 1) ** 2 * NH ** 2 * (4 * alpha + 2));
    view.shows([0.8, 0.4, 0].map((albedo) => NL * (0.96 * albedo + 0.04 * lobe)));
  });

  test('UniversalFragmentBlinnPhong sums ambient, main and further lights, then fog applies', () => {
    const view = rig();
    lightFromAbove(view);
    view.add(new THREE.AmbientLight(gamma(0.2)));
    view.add(new THREE.PointLight(gamma(0, 1, 0), 2), H, H, 2);
    view.quad(universal('UniversalFragmentBlinnPhong(data, 0.5, float4(0, 0, 1, 0), 0.3, 0, 1)'));
    view.shows([0.5, 0.75, 0.5 + NH ** 16]);
    view.scene.fog = new THREE.Fog(0, 0, 10);
    view.shows([0.25, 0.375]);
  });

  test('the main light has its shadow', () => {
    expect(shadowed(universal('GetMainLight(data.shadowCoord).shadowAttenuation'))).toEqual([0, 1]);
  });

  test('water sees the colour and depth of what is behind it', () => {
    const view = rig();
    view.camera = new THREE.PerspectiveCamera(30, 1, 1, 20).translateZ(5);
    view.quad(flat(0.2, 0.8, 0), 0, 0, -2);
    const body = 'float3(SampleSceneColor(uv).gr, LinearEyeDepth(SampleSceneDepth(uv), _ZBufferParams) / 10)';
    view.quad(universal(body, '"Queue" = "Transparent"'));
    view.shows([0.8, 0.2, 0.7]);
  });
});

describe('vertex programs for whole pictures', () => {
  test.each([
    [
      'Packages/com.unity.postprocessing/PostProcessing/Shaders/StdLib.hlsl',
      'VertDefault',
      'VaryingsDefault',
      'texcoord',
    ],
    ['Packages/com.unity.render-pipelines.core/Runtime/Utilities/Blit.hlsl', 'Vert', 'Varyings', 'texcoord'],
    ['Packages/com.unity.render-pipelines.universal/Shaders/Utils/Fullscreen.hlsl', 'FullscreenVert', 'Varyings', 'uv'],
    ['UnityCustomRenderTexture.cginc', 'CustomRenderTextureVertexShader', 'v2f_customrendertexture', 'globalTexcoord'],
    ['UnitySprites.cginc', 'SpriteVert', 'v2f', 'texcoord'],
  ])('%s fills a blit, with uv from the bottom left', (include, vertex, varyings, uv) => {
    const drawn = material(`Pass { HLSLPROGRAM
      #pragma vertex ${vertex}
      #pragma fragment frag
      #include "${include}"
      float4 frag(${varyings} i) : SV_Target { return float4(i.${uv}.xy, 0, 1); }
      ENDHLSL }`);
    const view = rig();
    blit(view.renderer, null, null, drawn);
    view.sees([0.25 + H / 2, 0.75 + H / 2, 0], -0.5, 0.5);
  });
});

test.each([
  ['in clip space', 'float4(vertex.xy, 0, 1)', 'TransformTriangleVertexToUV(vertex.xy)'],
  ['through the projection', 'mul(unity_MatrixVP, float4(vertex, 1))', 'vertex.xy'],
])("a post-processing effect's own vertex function fills a blit %s", (_, position, uv) => {
  const drawn = material(`Pass { HLSLPROGRAM
    #pragma vertex vert
    #pragma fragment frag
    #include "Packages/com.unity.postprocessing/PostProcessing/Shaders/StdLib.hlsl"
    float4 vert(float3 vertex : POSITION, out float2 uv : TEXCOORD0) : SV_POSITION { uv = ${uv}; return ${position}; }
    float4 frag(float2 uv : TEXCOORD0) : SV_Target { return float4(uv, 0, 1); }
    ENDHLSL }`);
  const view = rig();
  blit(view.renderer, null, null, drawn);
  view.sees([0.25 + H / 2, 0.75 + H / 2, 0], -0.5, 0.5);
});
