// The Lambert and Blinn-Phong lighting models of surface shaders.
#ifndef LIGHTING_INCLUDED
#define LIGHTING_INCLUDED

#include "UnityLightingCommon.cginc"
#include "UnityPBSLighting.cginc"

#define UNITY_LIGHT_FUNCTION_APPLY_INDIRECT 1

struct SurfaceOutput {
  float3 Albedo;
  float3 Normal;
  float3 Emission;
  float Specular;
  float Gloss;
  float Alpha;
};

float4 UnityLambertLight(SurfaceOutput s, UnityLight light) {
  return float4(s.Albedo * light.color * max(dot(s.Normal, light.dir), 0), s.Alpha);
}

float4 UnityBlinnPhongLight(SurfaceOutput s, float3 viewDir, UnityLight light) {
  // The floor keeps a zero exponent from meeting a zero base, where `pow` is undefined.
  float alignment = max(dot(s.Normal, normalize(light.dir + viewDir)), 1e-6);
  float highlight = s.Gloss * pow(alignment, 128 * s.Specular);
  return UnityLambertLight(s, light) + float4(light.color * _SpecColor.rgb * highlight, 0);
}

float4 LightingLambert(SurfaceOutput s, UnityGI gi) {
  return UnityLambertLight(s, gi.light) + float4(s.Albedo * gi.indirect.diffuse, 0);
}

float4 LightingBlinnPhong(SurfaceOutput s, float3 viewDir, UnityGI gi) {
  return UnityBlinnPhongLight(s, viewDir, gi.light) + float4(s.Albedo * gi.indirect.diffuse, 0);
}

void LightingLambert_GI(SurfaceOutput s, UnityGIInput scene, inout UnityGI gi) {
  gi = UnityGI_Base(scene, 1, s.Normal);
}
void LightingBlinnPhong_GI(SurfaceOutput s, UnityGIInput scene, inout UnityGI gi) {
  gi = UnityGI_Base(scene, 1, s.Normal);
}

float4 LightingBlinnPhong_Deferred(SurfaceOutput s, float3 viewDir, UnityGI gi, out float4 diffuse, out float4 specular,
                                   out float4 normal) {
  UnityStandardData data = { s.Albedo, 1, _SpecColor.rgb * s.Gloss * UNITY_INV_PI, s.Specular, s.Normal };
  UnityStandardDataToGbuffer(data, diffuse, specular, normal);
  return float4(s.Emission + s.Albedo * gi.indirect.diffuse, 1);
}

#endif
