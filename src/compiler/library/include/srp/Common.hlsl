// The base of every scriptable-pipeline shader.
#ifndef UNITY_COMMON_INCLUDED
#define UNITY_COMMON_INCLUDED

#include "RipplelabPlatform.cginc"
#include "RipplelabMaths.hlsl"
#include "RipplelabTextures.hlsl"

#define real float
#define real2 float2
#define real3 float3
#define real4 float4
#define real2x2 float2x2
#define real2x3 float2x3
#define real3x2 float3x2
#define real3x3 float3x3
#define real3x4 float3x4
#define real4x3 float4x3
#define real4x4 float4x4
#define REAL_EPS FLT_EPS
#define REAL_MIN FLT_MIN
#define REAL_MAX FLT_MAX
#define REAL_IS_HALF 0

#define ZERO_INITIALIZE(type, name) name = (type)0;
#define ZERO_INITIALIZE_ARRAY(type, name, length) { for (int at_ = 0; at_ < length; at_++) name[at_] = (type)0; }
#define MERGE_NAME(a, b) a##b
#define INSTANCEID_SEMANTIC SV_InstanceID
#define VERTEXID_SEMANTIC SV_VertexID
#define FRONT_FACE_SEMANTIC VFACE
#define FRONT_FACE_TYPE float
#define IS_FRONT_VFACE(facing, front, back) ((facing) > 0 ? (front) : (back))

#define TEXTURE2D_PARAM(tex, state) Texture2D tex, SamplerState state
#define TEXTURE2D_ARRAY_PARAM(tex, state) Texture2DArray tex, SamplerState state
#define TEXTURECUBE_PARAM(tex, state) TextureCube tex, SamplerState state
#define TEXTURE3D_PARAM(tex, state) Texture3D tex, SamplerState state
#define TEXTURE2D_SHADOW_PARAM(tex, state) Texture2D tex, SamplerComparisonState state
#define TEXTURE2D_ARGS(tex, state) tex, state
#define TEXTURE2D_ARRAY_ARGS TEXTURE2D_ARGS
#define TEXTURECUBE_ARGS TEXTURE2D_ARGS
#define TEXTURE3D_ARGS TEXTURE2D_ARGS
#define TEXTURE2D_SHADOW_ARGS TEXTURE2D_ARGS

float DegToRad(float angle) { return radians(angle); }
float RadToDeg(float angle) { return degrees(angle); }
float Pow4(float x) { return Sq(x * x); }
float Length2(float3 v) { return dot(v, v); }
float SafeSqrt(float x) { return sqrt(max(x, 0)); }
float SafeDiv(float a, float b) { return a == b ? 1 : a / b; }
float3 SafeNormalize(float3 v) { return v * rsqrt(max(dot(v, v), FLT_MIN)); }
float SinFromCos(float cosine) { return sqrt(saturate(1 - cosine * cosine)); }
float CopySign(float size, float side) { return abs(size) * FastSign(side); }
float Remap01(float x, float inverseLength, float scaledStart) { return saturate(x * inverseLength - scaledStart); }
float RangeRemap(float low, float high, float x) { return saturate((x - low) / (high - low)); }
float Smoothstep01(float x) { return x * x * (3 - 2 * x); }
float Smootherstep01(float x) { return x * x * x * (x * (6 * x - 15) + 10); }
float Smootherstep(float low, float high, float x) { return Smootherstep01(RangeRemap(low, high, x)); }
float3 NLerp(float3 a, float3 b, float t) { return normalize(lerp(a, b, t)); }
float3 Orthonormalize(float3 tangent, float3 normal) { return normalize(tangent - normal * dot(tangent, normal)); }
float FastACos(float x) { return acos(x); }
float FastACosPos(float x) { return acos(abs(x)); }
float FastASin(float x) { return asin(x); }
float FastATan(float x) { return atan(x); }
float FastAtan2(float y, float x) { return atan2(y, x); }
bool IsPower2(uint x) { return (x & (x - 1)) == 0; }
bool HasFlag(uint bits, uint flag) { return (bits & flag) != 0; }
bool IsNaN(float x) { return isnan(x); }
bool IsInf(float x) { return isinf(x); }

float Linear01Depth(float stored, float4 params) { return 1 / (stored * params.x + params.y); }
float Linear01DepthFromNear(float stored, float4 params) { return stored * Linear01Depth(stored, params); }
float LinearEyeDepth(float stored, float4 params) { return 1 / (stored * params.z + params.w); }
float LinearEyeDepth(float3 positionWS, float4x4 view) { return abs(mul(view, float4(positionWS, 1)).z); }

float4 ComputeClipSpacePosition(float2 uv, float depth) { return float4(2 * uv - 1, depth, 1); }
float4 ComputeClipSpacePosition(float3 place, float4x4 toClip) { return mul(toClip, float4(place, 1)); }
float3 ComputeNormalizedDeviceCoordinatesWithZ(float3 place) { return place * float3(0.5, 0.5, 1) + float3(0.5, 0.5, 0); }
float3 ComputeNormalizedDeviceCoordinatesWithZ(float3 place, float4x4 toClip) {
  float4 clipPos = ComputeClipSpacePosition(place, toClip);
  return ComputeNormalizedDeviceCoordinatesWithZ(clipPos.xyz / clipPos.w);
}
float2 ComputeNormalizedDeviceCoordinates(float3 place, float4x4 toClip) {
  return ComputeNormalizedDeviceCoordinatesWithZ(place, toClip).xy;
}
float2 ComputeNormalizedDeviceCoordinates(float3 place) { return ComputeNormalizedDeviceCoordinatesWithZ(place).xy; }
float3 ComputeWorldSpacePosition(float2 uv, float depth, float4x4 fromClip) {
  float4 place = mul(fromClip, ComputeClipSpacePosition(uv, depth));
  return place.xyz / place.w;
}
float3 ComputeViewSpacePosition(float2 uv, float depth, float4x4 inverseProjection) {
  return ComputeWorldSpacePosition(uv, depth, inverseProjection) * float3(1, 1, -1);
}

float2 GetFullScreenTriangleTexCoord(uint vertex) { return float2((vertex << 1) & 2, vertex & 2); }
float4 GetFullScreenTriangleVertexPosition(uint vertex, float z = UNITY_NEAR_CLIP_VALUE) {
  return float4(2 * GetFullScreenTriangleTexCoord(vertex) - 1, z, 1);
}

// One round of Jenkins's one-at-a-time hash, and its low bits as a number in [0, 1).
uint JenkinsHash(uint x) {
  x *= 1025u;
  x = 9u * (x ^ x >> 6);
  return 32769u * (x ^ x >> 11);
}
uint JenkinsHash(uint2 v) { return JenkinsHash(v.x ^ JenkinsHash(v.y)); }
uint JenkinsHash(uint3 v) { return JenkinsHash(v.x ^ JenkinsHash(v.yz)); }
uint JenkinsHash(uint4 v) { return JenkinsHash(v.x ^ JenkinsHash(v.yzw)); }
float ConstructFloat(uint bits) { return (bits & 0x7FFFFFu) / 8388608.0; }
#define GenerateHashedRandomFloat(seed) ConstructFloat(JenkinsHash(seed))

// Jimenez's noise.
float InterleavedGradientNoise(float2 pixel, int frame) {
  return frac(52.9829189 * frac(dot(pixel + frame * float2(2.083, 4.867), float2(0.06711056, 0.00583715))));
}
void LODDitheringTransition(uint2 seed, float fade) {}

#endif
