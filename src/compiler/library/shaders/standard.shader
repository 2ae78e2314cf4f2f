Shader "Standard" {
  Properties {
    _Color ("Color", Color) = (1, 1, 1, 1)
    _MainTex ("Albedo", 2D) = "white" {}
    _Cutoff ("Alpha Cutoff", Range(0, 1)) = 0.5
    _Glossiness ("Smoothness", Range(0, 1)) = 0.5
    _GlossMapScale ("Smoothness Scale", Range(0, 1)) = 1
    [Gamma] _Metallic ("Metallic", Range(0, 1)) = 0 //? !specular
    _MetallicGlossMap ("Metallic Map", 2D) = "white" {} //? !specular
    _SpecColor ("Specular", Color) = (0.2, 0.2, 0.2, 1) //? specular
    _SpecGlossMap ("Specular Map", 2D) = "white" {} //? specular
    _SpecGlossMap ("Roughness Map", 2D) = "white" {} //? roughness|autodesk
    _BumpScale ("Normal Scale", Float) = 1
    _BumpMap ("Normal Map", 2D) = "bump" {}
    _Parallax ("Height", Range(0.005, 0.08)) = 0.02
    _ParallaxMap ("Height Map", 2D) = "black" {}
    _OcclusionStrength ("Occlusion Strength", Range(0, 1)) = 1
    _OcclusionMap ("Occlusion", 2D) = "white" {}
    _EmissionColor ("Emission Color", Color) = (0, 0, 0, 1)
    _EmissionMap ("Emission", 2D) = "white" {}
    _DetailMask ("Detail Mask", 2D) = "white" {}
    _DetailAlbedoMap ("Detail", 2D) = "grey" {}
    _DetailNormalMapScale ("Detail Normal Scale", Float) = 1
    _DetailNormalMap ("Detail Normal Map", 2D) = "bump" {}
    [Enum(UV0, 0, UV1, 1)] _UVSec ("Detail UV Set", Float) = 0
    [HideInInspector] _SrcBlend ("Source Blend", Float) = 1
    [HideInInspector] _DstBlend ("Destination Blend", Float) = 0
    [HideInInspector] _ZWrite ("Write Depth", Float) = 1
  }
  CGINCLUDE
  #define UNITY_SETUP_BRDF_INPUT MetallicSetup //? !setup !autodesk
  #define UNITY_SETUP_BRDF_INPUT SpecularSetup //? specular
  #define UNITY_SETUP_BRDF_INPUT RoughnessSetup //? roughness|autodesk
  #pragma shader_feature _ _ALPHATEST_ON _ALPHABLEND_ON _ALPHAPREMULTIPLY_ON
  #pragma shader_feature _NORMALMAP
  #pragma shader_feature _METALLICGLOSSMAP //? !specular
  #pragma shader_feature _SPECGLOSSMAP //? setup|autodesk
  #pragma shader_feature _SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A
  #pragma shader_feature _DETAIL_MULX2
  #pragma shader_feature _PARALLAXMAP
  #pragma shader_feature _SPECULARHIGHLIGHTS_OFF
  #pragma shader_feature _GLOSSYREFLECTIONS_OFF
  #pragma shader_feature _EMISSION
  ENDCG
  SubShader {
    Tags { "RenderType" = "Opaque" }
    Pass {
      Name "FORWARD"
      Tags { "LightMode" = "ForwardBase" }
      Blend [_SrcBlend] [_DstBlend]
      ZWrite [_ZWrite]
      CGPROGRAM
      #pragma vertex vertBase
      #pragma fragment fragBase
      #pragma multi_compile_fwdbase
      #pragma multi_compile_fog
      #include "UnityStandardCoreForward.cginc"
      ENDCG
    }
    Pass {
      Name "FORWARD_DELTA"
      Tags { "LightMode" = "ForwardAdd" }
      Blend [_SrcBlend] One
      ZWrite Off
      CGPROGRAM
      #pragma vertex vertAdd
      #pragma fragment fragAdd
      #pragma multi_compile_fwdadd_fullshadows
      #pragma multi_compile_fog
      #include "UnityStandardCoreForward.cginc"
      ENDCG
    }
    Pass {
      Name "ShadowCaster"
      Tags { "LightMode" = "ShadowCaster" }
      CGPROGRAM
      #pragma vertex vertShadowCaster
      #pragma fragment fragShadowCaster
      #include "UnityStandardShadow.cginc"
      ENDCG
    }
  }
}
