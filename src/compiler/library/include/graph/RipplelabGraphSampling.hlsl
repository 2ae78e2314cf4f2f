// Nodes that read a texture more than once, or make a normal of what they read.
#ifndef RIPPLELAB_GRAPH_SAMPLING_INCLUDED
#define RIPPLELAB_GRAPH_SAMPLING_INCLUDED

#include "CommonMaterial.hlsl"
#include "Texture.hlsl"
#include "UnityShaderVariables.cginc"

// As on a desktop, z is worked out from x and y, so a map whose blue is empty or wrong still gives its author's normals.
float4 Graph_UnpackNormal(float4 texel) {
  float2 xy = 2 * texel.xy - 1;
  return float4(xy, max(SafeSqrt(1 - dot(xy, xy)), 1e-16), texel.a);
}
float4 Graph_UnpackObjectNormal(float4 texel) { return float4(2 * texel.xyz - 1, texel.a); }

UnityTexture2D Graph_WithoutTransform(UnityTexture2D map) {
  map.scaleTranslate = float4(1, 1, 0, 0);
  return map;
}

float Graph_LevelOfDetail(float2 size, float2 uv, bool clamped) {
  float2 dx = ddx(uv * size), dy = ddy(uv * size);
  float level = 0.5 * log2(max(dot(dx, dx), dot(dy, dy)));
  return clamped ? clamp(level, 0, floor(log2(max(size.x, size.y)))) : level;
}

float3 Graph_NormalFromTexture(UnityTexture2D map, SamplerState state, float2 uv, float offset, float strength) {
  float2 at = map.GetTransformedUV(uv), reach = float2(0.1 * offset * offset * offset, 0);
  float2 ahead = float2(map.tex.Sample(state, at + reach.xy).r, map.tex.Sample(state, at + reach.yx).r);
  return normalize(float3(strength * (map.tex.Sample(state, at).r - ahead), 1));
}

float3 Graph_TriplanarWeights(float3 normal, float sharpness) {
  // Past this power, all three weights of a diagonal normal would be zero.
  float3 weights = SafePositivePow(normal, (float3)min(sharpness, 158));
  return weights / dot(weights, 1);
}

float4 Graph_Triplanar(UnityTexture2D map, SamplerState state, float3 p, float3 normal, float sharpness) {
  float3 weights = Graph_TriplanarWeights(normal, sharpness);
  return weights.x * map.tex.Sample(state, p.zy) + weights.y * map.tex.Sample(state, p.xz) +
         weights.z * map.tex.Sample(state, p.xy);
}

// A whiteout blend of the map with the surface's normal, which is given in the plane's own axes.
float3 Graph_OnPlane(float4 texel, float3 normal) {
  float3 bump = Graph_UnpackNormal(texel).xyz;
  return float3(bump.xy + normal.xy, bump.z * normal.z);
}

float3 Graph_TriplanarNormal(UnityTexture2D map, SamplerState state, float3 p, float3 normal, float sharpness) {
  float3 weights = Graph_TriplanarWeights(normal, sharpness);
  return normalize(weights.x * Graph_OnPlane(map.tex.Sample(state, p.zy), normal.zyx).zyx +
                   weights.y * Graph_OnPlane(map.tex.Sample(state, p.xz), normal.xzy).xzy +
                   weights.z * Graph_OnPlane(map.tex.Sample(state, p.xy), normal));
}

float2 Graph_Parallax(UnityTexture2D map, SamplerState state, float4 channel, float2 uv, float3 view, float depth) {
  float2 at = map.GetTransformedUV(uv);
  return at + ParallaxOffset1Step(dot(map.tex.Sample(state, at), channel), depth, view);
}

// Walks down the view ray until it is under the heights, then closes in by secants. Gives the uv and the depth there.
float4 Graph_ParallaxOcclusion(UnityTexture2D map, SamplerState state, float4 channel, float2 uv, float3 view,
                               float depth, float2 scale, float stepCount, float lod, float lastLod) {
  float2 start = map.GetTransformedUV(uv);
  float3 ray = view * float3(length(UNITY_MATRIX_I_M[0].xyz), length(UNITY_MATRIX_I_M[2].xyz), 1);
  float2 slide = -ray.xy * depth * scale / ray.z;
  int steps = clamp(stepCount, 1, 256);

  // Each is a level of the ray, from 1 at the top, and how far it is above the heights there.
  float height = dot(map.tex.SampleLevel(state, start, lod), channel);
  float2 above = float2(1, 1 - height), below = above;
  for (int i = 1; i <= steps + 1 && (i == 1 || below.y >= 0); i++) {
    above = below;
    below.x = 1 - (float)i / steps;
    below.y = below.x - dot(map.tex.SampleLevel(state, start + (1 - below.x) * slide, lod), channel);
  }
  float level = 1;
  for (int round = 0; round < 3; round++) {
    level = (above.x * below.y - below.x * above.y) / (below.y - above.y);
    height = dot(map.tex.SampleLevel(state, start + (1 - level) * slide, lod), channel);
    if (abs(level - height) <= 0.01) break;
    if (level < height) below = float2(level, level - height);
    else above = float2(level, level - height);
  }
  return float4(start + (1 - level) * slide * (1 - saturate(lod - lastLod)), depth * (1 - height) / max(ray.z, 1e-4), 0);
}

#endif
