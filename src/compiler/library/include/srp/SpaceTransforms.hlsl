// Moving points and directions between object, world, view, clip and tangent space.
#ifndef UNITY_SPACE_TRANSFORMS_INCLUDED
#define UNITY_SPACE_TRANSFORMS_INCLUDED

#include "Common.hlsl"
#include "UnityShaderVariables.cginc"

float4x4 GetObjectToWorldMatrix() { return UNITY_MATRIX_M; }
float4x4 GetWorldToObjectMatrix() { return UNITY_MATRIX_I_M; }
float4x4 GetWorldToViewMatrix() { return UNITY_MATRIX_V; }
float4x4 GetViewToWorldMatrix() { return UNITY_MATRIX_I_V; }
float4x4 GetWorldToHClipMatrix() { return UNITY_MATRIX_VP; }
float4x4 GetViewToHClipMatrix() { return UNITY_MATRIX_P; }
float3 GetAbsolutePositionWS(float3 place) { return place; }
float3 GetCameraRelativePositionWS(float3 place) { return place; }
float GetOddNegativeScale() { return unity_WorldTransformParams.w; }

float3 TransformObjectToWorld(float3 place) { return mul(UNITY_MATRIX_M, float4(place, 1)).xyz; }
float3 TransformWorldToObject(float3 place) { return mul(UNITY_MATRIX_I_M, float4(place, 1)).xyz; }
float3 TransformWorldToView(float3 place) { return mul(UNITY_MATRIX_V, float4(place, 1)).xyz; }
float3 TransformViewToWorld(float3 place) { return mul(UNITY_MATRIX_I_V, float4(place, 1)).xyz; }
float4 TransformWorldToHClip(float3 place) { return mul(UNITY_MATRIX_VP, float4(place, 1)); }
float4 TransformWViewToHClip(float3 place) { return mul(UNITY_MATRIX_P, float4(place, 1)); }
float4 TransformObjectToHClip(float3 place) { return TransformWorldToHClip(TransformObjectToWorld(place)); }

float3 ripplelab_Unit(float3 direction, bool wanted) { return wanted ? SafeNormalize(direction) : direction; }
float3 TransformObjectToWorldDir(float3 d, bool unit = true) {
  return ripplelab_Unit(mul((float3x3)UNITY_MATRIX_M, d), unit);
}
float3 TransformWorldToObjectDir(float3 d, bool unit = true) {
  return ripplelab_Unit(mul((float3x3)UNITY_MATRIX_I_M, d), unit);
}
float3 TransformWorldToViewDir(float3 d, bool unit = false) {
  return ripplelab_Unit(mul((float3x3)UNITY_MATRIX_V, d), unit);
}
float3 TransformViewToWorldDir(float3 d, bool unit = false) {
  return ripplelab_Unit(mul((float3x3)UNITY_MATRIX_I_V, d), unit);
}
float3 TransformWorldToHClipDir(float3 d, bool unit = false) {
  return ripplelab_Unit(mul((float3x3)UNITY_MATRIX_VP, d), unit);
}
float3 TransformObjectToWorldNormal(float3 n, bool unit = true) {
  return ripplelab_Unit(mul(n, (float3x3)UNITY_MATRIX_I_M), unit);
}
float3 TransformWorldToObjectNormal(float3 n, bool unit = true) {
  return ripplelab_Unit(mul(n, (float3x3)UNITY_MATRIX_M), unit);
}
#define TransformWorldToViewNormal TransformWorldToViewDir
#define TransformViewToWorldNormal TransformViewToWorldDir

// The rows of `frame` are the tangent, the bitangent and the normal.
float3x3 CreateTangentToWorld(float3 normal, float3 tangent, float handedness) {
  return float3x3(tangent, cross(normal, tangent) * handedness * GetOddNegativeScale(), normal);
}
float3 TransformTangentToWorld(float3 d, float3x3 frame, bool unit = false) {
  return ripplelab_Unit(mul(d, frame), unit);
}
float3 TransformWorldToTangentDir(float3 d, float3x3 frame, bool unit = false) {
  return ripplelab_Unit(mul(frame, d), unit);
}
float3 TransformWorldToTangent(float3 d, float3x3 frame, bool unit = true) {
  float3x3 cofactors = float3x3(cross(frame[1], frame[2]), cross(frame[2], frame[0]), cross(frame[0], frame[1]));
  return ripplelab_Unit(mul(cofactors, d) / determinant(frame), unit);
}
float3 TransformTangentToObject(float3 d, float3x3 frame) { return TransformWorldToObjectNormal(mul(d, frame)); }
float3 TransformObjectToTangent(float3 d, float3x3 frame) {
  return TransformWorldToTangent(TransformObjectToWorldNormal(d, false), frame);
}
#define TransformTangentToWorldDir TransformTangentToWorld

#endif
