// The scene's lights, one by one.
#ifndef UNIVERSAL_REALTIME_LIGHTS_INCLUDED
#define UNIVERSAL_REALTIME_LIGHTS_INCLUDED

#include "Shadows.hlsl"

#define LIGHT_LOOP_BEGIN(count) for (uint lightIndex = 0u; lightIndex < count; lightIndex++) {
#define LIGHT_LOOP_END }
#define FORWARD_PLUS_SUBTRACTIVE_LIGHT_CHECK
#define _MainLightOcclusionProbes float4(0, 0, 0, 0)

struct Light {
  float3 direction;
  float3 color;
  float distanceAttenuation;
  float shadowAttenuation;
  uint layerMask;
};

// There is no screen-space occlusion.
struct AmbientOcclusionFactor {
  float indirectAmbientOcclusion;
  float directAmbientOcclusion;
};
AmbientOcclusionFactor CreateAmbientOcclusionFactor(float2 uv, float occlusion) {
  AmbientOcclusionFactor factor = { occlusion, 1 };
  return factor;
}
AmbientOcclusionFactor GetScreenSpaceAmbientOcclusion(float2 uv) { return CreateAmbientOcclusionFactor(uv, 1); }
float SampleAmbientOcclusion(float2 uv) { return 1; }
float4 CalculateShadowMask(InputData input) { return 1; }

// No light has a cookie.
float3 SampleMainLightCookie(float3 positionWS) { return 1; }
float3 SampleAdditionalLightCookie(int light, float3 positionWS) { return 1; }

Light GetMainLight() {
  Light light = { _MainLightPosition.xyz, _MainLightColor.rgb, 1, 1, UINT_MAX };
  return light;
}
Light GetMainLight(float4 shadowCoord, float3 positionWS = 0, float4 shadowMask = 1) {
  Light light = GetMainLight();
  light.shadowAttenuation = MainLightRealtimeShadow(shadowCoord);
  return light;
}
Light GetMainLight(InputData input, float4 shadowMask, AmbientOcclusionFactor occlusion) {
  return GetMainLight(input.shadowCoord);
}

int GetAdditionalLightsCount() { return ripplelab_ExtraLightCount(); }
int GetPerObjectLightIndex(uint index) { return index; }
Light GetAdditionalLight(uint index, float3 positionWS, float4 shadowMask = 1) {
  Light light = GetMainLight();
  ripplelab_ExtraLight(index, positionWS, light.direction, light.color, light.distanceAttenuation);
  return light;
}
Light GetAdditionalLight(uint index, InputData input, float4 shadowMask, AmbientOcclusionFactor occlusion) {
  return GetAdditionalLight(index, input.positionWS);
}
#define GetAdditionalPerObjectLight GetAdditionalLight

#endif
