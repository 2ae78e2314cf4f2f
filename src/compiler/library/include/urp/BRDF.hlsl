// The universal pipeline's reflectance model: Lambert, and a minimal Cook-Torrance highlight.
#ifndef UNIVERSAL_BRDF_INCLUDED
#define UNIVERSAL_BRDF_INCLUDED

#include "Core.hlsl"
#include "CommonMaterial.hlsl"
#include "SurfaceData.hlsl"

#define kDielectricSpec float4(0.04, 0.04, 0.04, 0.96)
#define kDieletricSpec kDielectricSpec

struct BRDFData {
  float3 albedo;
  float3 diffuse;
  float3 specular;
  float reflectivity;
  float perceptualRoughness;
  float roughness;
  float roughness2;
  float grazingTerm;
  float normalizationTerm;
  float roughness2MinusOne;
};

float ReflectivitySpecular(float3 specular) { return Max3(specular.r, specular.g, specular.b); }
float OneMinusReflectivityMetallic(float metallic) { return kDielectricSpec.a * (1 - metallic); }

void InitializeBRDFData(float3 albedo, float metallic, float3 specular, float smoothness, inout float alpha,
                        out BRDFData brdf) {
#ifdef _SPECULAR_SETUP
  brdf.reflectivity = ReflectivitySpecular(specular);
  brdf.specular = specular;
#else
  brdf.reflectivity = 1 - OneMinusReflectivityMetallic(metallic);
  brdf.specular = lerp(kDielectricSpec.rgb, albedo, metallic);
#endif
  brdf.albedo = albedo;
  brdf.diffuse = AlphaPremultiply(albedo * (1 - brdf.reflectivity), alpha);
  brdf.perceptualRoughness = 1 - smoothness;
  brdf.roughness = max(Sq(1 - smoothness), HALF_MIN_SQRT);
  brdf.roughness2 = Sq(brdf.roughness);
  brdf.grazingTerm = saturate(smoothness + brdf.reflectivity);
  brdf.normalizationTerm = 4 * brdf.roughness + 2;
  brdf.roughness2MinusOne = brdf.roughness2 - 1;
}
void InitializeBRDFData(inout SurfaceData s, out BRDFData brdf) {
  InitializeBRDFData(s.albedo, s.metallic, s.specular, s.smoothness, s.alpha, brdf);
}

float3 EnvironmentBRDFSpecular(BRDFData brdf, float fresnel) {
  return lerp(brdf.specular, brdf.grazingTerm, fresnel) / (1 + brdf.roughness2);
}
float3 EnvironmentBRDF(BRDFData brdf, float3 diffuseLight, float3 specularLight, float fresnel) {
  return diffuseLight * brdf.diffuse + specularLight * EnvironmentBRDFSpecular(brdf, fresnel);
}

float DirectBRDFSpecular(BRDFData brdf, float3 normal, float3 lightDir, float3 viewDir) {
  float3 halfDir = SafeNormalize(lightDir + viewDir);
  float spread = Sq(saturate(dot(normal, halfDir))) * brdf.roughness2MinusOne + 1.00001;
  return brdf.roughness2 / (Sq(spread) * max(Sq(saturate(dot(lightDir, halfDir))), 0.1) * brdf.normalizationTerm);
}
float3 DirectBRDF(BRDFData brdf, float3 normal, float3 lightDir, float3 viewDir, bool noHighlight = false) {
#ifdef _SPECULARHIGHLIGHTS_OFF
  noHighlight = true;
#endif
  return brdf.diffuse + (noHighlight ? 0 : brdf.specular * DirectBRDFSpecular(brdf, normal, lightDir, viewDir));
}
#define DirectBDRF DirectBRDF

#endif
