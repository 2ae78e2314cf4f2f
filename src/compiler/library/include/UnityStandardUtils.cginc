// From a material's inputs to what a lighting model takes.
#ifndef UNITY_STANDARD_UTILS_INCLUDED
#define UNITY_STANDARD_UTILS_INCLUDED

#include "UnityCG.cginc"
#include "UnityStandardConfig.cginc"

float SpecularStrength(float3 specular) { return max(specular.r, max(specular.g, specular.b)); }
float OneMinusReflectivityFromMetallic(float metallic) { return unity_ColorSpaceDielectricSpec.a * (1 - metallic); }

float3 EnergyConservationBetweenDiffuseAndSpecular(float3 albedo, float3 specular, out float oneMinusReflectivity) {
  oneMinusReflectivity = 1 - SpecularStrength(specular);
  return albedo * oneMinusReflectivity;
}

float3 DiffuseAndSpecularFromMetallic(float3 albedo, float metallic, out float3 specular,
                                      out float oneMinusReflectivity) {
  specular = lerp(unity_ColorSpaceDielectricSpec.rgb, albedo, metallic);
  oneMinusReflectivity = OneMinusReflectivityFromMetallic(metallic);
  return albedo * oneMinusReflectivity;
}

// Glass keeps its reflections as it clears, and what it reflects hides what is behind it.
float3 PreMultiplyAlpha(float3 diffuse, float alpha, float oneMinusReflectivity, out float coverage) {
#ifdef _ALPHAPREMULTIPLY_ON
  coverage = 1 - oneMinusReflectivity * (1 - alpha);
  return diffuse * alpha;
#else
  coverage = alpha;
  return diffuse;
#endif
}

float2 ParallaxOffset1Step(float sampled, float depth, float3 viewDir) {
  return ParallaxOffset(sampled, depth, viewDir);
}
float LerpOneTo(float value, float amount) { return lerp(1, value, amount); }
float3 LerpWhiteTo(float3 value, float amount) { return lerp(1, value, amount); }

float3 UnpackScaleNormal(float4 texel, float scale) { return UnpackNormalWithScale(texel, scale); }
float3 UnpackScaleNormalDXT5nm(float4 texel, float scale) {
  return ripplelab_CompleteNormal(scale * (2 * texel.wy - 1));
}
float3 UnpackScaleNormalRGorAG(float4 texel, float scale) {
  return ripplelab_CompleteNormal(scale * UnpackNormalmapRGorAG(texel).xy);
}

float3x3 CreateTangentToWorldPerVertex(float3 normal, float3 tangent, float handedness) {
  return float3x3(tangent, cross(normal, tangent) * handedness * unity_WorldTransformParams.w, normal);
}

// The harmonics are evaluated wholly at each pixel.
float3 ShadeSHPerVertex(float3 normal, float3 ambient) { return ambient; }
float3 ShadeSHPerPixel(float3 normal, float3 ambient, float3 worldPos) {
#if UNITY_SHOULD_SAMPLE_SH
  ambient += ShadeSH9(float4(normal, 1));
#endif
  return ambient;
}
float3 ShadeSHPerPixel(float3 normal, float3 ambient) { return ShadeSHPerPixel(normal, ambient, 0); }

float3 BoxProjectedCubemapDirection(float3 direction, float3 worldPos, float4 centre, float4 boxMin, float4 boxMax) {
  if (centre.w <= 0) return direction;
  float3 ray = normalize(direction);
  float3 reach = ((ray > 0 ? boxMax.xyz : boxMin.xyz) - worldPos) / ray;
  return worldPos - centre.xyz + ray * min(reach.x, min(reach.y, reach.z));
}

#endif
