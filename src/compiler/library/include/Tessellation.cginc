// Tessellation factors. WebGL2 has no such stage, but a shader may include this and leave the stage off.
#ifndef TESSELLATION_CGINC_INCLUDED
#define TESSELLATION_CGINC_INCLUDED

#include "UnityShaderVariables.cginc"

float3 ripplelab_ToWorld(float4 vertex) { return mul(unity_ObjectToWorld, vertex).xyz; }

float UnityCalcDistanceTessFactor(float4 vertex, float near, float far, float most) {
  return most * clamp((far - distance(ripplelab_ToWorld(vertex), _WorldSpaceCameraPos)) / (far - near), 0.01, 1);
}

float4 UnityCalcTriEdgeTessFactors(float3 corners) {
  return float4(0.5 * (corners.yxx + corners.zzy), dot(corners, 1.0 / 3));
}

float UnityCalcEdgeTessFactor(float3 a, float3 b, float pixels) {
  return max(distance(a, b) * _ScreenParams.y / (pixels * distance(0.5 * (a + b), _WorldSpaceCameraPos)), 1);
}

float UnityDistanceFromPlane(float3 place, float4 plane) { return dot(float4(place, 1), plane); }

bool UnityWorldViewFrustumCull(float3 a, float3 b, float3 c, float margin) {
  for (int i = 0; i < 4; i++) {
    if (all(mul(float3x4(a, 1, b, 1, c, 1), unity_CameraWorldClipPlanes[i]) <= -margin)) return true;
  }
  return false;
}

float4 UnityDistanceBasedTess(float4 a, float4 b, float4 c, float near, float far, float most) {
  return UnityCalcTriEdgeTessFactors(float3(UnityCalcDistanceTessFactor(a, near, far, most),
      UnityCalcDistanceTessFactor(b, near, far, most), UnityCalcDistanceTessFactor(c, near, far, most)));
}

float4 UnityEdgeLengthBasedTess(float4 a, float4 b, float4 c, float pixels) {
  float3 p = ripplelab_ToWorld(a), q = ripplelab_ToWorld(b), r = ripplelab_ToWorld(c);
  float3 edges = float3(UnityCalcEdgeTessFactor(q, r, pixels), UnityCalcEdgeTessFactor(r, p, pixels),
                        UnityCalcEdgeTessFactor(p, q, pixels));
  return float4(edges, dot(edges, 1.0 / 3));
}

float4 UnityEdgeLengthBasedTessCull(float4 a, float4 b, float4 c, float pixels, float margin) {
  bool hidden = UnityWorldViewFrustumCull(ripplelab_ToWorld(a), ripplelab_ToWorld(b), ripplelab_ToWorld(c), margin);
  return hidden ? 0 : UnityEdgeLengthBasedTess(a, b, c, pixels);
}

#endif
