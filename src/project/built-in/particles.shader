Shader "Particles/Standard Unlit" {
  Properties {
    _MainTex ("Albedo", 2D) = "white" {} //? standard
    _Color ("Color", Color) = (1, 1, 1, 1) //? standard
    [MainTexture] [FormerName(_MainTex)] _BaseMap ("Base Map", 2D) = "white" {} //? universal
    [MainColor] [FormerName(_Color)] _BaseColor ("Color", Color) = (1, 1, 1, 1) //? universal
    _Cutoff ("Alpha Cutoff", Range(0, 1)) = 0.5
    //? !unlit !simple {
    [FormerName(_Glossiness)] _Smoothness ("Smoothness", Range(0, 1)) = 0.5 //? universal
    _Glossiness ("Smoothness", Range(0, 1)) = 0.5 //? standard
    [Gamma] _Metallic ("Metallic", Range(0, 1)) = 0
    _MetallicGlossMap ("Metallic Map", 2D) = "white" {}
    //? }
    _SpecColor ("Specular", Color) = (1, 1, 1, 0.5) //? simple
    _BumpScale ("Normal Scale", Float) = 1
    _BumpMap ("Normal Map", 2D) = "bump" {}
    [HDR] _EmissionColor ("Emission Color", Color) = (0, 0, 0, 1) //? universal
    _EmissionColor ("Emission Color", Color) = (0, 0, 0, 1) //? standard
    _EmissionMap ("Emission", 2D) = "white" {}
    _DistortionBlend ("Distortion Blend", Range(0, 1)) = 0.5
    [HideInInspector] _DistortionStrengthScaled ("Distortion Strength", Float) = 0
    [HideInInspector] _SoftParticleFadeParams ("Soft Fade", Vector) = (0, 0, 0, 0)
    [HideInInspector] _CameraFadeParams ("Camera Fade", Vector) = (0, 0, 0, 0)
    [HideInInspector] _ColorAddSubDiff ("Color Mode", Vector) = (0, 0, 0, 0) //? standard
    [HideInInspector] _BaseColorAddSubDiff ("Color Mode", Vector) = (0, 0, 0, 0) //? universal
    [HideInInspector] _BlendOp ("Blend Operation", Float) = 0
    [HideInInspector] _SrcBlend ("Source Blend", Float) = 1
    [HideInInspector] _DstBlend ("Destination Blend", Float) = 0
    [HideInInspector] _ZWrite ("Write Depth", Float) = 1
    [HideInInspector] _Cull ("Cull", Float) = 2
  }
  SubShader {
    Tags { "RenderType" = "Opaque" "PreviewType" = "Plane" }
    Pass {
      Name "Forward"
      Tags { "LightMode" = "UniversalForward" }
      BlendOp [_BlendOp]
      Blend [_SrcBlend] [_DstBlend], One OneMinusSrcAlpha
      ZWrite [_ZWrite]
      Cull [_Cull]
      HLSLPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      #pragma shader_feature _ALPHATEST_ON
      #pragma shader_feature _ _ALPHAPREMULTIPLY_ON _ALPHAMODULATE_ON
      #pragma shader_feature _ _COLOROVERLAY_ON _COLORCOLOR_ON _COLORADDSUBDIFF_ON
      #pragma shader_feature _NORMALMAP
      #pragma shader_feature _EMISSION
      #pragma shader_feature _FADING_ON
      #pragma shader_feature _SOFTPARTICLES_ON //? universal
      #pragma shader_feature _ _DISTORTION_ON EFFECT_BUMP
      #pragma shader_feature _ _METALLICGLOSSMAP _METALLICSPECGLOSSMAP //? !unlit !simple
      #pragma shader_feature _SPECULAR_COLOR //? simple
      #pragma multi_compile _ _MAIN_LIGHT_SHADOWS //? !unlit
      #pragma multi_compile_fog
      #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Lighting.hlsl"
      #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/DeclareDepthTexture.hlsl"
      #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/DeclareOpaqueTexture.hlsl"
      //? standard {
      #define _BaseMap _MainTex
      #define _BaseMap_ST _MainTex_ST
      #define _BaseColor _Color
      #define _BaseColorAddSubDiff _ColorAddSubDiff
      #define _Smoothness _Glossiness
      //? }
      sampler2D _BaseMap, _BumpMap, _EmissionMap, _MetallicGlossMap;
      float4 _BaseMap_ST, _BaseColor, _SpecColor, _EmissionColor;
      float4 _SoftParticleFadeParams, _CameraFadeParams, _BaseColorAddSubDiff;
      float _Cutoff, _Smoothness, _Metallic, _BumpScale, _DistortionBlend, _DistortionStrengthScaled;

      struct Varyings {
        float4 pos : SV_POSITION;
        float4 color : COLOR;
        float2 uv : TEXCOORD0;
        float3 positionWS : TEXCOORD1;
        float3x3 frame : TEXCOORD2; //? !unlit
      };

      Varyings vert(float3 position : POSITION, float3 normal : NORMAL, float4 tangent : TANGENT, float4 color : COLOR,
                    float2 uv : TEXCOORD0) {
        Varyings o;
        o.positionWS = TransformObjectToWorld(position);
        o.pos = TransformWorldToHClip(o.positionWS);
        o.color = color;
        o.uv = TRANSFORM_TEX(uv, _BaseMap);
        VertexNormalInputs axes = GetVertexNormalInputs(normal, tangent); //? !unlit
        o.frame = float3x3(axes.tangentWS, axes.bitangentWS, axes.normalWS); //? !unlit
        return o;
      }

      // The material's colour mode says how a particle's own colour meets the texture's.
      float4 tinted(float4 base, float4 particle) {
      #if defined(_COLOROVERLAY_ON)
        float3 color = base.rgb <= 0.5 ? 2 * base.rgb * particle.rgb : 1 - 2 * (1 - base.rgb) * (1 - particle.rgb);
      #elif defined(_COLORCOLOR_ON)
        float3 color = HsvToRgb(float3(RgbToHsv(particle.rgb).xy, RgbToHsv(base.rgb).z));
      #elif defined(_COLORADDSUBDIFF_ON)
        float3 color = base.rgb + particle.rgb * _BaseColorAddSubDiff.x;
        color = lerp(color, abs(color), _BaseColorAddSubDiff.y);
      #else
        float3 color = base.rgb * particle.rgb;
      #endif
        return float4(color, base.a * particle.a);
      }

      float fade(float2 screen, float depth) {
        float left = 1;
      #if defined(_SOFTPARTICLES_ON) //? universal
      #if defined(_FADING_ON) //? standard
        float gap = LinearEyeDepth(SampleSceneDepth(screen), _ZBufferParams) - depth;
        if (any(_SoftParticleFadeParams.xy > 0)) left = saturate((gap - _SoftParticleFadeParams.x) * _SoftParticleFadeParams.y);
      #endif
      #if defined(_FADING_ON)
        left *= saturate((depth - _CameraFadeParams.x) * _CameraFadeParams.y);
      #endif
        return left;
      }

      float4 frag(Varyings i) : SV_Target {
        float2 screen = GetNormalizedScreenSpaceUV(i.pos);
        float depth = -TransformWorldToView(i.positionWS).z;
        float4 color = tinted(tex2D(_BaseMap, i.uv) * _BaseColor, i.color);
        color.a *= fade(screen, depth);
        AlphaDiscard(color.a, _Cutoff);
        float3 bump = float3(0, 0, 1), emission = 0;
      #ifdef _NORMALMAP
        bump = UnpackNormalScale(tex2D(_BumpMap, i.uv), _BumpScale);
      #endif
      #ifdef _EMISSION
        emission = _EmissionColor.rgb * tex2D(_EmissionMap, i.uv).rgb;
      #endif
      #if defined(_DISTORTION_ON) || defined(EFFECT_BUMP)
        float3 behind = SampleSceneColor(screen + bump.xy * _DistortionStrengthScaled * color.a);
        color.rgb = lerp(behind, color.rgb, saturate(color.a - _DistortionBlend));
      #endif
        color.rgb = AlphaModulate(color.rgb, color.a);
        color.rgb = AlphaPremultiply(color.rgb, color.a) + emission; //? unlit
        //? !unlit {
        InputData input = (InputData)0;
        input.positionWS = i.positionWS;
        input.normalWS = normalize(mul(bump, i.frame));
        input.viewDirectionWS = GetWorldSpaceNormalizeViewDir(i.positionWS);
        input.shadowCoord = TransformWorldToShadowCoord(i.positionWS);
        input.bakedGI = SampleSH(input.normalWS);
        //? }
        color = UniversalFragmentBlinnPhong(input, color.rgb, _SpecColor, _SpecColor.a, emission, color.a); //? simple
        //? !unlit !simple {
        float2 gloss = float2(_Metallic, _Smoothness);
      #if defined(_METALLICGLOSSMAP) || defined(_METALLICSPECGLOSSMAP)
        gloss = tex2D(_MetallicGlossMap, i.uv).ra * float2(1, _Smoothness);
      #endif
        color = UniversalFragmentPBR(input, color.rgb, gloss.x, 0, gloss.y, 1, emission, color.a);
        //? }
        return float4(MixFog(color.rgb, depth), color.a);
      }
      ENDHLSL
    }
  }
}
