Shader "Universal Render Pipeline/Lit" {
  Properties {
    _BaseMap ("Albedo", 2D) = "white" {}
    _BaseColor ("Color", Color) = (1, 1, 1, 1)
    _Cutoff ("Alpha Cutoff", Range(0, 1)) = 0.5
    _Smoothness ("Smoothness", Range(0, 1)) = 0.5
    _Metallic ("Metallic", Range(0, 1)) = 0
    _BumpScale ("Normal Scale", Float) = 1
    _BumpMap ("Normal Map", 2D) = "bump" {}
    _EmissionColor ("Emission Color", Color) = (0, 0, 0, 1)
    _EmissionMap ("Emission", 2D) = "white" {}
  }
  HLSLINCLUDE
  #pragma shader_feature _ALPHATEST_ON
  #include "LitInput.hlsl"
  ENDHLSL
  SubShader {
    Tags { "RenderType" = "Opaque" "RenderPipeline" = "UniversalPipeline" }
    Pass {
      Name "ForwardLit"
      Tags { "LightMode" = "UniversalForward" }
      HLSLPROGRAM
      #pragma vertex LitPassVertex
      #pragma fragment LitPassFragment
      #pragma shader_feature _NORMALMAP
      #pragma shader_feature _EMISSION
      #pragma multi_compile _ _MAIN_LIGHT_SHADOWS
      #pragma multi_compile_fog
      #include "LitForwardPass.hlsl"
      ENDHLSL
    }
    Pass {
      Name "ShadowCaster"
      Tags { "LightMode" = "ShadowCaster" }
      HLSLPROGRAM
      #pragma vertex ShadowPassVertex
      #pragma fragment ShadowPassFragment
      #include "ShadowCasterPass.hlsl"
      ENDHLSL
    }
  }
}
