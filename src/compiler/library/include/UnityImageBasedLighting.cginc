// Blurry reflections from the mip levels of an environment map.
#ifndef UNITY_IMAGE_BASED_LIGHTING_INCLUDED
#define UNITY_IMAGE_BASED_LIGHTING_INCLUDED

#include "UnityStandardBRDF.cginc"

struct Unity_GlossyEnvironmentData {
  float roughness; // perceptual
  float3 reflUVW;
};

Unity_GlossyEnvironmentData UnityGlossyEnvironmentSetup(float smoothness, float3 viewDir, float3 normal,
                                                        float3 fresnel0) {
  Unity_GlossyEnvironmentData glossy = { 1 - smoothness, reflect(-viewDir, normal) };
  return glossy;
}

float perceptualRoughnessToMipmapLevel(float roughness) { return roughness * UNITY_SPECCUBE_LOD_STEPS; }
float mipmapLevelToPerceptualRoughness(float level) { return level / UNITY_SPECCUBE_LOD_STEPS; }

float3 Unity_GlossyEnvironment(UNITY_ARGS_TEXCUBE(probe), float4 decode, Unity_GlossyEnvironmentData glossy) {
  float level = perceptualRoughnessToMipmapLevel(glossy.roughness * (1.7 - 0.7 * glossy.roughness));
  return DecodeHDR(UNITY_SAMPLE_TEXCUBE_LOD(probe, glossy.reflUVW, level), decode);
}

float3 Unity_GlossyEnvironment(UNITY_ARGS_TEXCUBE(probe), float4 decode, float3 direction, float roughness) {
  Unity_GlossyEnvironmentData glossy = { roughness, direction };
  return Unity_GlossyEnvironment(UNITY_PASS_TEXCUBE(probe), decode, glossy);
}

#endif
