// The base of effects for the post-processing stack.
#ifndef UNITY_POSTFX_STDLIB
#define UNITY_POSTFX_STDLIB

#include "RipplelabPlatform.cginc"
#include "RipplelabMaths.hlsl"
#include "RipplelabTextures.hlsl"
#include "UnityInstancing.cginc"
#include "UnityShaderVariables.cginc"

#define EPSILON 1.0e-4
#define _RenderViewportScaleFactor 1.0

// Here ARGS declares and PARAM passes, the other way round from the scriptable pipelines.
#define TEXTURE2D_SAMPLER2D(tex, state) Texture2D tex; SamplerState state
#define TEXTURE3D_SAMPLER3D(tex, state) Texture3D tex; SamplerState state
#define SAMPLER2D SAMPLER
#define SAMPLER3D SAMPLER
#define TEXTURE2D_ARGS(tex, state) Texture2D tex, SamplerState state
#define TEXTURE3D_ARGS(tex, state) Texture3D tex, SamplerState state
#define TEXTURE2D_PARAM(tex, state) tex, state
#define TEXTURE3D_PARAM(tex, state) tex, state

float4 SafeHDR(float4 color) { return min(color, HALF_MAX); }
float3 SafeHDR(float3 color) { return min(color, HALF_MAX); }
float GradientNoise(float2 uv) {
  return frac(52.9829189 * frac(dot(floor(uv * _ScreenParams.xy), float2(0.06711056, 0.00583715))));
}

float LinearEyeDepth(float stored) { return 1 / (stored * _ZBufferParams.z + _ZBufferParams.w); }
float Linear01Depth(float stored) {
  return unity_OrthoParams.w == 0 ? 1 / (stored * _ZBufferParams.x + _ZBufferParams.y) : stored;
}
float3 DecodeViewNormalStereo(float4 texel) {
  float2 projected = 1.7777 * (2 * texel.xy - 1);
  float scale = 2 / (1 + dot(projected, projected));
  return float3(scale * projected, scale - 1);
}

struct AttributesDefault {
  float3 vertex : POSITION; // in clip space
};

struct VaryingsDefault {
  float4 vertex : SV_POSITION;
  float2 texcoord : TEXCOORD0;
  float2 texcoordStereo : TEXCOORD1;
};

float2 TransformTriangleVertexToUV(float2 vertex) { return 0.5 * vertex + 0.5; }

VaryingsDefault VertDefault(AttributesDefault v) {
  float2 uv = TransformTriangleVertexToUV(v.vertex.xy);
  VaryingsDefault o = { float4(v.vertex.xy, 0, 1), uv, uv };
  return o;
}

#endif
