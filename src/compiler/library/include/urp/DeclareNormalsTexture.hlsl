// The world-space normals of the opaque scene, from the view-space ones that the host keeps.
#ifndef UNITY_DECLARE_NORMALS_TEXTURE_INCLUDED
#define UNITY_DECLARE_NORMALS_TEXTURE_INCLUDED

#include "Core.hlsl"

sampler2D _CameraDepthNormalsTexture;

float3 SampleSceneNormals(float2 uv) {
  float2 projected = 1.7777 * (2 * tex2D(_CameraDepthNormalsTexture, uv).xy - 1);
  float scale = 2 / (1 + dot(projected, projected));
  return TransformViewToWorldDir(float3(scale * projected, scale - 1));
}
float3 LoadSceneNormals(uint2 pixel) { return SampleSceneNormals((pixel + 0.5) / _ScreenParams.xy); }

#endif
