// Normals and numbers in textures. Normal maps are plain RGB.
#ifndef UNITY_PACKING_INCLUDED
#define UNITY_PACKING_INCLUDED

#include "Common.hlsl"

float3 UnpackNormalRGB(float4 texel, float scale = 1) { return (2 * texel.xyz - 1) * float3(scale, scale, 1); }
float3 UnpackNormalRGBNoScale(float4 texel) { return UnpackNormalRGB(texel); }
float3 UnpackNormal(float4 texel) { return 2 * texel.xyz - 1; }
float3 UnpackNormalScale(float4 texel, float scale) { return UnpackNormalRGB(texel, scale); }
float3 UnpackNormalAG(float4 texel, float scale = 1) {
  float2 xy = 2 * texel.ag - 1;
  return float3(scale * xy, SafeSqrt(1 - dot(xy, xy)));
}
float3 UnpackNormalmapRGorAG(float4 texel, float scale = 1) {
  return UnpackNormalAG(texel * float4(1, 1, 1, texel.r), scale);
}

float3 PackNormalMaxComponent(float3 normal) {
  return 0.5 + 0.5 * normal / Max3(abs(normal.x), abs(normal.y), abs(normal.z));
}
float3 UnpackNormalMaxComponent(float3 packed) { return normalize(2 * packed - 1); }

float2 PackNormalOctQuadEncode(float3 normal) {
  float3 onOctahedron = normal / max(dot(abs(normal), 1), 1e-6);
  return onOctahedron.xy + (onOctahedron.xy < 0 ? -1 : 1) * saturate(-onOctahedron.z);
}
float3 UnpackNormalOctQuadEncode(float2 packed) {
  float z = 1 - dot(abs(packed), 1);
  return normalize(float3(packed - (packed < 0 ? -1 : 1) * saturate(-z), z));
}
float2 PackNormalOctRectEncode(float3 normal) {
  float2 flat = normal.xy / dot(abs(normal), 1);
  return float2(CopySign(saturate(0.5 - 0.5 * flat.x + 0.5 * flat.y), normal.z), flat.x + flat.y);
}
float3 UnpackNormalOctRectEncode(float2 packed) {
  float2 flat = 0.5 * packed.y + (0.5 - abs(packed.x)) * float2(1, -1);
  return normalize(float3(flat, CopySign(max(1 - dot(abs(flat), 1), 1e-6), packed.x)));
}

// 16 bits in two bytes, the low one first.
float2 PackFloatToR8G8(float value) {
  uint bits = uint(saturate(value) * 65535 + 0.5);
  return float2(bits & 255, bits >> 8) / 255;
}
float UnpackFloatFromR8G8(float2 bytes) { return dot(round(255 * saturate(bytes)), float2(1, 256)) / 65535; }

#endif
