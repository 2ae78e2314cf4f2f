// The main light's shadow. A shadow coordinate is a world position with w = 1; zero means none.
#ifndef UNIVERSAL_SHADOWS_INCLUDED
#define UNIVERSAL_SHADOWS_INCLUDED

#include "Core.hlsl"

#if defined(RIPPLELAB_SHADOWS) && !defined(_RECEIVE_SHADOWS_OFF)
#define MAIN_LIGHT_CALCULATE_SHADOWS 1
#define REQUIRES_VERTEX_SHADOW_COORD_INTERPOLATOR 1
#endif
#define REQUIRES_WORLD_SPACE_POS_INTERPOLATOR 1
#define SAMPLE_SHADOWMASK(uv) float4(1, 1, 1, 1)

#define _MainLightShadowmapTexture ripplelab_ShadowMap
#define sampler_MainLightShadowmapTexture sampler_ripplelab_ShadowMap
#define _MainLightShadowParams float4(ripplelab_ShadowParams.x, 1, 0, 0)
float4 _ShadowBias;

struct ShadowSamplingData {
  float4 shadowmapSize;
};

float4 TransformWorldToShadowCoord(float3 positionWS) { return float4(positionWS, 1); }
float4 GetShadowCoord(VertexPositionInputs place) { return TransformWorldToShadowCoord(place.positionWS); }
float ComputeCascadeIndex(float3 positionWS) { return 0; }
ShadowSamplingData GetMainLightShadowSamplingData() { return (ShadowSamplingData)0; }
float4 GetMainLightShadowParams() { return _MainLightShadowParams; }
float GetMainLightShadowStrength() { return _MainLightShadowParams.x; }
float GetMainLightShadowFade(float3 positionWS) { return 0; }
#define GetShadowFade GetMainLightShadowFade

float SampleShadowmap(TEXTURE2D_SHADOW_PARAM(map, state), float4 coord, ShadowSamplingData data, float4 params,
                      bool perspective = true) {
  return coord.w == 0 ? 1 : ripplelab_Shadow(coord.xyz);
}
float SampleShadowmap(float4 coord, TEXTURE2D_SHADOW_PARAM(map, state), ShadowSamplingData data, float4 params,
                      bool perspective = true) {
  return SampleShadowmap(map, state, coord, data, params, perspective);
}

float MainLightRealtimeShadow(float4 coord) {
#ifdef MAIN_LIGHT_CALCULATE_SHADOWS
  if (coord.w != 0) return ripplelab_Shadow(coord.xyz);
#endif
  return 1;
}
float MainLightShadow(float4 coord, float3 positionWS, float4 mask, float4 channels) {
  return MainLightRealtimeShadow(coord);
}

// Further lights cast no shadows in this pipeline.
float AdditionalLightRealtimeShadow(int light, float3 positionWS, float3 direction = 0) { return 1; }
float AdditionalLightShadow(int light, float3 positionWS, float3 direction, float4 mask, float4 channels) { return 1; }

// The host biases shadows where they are received.
float3 ApplyShadowBias(float3 positionWS, float3 normalWS, float3 lightDirection) { return positionWS; }
float4 ApplyShadowClamping(float4 positionCS) { return positionCS; }

#endif
