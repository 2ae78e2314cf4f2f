// The depth of the opaque scene.
#ifndef UNITY_DECLARE_DEPTH_TEXTURE_INCLUDED
#define UNITY_DECLARE_DEPTH_TEXTURE_INCLUDED

#include "Core.hlsl"

Texture2D _CameraDepthTexture;
SamplerState sampler_CameraDepthTexture;
float4 _CameraDepthTexture_TexelSize;

float SampleSceneDepth(float2 uv) { return _CameraDepthTexture.Sample(sampler_CameraDepthTexture, uv).r; }
float SampleSceneDepth(float2 uv, SamplerState state) { return SampleSceneDepth(uv); }
float LoadSceneDepth(uint2 pixel) { return LOAD_TEXTURE2D(_CameraDepthTexture, pixel).r; }

#endif
