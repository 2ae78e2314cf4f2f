// The base of every shader for the universal pipeline.
#ifndef UNIVERSAL_PIPELINE_CORE_INCLUDED
#define UNIVERSAL_PIPELINE_CORE_INCLUDED

#include "Common.hlsl"
#include "GlobalSamplers.hlsl"
#include "Packing.hlsl"
#include "SpaceTransforms.hlsl"
#include "UnityInstancing.cginc"

#define SHADER_QUALITY_HIGH 1
#define BUMP_SCALE_NOT_SUPPORTED 0
#define MAX_VISIBLE_LIGHTS RIPPLELAB_MAX_EXTRA_LIGHTS
#define VERSION_GREATER_EQUAL(major, minor) (major <= 14)
#define VERSION_LOWER(major, minor) (major > 14)
#define SHADER_LIBRARY_VERSION_MAJOR 14
#define UNITY_Z_0_FAR_FROM_CLIPSPACE(z) ((UNITY_MATRIX_P[2][3] - (z)) / UNITY_MATRIX_P[2][2])

// With one eye, a screen texture is a plain one.
#define TEXTURE2D_X TEXTURE2D
#define TEXTURE2D_X_HALF TEXTURE2D
#define TEXTURE2D_X_FLOAT TEXTURE2D
#define TEXTURE2D_X_PARAM TEXTURE2D_PARAM
#define TEXTURE2D_X_ARGS TEXTURE2D_ARGS
#define SAMPLE_TEXTURE2D_X SAMPLE_TEXTURE2D
#define SAMPLE_TEXTURE2D_X_LOD SAMPLE_TEXTURE2D_LOD
#define GATHER_TEXTURE2D_X GATHER_TEXTURE2D
#define GATHER_RED_TEXTURE2D_X GATHER_RED_TEXTURE2D
#define LOAD_TEXTURE2D_X LOAD_TEXTURE2D
#define LOAD_TEXTURE2D_X_LOD LOAD_TEXTURE2D_LOD
#define UNITY_TEXTURE_STREAMING_DEBUG_VARS
#define SETUP_DEBUG_TEXTURE_DATA(...)

float4 _MainLightPosition;
float4 _MainLightColor;
float4 _GlossyEnvironmentColor;
float4 _TimeParameters;
float4 _ScaledScreenParams;
float4 _ScreenSize;
float4 unity_LightData;
float2 _GlobalMipBias;
#define _AdditionalLightsCount ((float4)ripplelab_ExtraLightTotal)
#define _ScaleBiasRt float4(-1, 1, 1, 1)
#define _RTHandleScale float4(1, 1, 1, 1)

struct InputData {
  float3 positionWS;
  float4 positionCS;
  float3 normalWS;
  float3 viewDirectionWS;
  float4 shadowCoord;
  float fogCoord;
  float3 vertexLighting;
  float3 bakedGI;
  float2 normalizedScreenSpaceUV;
  float4 shadowMask;
  float3x3 tangentToWorld;
};

struct VertexPositionInputs {
  float3 positionWS;
  float3 positionVS;
  float4 positionCS;
  float4 positionNDC;
};

struct VertexNormalInputs {
  float3 tangentWS;
  float3 bitangentWS;
  float3 normalWS;
};

// Shaders test this before they supply a ComputeScreenPos of their own.
#define UNITY_SHADER_VARIABLES_FUNCTIONS_DEPRECATED_INCLUDED
float4 ComputeScreenPos(float4 clipPos, float flip = 1) {
  return float4(0.5 * (clipPos.xy * float2(1, flip) + clipPos.w), clipPos.zw);
}

VertexPositionInputs GetVertexPositionInputs(float3 positionOS) {
  VertexPositionInputs place;
  place.positionWS = TransformObjectToWorld(positionOS);
  place.positionVS = TransformWorldToView(place.positionWS);
  place.positionCS = TransformWorldToHClip(place.positionWS);
  place.positionNDC = ComputeScreenPos(place.positionCS);
  return place;
}

