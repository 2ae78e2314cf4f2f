// Conversions between the ways of giving roughness, and blends of normals.
#ifndef UNITY_COMMON_MATERIAL_INCLUDED
#define UNITY_COMMON_MATERIAL_INCLUDED

#include "Common.hlsl"

#define DEFAULT_SPECULAR_VALUE 0.04

float PerceptualRoughnessToRoughness(float perceptual) { return perceptual * perceptual; }
float RoughnessToPerceptualRoughness(float roughness) { return sqrt(roughness); }
float RoughnessToPerceptualSmoothness(float roughness) { return 1 - sqrt(roughness); }
float PerceptualSmoothnessToRoughness(float smoothness) { return Sq(1 - smoothness); }
float PerceptualSmoothnessToPerceptualRoughness(float smoothness) { return 1 - smoothness; }
float PerceptualRoughnessToPerceptualSmoothness(float perceptual) { return 1 - perceptual; }
float PerceptualRoughnessToMipmapLevel(float perceptual) { return 6 * perceptual * (1.7 - 0.7 * perceptual); }
float ClampNdotV(float cosine) { return max(cosine, 1e-4); }
float3 ComputeDiffuseColor(float3 albedo, float metallic) { return albedo * (1 - metallic); }
float3 ComputeFresnel0(float3 albedo, float metallic, float dielectric) { return lerp(dielectric, albedo, metallic); }
float LerpWhiteTo(float value, float amount) { return lerp(1, value, amount); }
float3 LerpWhiteTo(float3 value, float amount) { return lerp(1, value, amount); }

float3 BlendNormal(float3 a, float3 b) { return normalize(float3(a.xy * b.z + b.xy * a.z, a.z * b.z)); }
// Reoriented normal mapping, by Barré-Brisebois and Hill.
float3 BlendNormalRNM(float3 base, float3 detail) {
  float3 lifted = base + float3(0, 0, 1), turned = detail * float3(-1, -1, 1);
  return lifted * dot(lifted, turned) / lifted.z - turned;
}

float F_Schlick(float facing, float grazing, float cosine) {
  return lerp(facing, grazing, Pow4(1 - cosine) * (1 - cosine));
}
float F_Schlick(float facing, float cosine) { return F_Schlick(facing, 1, cosine); }
float3 F_Schlick(float3 facing, float cosine) { return lerp(facing, 1, F_Schlick(0.0, cosine)); }
float D_GGX(float nh, float roughness) { return INV_PI * Sq(roughness / (1 + nh * nh * (roughness * roughness - 1))); }

float2 ParallaxOffset1Step(float sampled, float depth, float3 viewDirTS) {
  float3 ray = normalize(viewDirTS);
  return (sampled - 0.5) * depth * ray.xy / (ray.z + 0.42);
}
float2 ParallaxMapping(TEXTURE2D_PARAM(heights, state), float3 viewDirTS, float depth, float2 uv) {
  return ParallaxOffset1Step(heights.Sample(state, uv).g, depth, viewDirTS);
}
float3 GetViewDirectionTangentSpace(float4 tangentWS, float3 normalWS, float3 viewDirWS) {
  return mul(float3x3(tangentWS.xyz, FastSign(tangentWS.w) * cross(normalWS, tangentWS.xyz), normalWS), viewDirWS);
}

#endif
