// The values that Unity gives every shader. A host feeds them by name; what it does not feed is zero.
#ifndef UNITY_SHADER_VARIABLES_INCLUDED
#define UNITY_SHADER_VARIABLES_INCLUDED

// Time
float4 _Time;           // t / 20, t, 2t, 3t
float4 _SinTime;        // of t / 8, t / 4, t / 2, t
float4 _CosTime;
float4 unity_DeltaTime; // dt, 1 / dt, smoothed dt, 1 / smoothed dt

// Camera
float3 _WorldSpaceCameraPos;
float4 _ProjectionParams; // 1, near, far, 1 / far
float4 _ScreenParams;     // width, height, 1 + 1 / width, 1 + 1 / height
float4 _ZBufferParams;    // 1 - far / near, far / near, x / far, y / far
float4 unity_OrthoParams; // half width, half height, unused, 1 if orthographic
float4 unity_CameraWorldClipPlanes[6];
float4x4 unity_CameraProjection;
float4x4 unity_CameraInvProjection;
float4x4 unity_WorldToCamera; // Looks along +Z, unlike the view matrix.
float4x4 unity_CameraToWorld;

// Transforms
float4x4 unity_ObjectToWorld;
float4x4 unity_WorldToObject;
float4x4 unity_MatrixV;
float4x4 unity_MatrixInvV;
float4x4 unity_MatrixVP;
float4x4 unity_MatrixInvVP;
float4x4 glstate_matrix_projection;
float4x4 unity_MatrixInvP;

// Whatever depends on the object is derived here, so that it holds for each instance and a draw uploads one matrix.
#define unity_MatrixMVP mul(unity_MatrixVP, unity_ObjectToWorld)
#define unity_MatrixMV mul(unity_MatrixV, unity_ObjectToWorld)
#define unity_MatrixTMV transpose(unity_MatrixMV)
#define unity_MatrixITMV transpose(mul(unity_WorldToObject, unity_MatrixInvV))
#define unity_WorldTransformParams float4(0, 0, 0, determinant((float3x3)unity_ObjectToWorld) < 0 ? -1 : 1)

#define UNITY_MATRIX_M unity_ObjectToWorld
#define UNITY_MATRIX_I_M unity_WorldToObject
#define UNITY_MATRIX_V unity_MatrixV
#define UNITY_MATRIX_I_V unity_MatrixInvV
#define UNITY_MATRIX_P glstate_matrix_projection
#define UNITY_MATRIX_I_P unity_MatrixInvP
#define UNITY_MATRIX_VP unity_MatrixVP
#define UNITY_MATRIX_I_VP unity_MatrixInvVP
#define UNITY_MATRIX_MV unity_MatrixMV
#define UNITY_MATRIX_MVP unity_MatrixMVP
#define UNITY_MATRIX_T_MV unity_MatrixTMV
#define UNITY_MATRIX_IT_MV unity_MatrixITMV

// The light of this pass
float4 _WorldSpaceLightPos0; // w is 0 for a direction toward the light, 1 for a position
float4 _LightPositionRange;  // position, 1 / range
float4 _LightProjectionParams;

// Lights for each vertex. Forward passes light every pixel, so the first four stay zero.
float4 unity_4LightPosX0;
float4 unity_4LightPosY0;
float4 unity_4LightPosZ0;
half4 unity_4LightAtten0;
half4 unity_LightColor[8];
float4 unity_LightPosition[8]; // In view space, as unity_SpotDirection is.
half4 unity_LightAtten[8];
float4 unity_SpotDirection[8];

// Ambient light. The colours are in the shader's colour space, and the spherical harmonics give linear light.
fixed4 glstate_lightmodel_ambient;
fixed4 unity_AmbientSky;
fixed4 unity_AmbientEquator;
fixed4 unity_AmbientGround;
fixed4 unity_IndirectSpecColor;
half4 unity_SHAr;
half4 unity_SHAg;
half4 unity_SHAb;
half4 unity_SHBr;
half4 unity_SHBg;
half4 unity_SHBb;
half4 unity_SHC;
fixed4 unity_OcclusionMaskSelector;
fixed4 unity_ProbesOcclusion;
#define UNITY_LIGHTMODEL_AMBIENT (glstate_lightmodel_ambient * 2)

// Shadows
float4x4 unity_WorldToShadow[4];
half4 _LightShadowData; // x is the light that is left in full shadow
float4 unity_LightShadowBias;
float4 unity_ShadowFadeCenterAndType;
float4 unity_ShadowSplitSpheres[4];
float4 unity_ShadowSplitSqRadii;
float4 _LightSplitsNear;
float4 _LightSplitsFar;
fixed4 unity_ShadowColor;

// Fog
fixed4 unity_FogColor;
float4 unity_FogParams; // density / sqrt(ln 2), density / ln 2, -1 / (end - start), end / (end - start)

// Reflection probes. The first is the scene's environment, with seven mip levels.
TextureCube unity_SpecCube0;
SamplerState samplerunity_SpecCube0;
half4 unity_SpecCube0_HDR;
float4 unity_SpecCube0_BoxMax;
float4 unity_SpecCube0_BoxMin;
float4 unity_SpecCube0_ProbePosition;
TextureCube unity_SpecCube1;
half4 unity_SpecCube1_HDR;
float4 unity_SpecCube1_BoxMax;
float4 unity_SpecCube1_BoxMin;
float4 unity_SpecCube1_ProbePosition;

// Baked lighting, levels of detail and stereo, which no host has
Texture2D unity_Lightmap;
SamplerState samplerunity_Lightmap;
Texture2D unity_LightmapInd;
Texture2D unity_ShadowMask;
SamplerState samplerunity_ShadowMask;
Texture2D unity_DynamicLightmap;
SamplerState samplerunity_DynamicLightmap;
Texture2D unity_DynamicDirectionality;
Texture2D unity_DynamicNormal;
float4 unity_LightmapST;
float4 unity_DynamicLightmapST;
float4 unity_ProbeVolumeParams;
float4 unity_LODFade;
float4 unity_RenderingLayer;
int unity_StereoEyeIndex;

// Older names, which Unity rewrites when it imports a shader
#define _Object2World unity_ObjectToWorld
#define _World2Object unity_WorldToObject
#define _World2Shadow unity_WorldToShadow[0]
#define unity_World2Shadow unity_WorldToShadow
#define _CameraToWorld unity_CameraToWorld
#define _WorldToCamera unity_WorldToCamera
#define glstate_matrix_mvp unity_MatrixMVP
#define glstate_matrix_modelview0 unity_MatrixMV
#define glstate_matrix_transpose_modelview0 unity_MatrixTMV
#define glstate_matrix_invtrans_modelview0 unity_MatrixITMV
#define unity_Scale float4(1, 1, 1, 1)
#define UNITY_MATRIX_TEXTURE0 float4x4(1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1)
#define UNITY_MATRIX_TEXTURE1 UNITY_MATRIX_TEXTURE0
#define UNITY_MATRIX_TEXTURE2 UNITY_MATRIX_TEXTURE0
#define UNITY_MATRIX_TEXTURE3 UNITY_MATRIX_TEXTURE0

#include "RipplelabScene.cginc"

#endif
