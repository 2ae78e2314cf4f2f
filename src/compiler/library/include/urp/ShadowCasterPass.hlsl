// Passes that write depth alone. With `_ALPHATEST_ON`, the material's inputs must come before it.
#ifndef UNIVERSAL_SHADOW_CASTER_PASS_INCLUDED
#define UNIVERSAL_SHADOW_CASTER_PASS_INCLUDED

#include "Shadows.hlsl"

float3 _LightDirection;
float3 _LightPosition;

struct Attributes {
  float4 positionOS : POSITION;
  float3 normalOS : NORMAL;
  float2 texcoord : TEXCOORD0;
};

struct Varyings {
  float2 uv : TEXCOORD0;
  float4 positionCS : SV_POSITION;
};

float4 GetShadowPositionHClip(Attributes input) { return TransformObjectToHClip(input.positionOS.xyz); }

Varyings ShadowPassVertex(Attributes input) {
  Varyings output = { input.texcoord, GetShadowPositionHClip(input) };
#ifdef _ALPHATEST_ON
  output.uv = TRANSFORM_TEX(input.texcoord, _BaseMap);
#endif
  return output;
}

float4 ShadowPassFragment(Varyings input) : SV_Target {
#ifdef _ALPHATEST_ON
  Alpha(SampleAlbedoAlpha(input.uv, _BaseMap, sampler_BaseMap).a, _BaseColor, _Cutoff);
#endif
  return 0;
}

Varyings DepthOnlyVertex(Attributes input) { return ShadowPassVertex(input); }
float4 DepthOnlyFragment(Varyings input) : SV_Target { return ShadowPassFragment(input); }

#endif
