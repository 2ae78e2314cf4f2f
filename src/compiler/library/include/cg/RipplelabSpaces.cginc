// Part of UnityCG.cginc: moving points and directions between object, world, view, clip and screen space.

float3 UnityObjectToViewPos(float3 place) {
  return mul(UNITY_MATRIX_V, mul(unity_ObjectToWorld, float4(place, 1))).xyz;
}
float3 UnityObjectToViewPos(float4 place) { return UnityObjectToViewPos(place.xyz); }
float3 UnityWorldToViewPos(float3 place) { return mul(UNITY_MATRIX_V, float4(place, 1)).xyz; }
float4 UnityWorldToClipPos(float3 place) { return mul(UNITY_MATRIX_VP, float4(place, 1)); }
float4 UnityViewToClipPos(float3 place) { return mul(UNITY_MATRIX_P, float4(place, 1)); }

float3 UnityObjectToWorldDir(float3 direction) { return normalize(mul((float3x3)unity_ObjectToWorld, direction)); }
float3 UnityWorldToObjectDir(float3 direction) { return normalize(mul((float3x3)unity_WorldToObject, direction)); }
float3 UnityObjectToWorldNormal(float3 normal) { return normalize(mul(normal, (float3x3)unity_WorldToObject)); }

// These are not normalised. A directional light has w = 0.
float3 UnityWorldSpaceLightDir(float3 worldPos) { return _WorldSpaceLightPos0.xyz - worldPos * _WorldSpaceLightPos0.w; }
float3 UnityWorldSpaceViewDir(float3 worldPos) { return _WorldSpaceCameraPos.xyz - worldPos; }
float3 WorldSpaceLightDir(float4 vertex) { return UnityWorldSpaceLightDir(mul(unity_ObjectToWorld, vertex).xyz); }
float3 WorldSpaceViewDir(float4 vertex) { return UnityWorldSpaceViewDir(mul(unity_ObjectToWorld, vertex).xyz); }
float3 ObjSpaceLightDir(float4 vertex) {
  return mul(unity_WorldToObject, _WorldSpaceLightPos0).xyz - vertex.xyz * _WorldSpaceLightPos0.w;
}
float3 ObjSpaceViewDir(float4 vertex) {
  return mul(unity_WorldToObject, float4(_WorldSpaceCameraPos.xyz, 1)).xyz - vertex.xyz;
}

// Declares `binormal`, and `rotation` from object to tangent space.
#define TANGENT_SPACE_ROTATION \
  float3 binormal = v.tangent.w * cross(normalize(v.normal), normalize(v.tangent.xyz)); \
  float3x3 rotation = float3x3(v.tangent.xyz, binormal, v.normal)
#define SCALED_NORMAL v.normal

// Divide xy by w for a uv.
float4 ComputeGrabScreenPos(float4 clipPos) { return float4(0.5 * (clipPos.xy + clipPos.w), clipPos.zw); }
float4 ComputeScreenPos(float4 clipPos) {
  return ComputeGrabScreenPos(clipPos * float4(1, _ProjectionParams.x, 1, 1));
}
#define V2F_SCREEN_TYPE float4
#define ComputeNonStereoScreenPos ComputeScreenPos

float4 UnityPixelSnap(float4 clipPos) {
  float2 halfScreen = 0.5 * _ScreenParams.xy;
  return float4(round(clipPos.xy / clipPos.w * halfScreen) / halfScreen * clipPos.w, clipPos.zw);
}

float2 TransformViewToProjection(float2 direction) { return mul((float2x2)UNITY_MATRIX_P, direction); }
float3 TransformViewToProjection(float3 direction) { return mul((float3x3)UNITY_MATRIX_P, direction); }

float Linear01Depth(float stored) { return 1.0 / (stored * _ZBufferParams.x + _ZBufferParams.y); }
float LinearEyeDepth(float stored) { return 1.0 / (stored * _ZBufferParams.z + _ZBufferParams.w); }
#define DECODE_EYEDEPTH(stored) LinearEyeDepth(stored)
#define COMPUTE_EYEDEPTH(result) result = -UnityObjectToViewPos(v.vertex).z
#define COMPUTE_DEPTH_01 (-UnityObjectToViewPos(v.vertex).z * _ProjectionParams.w)
#define COMPUTE_VIEW_NORMAL normalize(mul((float3x3)UNITY_MATRIX_IT_MV, v.normal))
#define UNITY_TRANSFER_DEPTH(depth)
#define UNITY_OUTPUT_DEPTH(depth) return 0