VertexNormalInputs GetVertexNormalInputs(float3 normalOS) {
  VertexNormalInputs axes = { float3(1, 0, 0), float3(0, 1, 0), TransformObjectToWorldNormal(normalOS) };
  return axes;
}

VertexNormalInputs GetVertexNormalInputs(float3 normalOS, float4 tangentOS) {
  float3x3 frame = CreateTangentToWorld(TransformObjectToWorldNormal(normalOS),
                                        TransformObjectToWorldDir(tangentOS.xyz), tangentOS.w);
  VertexNormalInputs axes = { frame[0], frame[1], frame[2] };
  return axes;
}

float4 GetScaledScreenParams() { return _ScaledScreenParams; }
bool IsPerspectiveProjection() { return unity_OrthoParams.w == 0; }
float3 GetCameraPositionWS() { return _WorldSpaceCameraPos; }
float3 GetCurrentViewPosition() { return _WorldSpaceCameraPos; }
float3 GetViewForwardDir() { return -UNITY_MATRIX_V[2].xyz; }
float3 GetWorldSpaceViewDir(float3 positionWS) {
  return IsPerspectiveProjection() ? _WorldSpaceCameraPos - positionWS : -GetViewForwardDir();
}
float3 GetWorldSpaceNormalizeViewDir(float3 positionWS) { return normalize(GetWorldSpaceViewDir(positionWS)); }
float3 GetObjectSpaceNormalizeViewDir(float3 positionOS) {
  return TransformWorldToObjectDir(GetWorldSpaceViewDir(TransformObjectToWorld(positionOS)));
}
float2 GetNormalizedScreenSpaceUV(float2 pixel) { return pixel / _ScaledScreenParams.xy; }
float2 GetNormalizedScreenSpaceUV(float4 pixel) { return GetNormalizedScreenSpaceUV(pixel.xy); }
float LinearDepthToEyeDepth(float stored) { return lerp(_ProjectionParams.y, _ProjectionParams.z, stored); }
float3 NormalizeNormalPerVertex(float3 normal) { return normalize(normal); }
float3 NormalizeNormalPerPixel(float3 normal) { return SafeNormalize(normal); }
uint GetMeshRenderingLayer() { return 1; }
#define GetMeshRenderingLightLayer GetMeshRenderingLayer
bool IsMatchingLightLayer(uint light, uint mesh) { return (light & mesh) != 0; }
void LODFadeCrossFade(float4 positionCS) {}

float AlphaDiscard(float alpha, float cutoff, float offset = 0) {
#ifdef _ALPHATEST_ON
  clip(alpha - cutoff + offset);
#endif
  return alpha;
}
bool IsSurfaceTypeTransparent(float surfaceType) { return surfaceType >= 1; }
float OutputAlpha(float alpha, float surfaceType = 0) { return surfaceType >= 1 ? alpha : 1; }
float3 AlphaModulate(float3 albedo, float alpha) {
#ifdef _ALPHAMODULATE_ON
  albedo = lerp(1, albedo, alpha);
#endif
  return albedo;
}
float3 AlphaPremultiply(float3 albedo, float alpha) {
#ifdef _ALPHAPREMULTIPLY_ON
  albedo *= alpha;
#endif
  return albedo;
}

// A fog factor is an eye depth, which interpolates exactly.
float ComputeFogFactorZ0ToFar(float eyeDepth) { return eyeDepth; }
float ComputeFogFactor(float clipZ) { return UNITY_Z_0_FAR_FROM_CLIPSPACE(clipZ); }
float InitializeInputDataFog(float4 positionWS, float vertexFactor) { return -TransformWorldToView(positionWS.xyz).z; }
float ComputeFogIntensity(float factor) { return ripplelab_FogVisibility(factor); }
float3 MixFogColor(float3 color, float3 fog, float factor) {
#ifdef RIPPLELAB_FOG
  color = ripplelab_MixFog(fog, color, ComputeFogIntensity(factor));
#endif
  return color;
}
float3 MixFog(float3 color, float factor) { return MixFogColor(color, unity_FogColor.rgb, factor); }

#endif
