// For Meta passes, which are never drawn, but whose code other passes often share.
#ifndef UNITY_META_PASS_INCLUDED
#define UNITY_META_PASS_INCLUDED

#include "UnityCG.cginc"

struct UnityMetaInput {
  float3 Albedo;
  float3 Emission;
  float3 SpecularColor;
};

bool4 unity_MetaVertexControl;
bool4 unity_MetaFragmentControl;

float4 UnityMetaVertexPosition(float4 vertex, float2 staticUV, float2 dynamicUV, float4 staticST, float4 dynamicST) {
  if (unity_MetaVertexControl.x) vertex.xyz = float3(staticUV * staticST.xy + staticST.zw, 0);
  if (unity_MetaVertexControl.y) vertex.xyz = float3(dynamicUV * dynamicST.xy + dynamicST.zw, 0);
  return UnityWorldToClipPos(vertex.xyz);
}

float4 UnityMetaFragment(UnityMetaInput surface) {
  return float4(unity_MetaFragmentControl.y ? surface.Emission : surface.Albedo, 1);
}

#endif
