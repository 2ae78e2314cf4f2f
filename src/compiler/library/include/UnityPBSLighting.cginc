// The Standard lighting models of surface shaders.
#ifndef UNITY_PBS_LIGHTING_INCLUDED
#define UNITY_PBS_LIGHTING_INCLUDED

#include "UnityGBuffer.cginc"
#include "UnityGlobalIllumination.cginc"

#ifndef UNITY_BRDF_PBS
#define UNITY_BRDF_PBS BRDF1_Unity_PBS
#endif
#define UNITY_BRDF_GI BRDF_Unity_Indirect
#define UNITY_GLOSSY_ENV_FROM_SURFACE(name, s, scene) \
  Unity_GlossyEnvironmentData name = UnityGlossyEnvironmentSetup(s.Smoothness, scene.worldViewDir, s.Normal, 0)
#define UNITY_GI(gi, s, scene) \
  UNITY_GLOSSY_ENV_FROM_SURFACE(glossy, s, scene); \
  gi = UnityGlobalIllumination(scene, s.Occlusion, s.Normal, glossy);

float3 BRDF_Unity_Indirect(float3 diffuse, float3 specular, float oneMinusReflectivity, float smoothness, float3 normal,
                           float3 viewDir, float occlusion, UnityGI gi) {
  return 0;
}

struct SurfaceOutputStandard {
  float3 Albedo;
  float3 Normal;
  float3 Emission;
  float Metallic;
  float Smoothness;
  float Occlusion;
  float Alpha;
};

struct SurfaceOutputStandardSpecular {
  float3 Albedo;
  float3 Specular;
  float3 Normal;
  float3 Emission;
  float Smoothness;
  float Occlusion;
  float Alpha;
};

float4 ripplelab_ShadeStandard(float3 diffuse, float3 specular, float oneMinusReflectivity, float smoothness,
                               float alpha, float3 normal, float3 viewDir, UnityGI gi) {
  float coverage;
  diffuse = PreMultiplyAlpha(diffuse, alpha, oneMinusReflectivity, coverage);
  float4 color = UNITY_BRDF_PBS(diffuse, specular, oneMinusReflectivity, smoothness, normalize(normal), viewDir,
                                gi.light, gi.indirect);
  return float4(color.rgb, coverage);
}

float4 LightingStandard(SurfaceOutputStandard s, float3 viewDir, UnityGI gi) {
  float3 specular;
  float oneMinusReflectivity;
  float3 diffuse = DiffuseAndSpecularFromMetallic(s.Albedo, s.Metallic, specular, oneMinusReflectivity);
  return ripplelab_ShadeStandard(diffuse, specular, oneMinusReflectivity, s.Smoothness, s.Alpha, s.Normal, viewDir, gi);
}

float4 LightingStandardSpecular(SurfaceOutputStandardSpecular s, float3 viewDir, UnityGI gi) {
  float oneMinusReflectivity;
  float3 diffuse = EnergyConservationBetweenDiffuseAndSpecular(s.Albedo, s.Specular, oneMinusReflectivity);
  return ripplelab_ShadeStandard(diffuse, s.Specular, oneMinusReflectivity, s.Smoothness, s.Alpha, s.Normal, viewDir,
                                 gi);
}

void LightingStandard_GI(SurfaceOutputStandard s, UnityGIInput scene, inout UnityGI gi) { UNITY_GI(gi, s, scene) }
void LightingStandardSpecular_GI(SurfaceOutputStandardSpecular s, UnityGIInput scene,
                                 inout UnityGI gi) {
  UNITY_GI(gi, s, scene)
}

// Deferred passes are never drawn, but custom lighting models forward to these.
float4 LightingStandardSpecular_Deferred(SurfaceOutputStandardSpecular s, float3 viewDir, UnityGI gi,
                                         out float4 diffuse, out float4 specular, out float4 normal) {
  UnityStandardData data = { s.Albedo * (1 - SpecularStrength(s.Specular)), s.Occlusion, s.Specular, s.Smoothness,
                             s.Normal };
  UnityStandardDataToGbuffer(data, diffuse, specular, normal);
  return float4(s.Emission + LightingStandardSpecular(s, viewDir, gi).rgb, 1);
}

float4 LightingStandard_Deferred(SurfaceOutputStandard s, float3 viewDir, UnityGI gi, out float4 diffuse,
                                 out float4 specular, out float4 normal) {
  UnityStandardData data = { s.Albedo, s.Occlusion, s.Albedo, s.Smoothness, s.Normal };
  float oneMinusReflectivity;
  data.diffuseColor = DiffuseAndSpecularFromMetallic(s.Albedo, s.Metallic, data.specularColor, oneMinusReflectivity);
  UnityStandardDataToGbuffer(data, diffuse, specular, normal);
  return float4(s.Emission + LightingStandard(s, viewDir, gi).rgb, 1);
}

#endif
