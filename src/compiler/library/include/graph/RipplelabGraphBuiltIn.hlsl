// A graph in the built-in pipeline, lit as a Standard surface shader is.
#ifndef RIPPLELAB_GRAPH_BUILT_IN_INCLUDED
#define RIPPLELAB_GRAPH_BUILT_IN_INCLUDED

#define BUILTIN_TARGET_API 1
#include "RipplelabSurface.cginc"
#include "UnityPBSLighting.cginc"
#include "RipplelabGraph.hlsl"

float3 Graph_MainLightDirection() { return _WorldSpaceLightPos0.xyz; }

float4 Graph_Lit(GraphPoint IN, GraphSurface surface, float3 normal) {
  SurfaceOutputStandard standard = (SurfaceOutputStandard)0;
  standard.Alpha = Graph_Alpha(surface);
  standard.Albedo = surface.BaseColor;
  standard.Normal = normal;
  standard.Metallic = saturate(surface.Metallic);
  standard.Smoothness = saturate(surface.Smoothness);
  standard.Occlusion = surface.Occlusion;

  RipplelabSurfacePoint at = ripplelab_BeginSurface(IN.positionWS, normal);
  float attenuation = ripplelab_Shadow(IN.positionWS);
#ifdef UNITY_PASS_FORWARDADD
  UnityGI gi = ripplelab_DirectLight(at, attenuation * ripplelab_LightAttenuation(IN.positionWS));
  float3 emission = 0, fog = 0;
#else
  UnityGI gi = ripplelab_DirectLight(at, 1);
  LightingStandard_GI(standard, ripplelab_GIInput(at, gi.light, attenuation), gi);
  float3 emission = surface.Emission, fog = unity_FogColor.rgb;
#endif
  float4 color = LightingStandard(standard, at.viewDir, gi);
  return float4(lerp(fog, color.rgb + emission, ripplelab_SurfaceFog(at)), color.a);
}

#endif
