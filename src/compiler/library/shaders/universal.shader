Shader "Universal Render Pipeline/Lit" {
  Properties {
    [MainTexture] [FormerName(_MainTex, _BaseColorMap, _UnlitColorMap)] _BaseMap ("Base Map", 2D) = "white" {}
    [MainColor] [FormerName(_Color, _UnlitColor)] _BaseColor ("Color", Color) = (1, 1, 1, 1)
    _Cutoff ("Alpha Cutoff", Range(0, 1)) = 0.5
    //? lit !simple !baked {
    [FormerName(_Glossiness)] _Smoothness ("Smoothness", Range(0, 1)) = 0.5
    _Metallic ("Metallic", Range(0, 1)) = 0
    _MetallicGlossMap ("Metallic Map", 2D) = "white" {}
    _SpecColor ("Specular", Color) = (0.2, 0.2, 0.2, 1)
    //? }
    _SpecColor ("Specular", Color) = (0.5, 0.5, 0.5, 0.5) //? simple
    _SpecGlossMap ("Specular Map", 2D) = "white" {} //? lit !baked
    _BumpScale ("Normal Scale", Float) = 1 //? lit !simple !baked
    [FormerName(_NormalMap)] _BumpMap ("Normal Map", 2D) = "bump" {} //? lit
    //? lit !simple !baked {
    _Parallax ("Height", Range(0.005, 0.08)) = 0.005
    _ParallaxMap ("Height Map", 2D) = "black" {}
    _OcclusionStrength ("Occlusion Strength", Range(0, 1)) = 1
    _OcclusionMap ("Occlusion", 2D) = "white" {}
    //? }
    [HDR] _EmissionColor ("Emission Color", Color) = (0, 0, 0, 1) //? lit !baked
    _EmissionMap ("Emission", 2D) = "white" {} //? lit !baked
    //? lit !simple !baked {
    _DetailMask ("Detail Mask", 2D) = "white" {}
    _DetailAlbedoMapScale ("Detail Scale", Range(0, 2)) = 1
    _DetailAlbedoMap ("Detail", 2D) = "linearGrey" {}
    _DetailNormalMapScale ("Detail Normal Scale", Range(0, 2)) = 1
    _DetailNormalMap ("Detail Normal Map", 2D) = "bump" {}
    //? }
    [HideInInspector] _SrcBlend ("Source Blend", Float) = 1
    [HideInInspector] _DstBlend ("Destination Blend", Float) = 0
    [HideInInspector] _ZWrite ("Write Depth", Float) = 1
    [HideInInspector] [FormerName(_CullMode)] _Cull ("Cull", Float) = 2
  }
  HLSLINCLUDE
  #pragma shader_feature _ALPHATEST_ON
  #pragma shader_feature _ _ALPHAPREMULTIPLY_ON _ALPHAMODULATE_ON
  #pragma shader_feature _NORMALMAP //? lit
  #pragma shader_feature _EMISSION //? lit !baked
  #pragma shader_feature _RECEIVE_SHADOWS_OFF //? lit !baked
  #pragma shader_feature _ _SPECGLOSSMAP _SPECULAR_COLOR //? simple
  #pragma shader_feature _GLOSSINESS_FROM_BASE_ALPHA //? simple
  //? lit !simple !baked {
  #pragma shader_feature _SPECULAR_SETUP
  #pragma shader_feature _METALLICSPECGLOSSMAP
  #pragma shader_feature _SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A
  #pragma shader_feature _OCCLUSIONMAP
  #pragma shader_feature _PARALLAXMAP
  #pragma shader_feature _ _DETAIL_MULX2 _DETAIL_SCALED
  #pragma shader_feature _SPECULARHIGHLIGHTS_OFF
  #pragma shader_feature _ENVIRONMENTREFLECTIONS_OFF
  //? }
  #include "Packages/com.unity.render-pipelines.universal/Shaders/LitInput.hlsl" //? lit !simple
  #include "Packages/com.unity.render-pipelines.universal/Shaders/SimpleLitInput.hlsl" //? simple
  #include "Packages/com.unity.render-pipelines.universal/Shaders/UnlitInput.hlsl" //? unlit
  ENDHLSL
  SubShader {
    Tags { "RenderType" = "Opaque" "RenderPipeline" = "UniversalPipeline" }
    Cull [_Cull]
    Pass {
      Name "ForwardLit" //? lit
      Name "Unlit" //? unlit
      Tags { "LightMode" = "UniversalForward" }
      Blend [_SrcBlend] [_DstBlend], One OneMinusSrcAlpha
      ZWrite [_ZWrite]
      HLSLPROGRAM
      #pragma vertex LitPassVertex //? lit
      #pragma vertex UnlitPassVertex //? unlit
      #pragma fragment LitPassFragment //? lit !simple !baked
      #pragma fragment LitPassFragmentSimple //? simple
      #pragma fragment BakedPassFragment //? baked
      #pragma fragment UnlitPassFragment //? unlit
      #pragma multi_compile _ _MAIN_LIGHT_SHADOWS //? lit !baked
      #pragma multi_compile_fog
      #include "Packages/com.unity.render-pipelines.universal/Shaders/LitForwardPass.hlsl" //? lit !simple
      #include "Packages/com.unity.render-pipelines.universal/Shaders/SimpleLitForwardPass.hlsl" //? simple
      #include "Packages/com.unity.render-pipelines.universal/Shaders/UnlitForwardPass.hlsl" //? unlit
      //? baked {
      float4 BakedPassFragment(Varyings input) : SV_Target {
        SurfaceData surface;
        InitializeStandardLitSurfaceData(input.uv, surface);
        InputData data;
        InitializeInputData(input, SampleNormal(input.uv, _BumpMap, sampler_BumpMap), data);
        return UniversalFragmentBakedLit(data, AlphaPremultiply(surface.albedo, surface.alpha), surface.alpha);
      }
      //? }
      ENDHLSL
    }
    Pass {
      Name "ShadowCaster"
      Tags { "LightMode" = "ShadowCaster" }
      HLSLPROGRAM
      #pragma vertex ShadowPassVertex
      #pragma fragment ShadowPassFragment
      #include "Packages/com.unity.render-pipelines.universal/Shaders/ShadowCasterPass.hlsl"
      ENDHLSL
    }
  }
}
