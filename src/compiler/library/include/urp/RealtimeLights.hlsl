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

// The arrays that custom lighting reads by name. Attenuation is 1 / range², a fade, and a spot's scale and offset.
float4 ripplelab_LightPlace(int i) { return ripplelab_ExtraLights[3 * i]; }
float4 ripplelab_LightAxis(int i) { return float4(ripplelab_ExtraLights[3 * i + 1].xyz, 0); }
float4 ripplelab_LightShape(int i) {
  float4 shape = ripplelab_ExtraLights[3 * i + 2];
  float outer = ripplelab_ExtraLights[3 * i + 1].w, scale = 1 / max(shape.z - outer, 0.001);
  return float4(Sq(shape.x), 1 / 0.36, shape.w == 0 ? float2(0, 1) : float2(scale, -outer * scale));
}
#define RIPPLELAB_EACH_LIGHT(read) { read(0), read(1), read(2), read(3), read(4), read(5), read(6), read(7) }
static float4 _AdditionalLightsPosition[] = RIPPLELAB_EACH_LIGHT(ripplelab_LightPlace);
static float4 _AdditionalLightsSpotDir[] = RIPPLELAB_EACH_LIGHT(ripplelab_LightAxis);
static float4 _AdditionalLightsAttenuation[] = RIPPLELAB_EACH_LIGHT(ripplelab_LightShape);
#define _AdditionalLightsColor ripplelab_ExtraLightColors

float DistanceAttenuation(float distanceSquared, float2 attenuation) {
  return Sq(saturate(1 - Sq(distanceSquared * attenuation.x))) / distanceSquared;
}
float AngleAttenuation(float3 axis, float3 toLight, float2 attenuation) {
  return Sq(saturate(dot(axis, toLight) * attenuation.x + attenuation.y));
}

#endif
