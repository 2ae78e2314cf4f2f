// Bark and leaves that move in the wind, and light that shines through leaves.
#ifndef UNITY_BUILTIN_3X_TREE_LIBRARY_INCLUDED
#define UNITY_BUILTIN_3X_TREE_LIBRARY_INCLUDED

#include "Lighting.cginc"
#include "TerrainEngine.cginc"

float4 _Color;
float3 _TranslucencyColor;
float _TranslucencyViewDependency, _ShadowStrength;

struct LeafSurfaceOutput {
  float3 Albedo;
  float3 Normal;
  float3 Emission;
  float Translucency;
  float Specular;
  float Gloss;
  float Alpha;
};

float4 LightingTreeLeaf(LeafSurfaceOutput s, float3 lightDir, float3 viewDir, float attenuation) {
  float facing = dot(s.Normal, lightDir);
  float behind = lerp(saturate(-facing), saturate(-dot(viewDir, lightDir)), _TranslucencyViewDependency);
  float3 scattered = 2 * behind * s.Translucency * _TranslucencyColor + max(0.6 * facing + 0.4, 0);
  float highlight = s.Gloss * pow(max(dot(s.Normal, normalize(lightDir + viewDir)), 1e-6), 128 * s.Specular);
  float lit = _WorldSpaceLightPos0.w == 0 ? lerp(1, attenuation, _ShadowStrength) : attenuation;
  return float4(lit * (s.Albedo * scattered * _LightColor0.rgb + highlight), s.Alpha);
}

void TreeVertBark(inout appdata_full v) {
  // With no terrain to set them, a tree keeps its own size and colour.
  if (any(_TreeInstanceScale)) v.vertex.xyz *= _TreeInstanceScale.xyz;
  v.vertex = AnimateVertex(v.vertex, v.normal, float4(v.color.xy, v.texcoord1.xy));
  if (any(_SquashPlaneNormal)) v.vertex = Squash(v.vertex);
  v.color.rgb = _Color.rgb * (any(_TreeInstanceColor) ? _TreeInstanceColor.rgb : 1);
  v.normal = normalize(v.normal);
  v.tangent.xyz = normalize(v.tangent.xyz);
}

void TreeVertLeaf(inout appdata_full v) {
  ExpandBillboard(UNITY_MATRIX_IT_MV, v.vertex, v.normal, v.tangent);
  TreeVertBark(v);
}

float ScreenDitherToAlpha(float x, float y, float alpha) {
  return alpha > frac(dot(floor(float2(x, y)), float2(0.7548777, 0.5698403)));
}
float ComputeAlphaCoverage(float4 screenPos, float fade) {
  float2 pixel = screenPos.xy / max(screenPos.w, 1e-5) * _ScreenParams.xy;
  return ScreenDitherToAlpha(pixel.x, pixel.y, fade);
}

#endif
