// Wind for grass and trees. Unity's terrain sets these uniforms; here the material does.
#ifndef TERRAIN_ENGINE_INCLUDED
#define TERRAIN_ENGINE_INCLUDED

#include "UnityCG.cginc"

float4 _WavingTint;
float4 _WaveAndDistance; // phase, wave size, strength, squared distance at which grass ends
float4 _CameraPosition;  // w is 1 / that squared distance
float3 _CameraRight, _CameraUp;
float4 _TreeInstanceColor, _TreeInstanceScale, _SquashPlaneNormal, _Wind;
float4x4 _TerrainEngineBendTree;
float _SquashAmount;

struct appdata_tree {
  float4 vertex : POSITION;
  float4 tangent : TANGENT;
  float3 normal : NORMAL;
  float4 color : COLOR;
  float4 texcoord : TEXCOORD0;
};

// Both take turns, not radians.
void FastSinCos(float4 turns, out float4 sine, out float4 cosine) {
  sincos(UNITY_TWO_PI * turns - UNITY_PI, sine, cosine);
}
float4 TriangleWave(float4 turns) { return abs(2 * frac(turns + 0.5) - 1); }
float4 SmoothCurve(float4 x) { return x * x * (3 - 2 * x); }
float4 SmoothTriangleWave(float4 turns) { return SmoothCurve(TriangleWave(turns)); }

float4 TerrainWaveGrass(inout float4 vertex, float amount, float4 color) {
  float2 ground = vertex.xz * _WaveAndDistance.y;
  float4 phase = ground.x * float4(0.012, 0.02, 0.06, 0.024) + ground.y * float4(0.006, 0.02, 0.02, 0.05);
  float4 gusts = pow(abs(sin(UNITY_TWO_PI * (phase + _WaveAndDistance.x * float4(1.2, 2, 1.6, 4.8)))), 4);
  float2 push = float2(dot(gusts, float4(0.024, 0.04, -0.12, 0.096)), dot(gusts, float4(0.006, 0.02, -0.02, 0.1)));
  vertex.xz -= push * amount * _WaveAndDistance.z;
  float3 tint = lerp(0.5, _WavingTint.rgb, 0.7 * dot(gusts, normalize(float4(1, 1, 0.4, 0.2))));
  float3 away = vertex.xyz - _CameraPosition.xyz;
  return float4(2 * tint * color.rgb, saturate(2 * (_WaveAndDistance.w - dot(away, away)) * _CameraPosition.w));
}

void TerrainBillboardGrass(inout float4 vertex, float2 corner) {
  float3 away = vertex.xyz - _CameraPosition.xyz;
  if (dot(away, away) <= _WaveAndDistance.w) vertex.xyz += corner.x * _CameraRight + corner.y * _CameraUp;
}

void WavingGrassVert(inout appdata_full v) {
  v.color = TerrainWaveGrass(v.vertex, v.color.a * _WaveAndDistance.z, v.color);
}

void WavingGrassBillboardVert(inout appdata_full v) {
  TerrainBillboardGrass(v.vertex, v.tangent.xy);
  v.color = TerrainWaveGrass(v.vertex, v.tangent.y, v.color);
}

float4 Squash(float4 vertex) {
  float3 flattened = vertex.xyz - dot(float4(vertex.xyz, 1), _SquashPlaneNormal) * _SquashPlaneNormal.xyz;
  return float4(lerp(flattened, vertex.xyz, _SquashAmount), 1);
}

void TerrainAnimateTree(inout float4 vertex, float bend) {
  float3 scaled = vertex.xyz * _TreeInstanceScale.xyz;
  vertex = Squash(float4(lerp(scaled, mul((float3x3)_TerrainEngineBendTree, scaled), bend), 1));
}

// `sway` is the branch's phase, the edge's flutter, and how far the trunk and the branch bend.
float4 AnimateVertex(float4 vertex, float3 normal, float4 sway) {
  float branch = dot(unity_ObjectToWorld._14_24_34, 1) + sway.x;
  float2 time = _Time.y + float2(dot(vertex.xyz, sway.y + branch), branch);
  float4 waves = SmoothTriangleWave(2 * frac(time.xxyy * float4(1.975, 0.793, 0.375, 0.193)) - 1);
  float2 sums = waves.xz + waves.yw;
  float3 flutter = float3(0.1 * sway.y * normal.x, 0.3 * sway.w, 0.1 * sway.y * normal.z);
  vertex.xyz += (sums.xyx * flutter + _Wind.xyz * sums.y * sway.w) * _Wind.w + sway.z * _Wind.xyz;
  return vertex;
}

// A leaf card with tangent.w = 0 turns to face the camera. Its normal holds the corner's offset.
void ExpandBillboard(float4x4 view, inout float4 vertex, inout float3 normal, inout float4 tangent) {
  float turning = 1 - abs(tangent.w);
  vertex += turning * mul(float4(normal.xy, 0, 0), view);
  normal = lerp(normal, normalize(mul(float4(normal, 0), view).xyz), turning);
  tangent = lerp(tangent, float4(normalize(mul(float4(tangent.xyz, 0), view).xyz), -1), turning);
}

#endif
