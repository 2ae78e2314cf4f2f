// The universal pipeline's lighting models, summed over the scene's lights.
#ifndef UNIVERSAL_LIGHTING_INCLUDED
#define UNIVERSAL_LIGHTING_INCLUDED

#include "GlobalIllumination.hlsl"

float3 LightingLambert(float3 lightColor, float3 lightDir, float3 normal) {
  return lightColor * saturate(dot(normal, lightDir));
}
float3 LightingSpecular(float3 lightColor, float3 lightDir, float3 normal, float3 viewDir, float4 specular,
                        float power) {
  return lightColor * specular.rgb * SafePositivePow(saturate(dot(normal, SafeNormalize(lightDir + viewDir))), power);
}

float3 LightingPhysicallyBased(BRDFData brdf, float3 lightColor, float3 lightDir, float attenuation, float3 normal,
                               float3 viewDir, bool noHighlight = false) {
  return DirectBRDF(brdf, normal, lightDir, viewDir, noHighlight) *
         LightingLambert(lightColor * attenuation, lightDir, normal);
}
float3 LightingPhysicallyBased(BRDFData brdf, Light light, float3 normal, float3 viewDir, bool noHighlight = false) {
  float attenuation = light.distanceAttenuation * light.shadowAttenuation;
  return LightingPhysicallyBased(brdf, light.color, light.direction, attenuation, normal, viewDir, noHighlight);
}

// Further lights are always summed at each pixel.
float3 VertexLighting(float3 positionWS, float3 normalWS) { return 0; }

AmbientOcclusionFactor CreateAmbientOcclusionFactor(InputData input, SurfaceData s) {
  return CreateAmbientOcclusionFactor(input.normalizedScreenSpaceUV, s.occlusion);
}

float4 UniversalFragmentPBR(InputData input, SurfaceData s) {
  BRDFData brdf;
  InitializeBRDFData(s, brdf);
  float3 color =
      s.emission + GlobalIllumination(brdf, input.bakedGI, s.occlusion, input.normalWS, input.viewDirectionWS);
  color += LightingPhysicallyBased(brdf, GetMainLight(input.shadowCoord), input.normalWS, input.viewDirectionWS);
  for (int i = 0; i < GetAdditionalLightsCount(); i++) {
    color +=
        LightingPhysicallyBased(brdf, GetAdditionalLight(i, input.positionWS), input.normalWS, input.viewDirectionWS);
  }
  return float4(color, s.alpha);
}
float4 UniversalFragmentPBR(InputData input, float3 albedo, float metallic, float3 specular, float smoothness,
                            float occlusion, float3 emission, float alpha) {
  SurfaceData s = { albedo, specular, metallic, smoothness, float3(0, 0, 1), emission, occlusion, alpha, 0, 1 };
  return UniversalFragmentPBR(input, s);
}

float3 CalculateBlinnPhong(Light light, InputData input, SurfaceData s) {
  float3 arriving = light.color * light.distanceAttenuation * light.shadowAttenuation;
  float3 color = AlphaPremultiply(s.albedo, s.alpha) * LightingLambert(arriving, light.direction, input.normalWS);
#if defined(_SPECGLOSSMAP) || defined(_SPECULAR_COLOR)
  color += LightingSpecular(arriving, light.direction, input.normalWS, input.viewDirectionWS, s.specular.rgbb,
                            exp2(10 * s.smoothness + 1));
#endif
  return color;
}

float4 UniversalFragmentBlinnPhong(InputData input, SurfaceData s) {
  float3 color = s.emission + input.bakedGI * s.albedo + CalculateBlinnPhong(GetMainLight(input.shadowCoord), input, s);
  for (int i = 0; i < GetAdditionalLightsCount(); i++)
    color += CalculateBlinnPhong(GetAdditionalLight(i, input.positionWS), input, s);
  return float4(color, s.alpha);
}
float4 UniversalFragmentBlinnPhong(InputData input, float3 albedo, float4 specular, float smoothness, float3 emission,
                                   float alpha, float3 normalTS = 0) {
  SurfaceData s = { albedo, specular.rgb, 0, smoothness, normalTS, emission, 1, alpha, 0, 1 };
  return UniversalFragmentBlinnPhong(input, s);
}

float4 UniversalFragmentBakedLit(InputData input, float3 color, float alpha, float3 normalTS = 0) {
  return float4(MixFog(color * input.bakedGI, input.fogCoord), alpha);
}
float4 UniversalFragmentUnlit(InputData input, float3 color, float alpha) { return float4(color, alpha); }
float4 UniversalFragmentUnlit(InputData input, SurfaceData s) { return float4(s.albedo, s.alpha); }

#define LightweightFragmentPBR UniversalFragmentPBR
#define LightweightFragmentBlinnPhong UniversalFragmentBlinnPhong

#endif
