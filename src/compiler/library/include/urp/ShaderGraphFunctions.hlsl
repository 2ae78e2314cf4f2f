// What the scene nodes of a shader graph call.
#ifndef UNITY_GRAPHFUNCTIONS_LW_INCLUDED
#define UNITY_GRAPHFUNCTIONS_LW_INCLUDED

#include "Lighting.hlsl"

#ifdef REQUIRE_DEPTH_TEXTURE
#include "DeclareDepthTexture.hlsl"
#define SHADERGRAPH_SAMPLE_SCENE_DEPTH(uv) SampleSceneDepth(uv)
#else
#define SHADERGRAPH_SAMPLE_SCENE_DEPTH(uv) 0.0
#endif

#ifdef REQUIRE_OPAQUE_TEXTURE
#include "DeclareOpaqueTexture.hlsl"
#define SHADERGRAPH_SAMPLE_SCENE_COLOR(uv) SampleSceneColor(uv)
#else
#define SHADERGRAPH_SAMPLE_SCENE_COLOR(uv) float3(0, 0, 0)
#endif

#define SHADERGRAPH_BAKED_GI(positionWS, normalWS, ...) SampleSH(normalWS)
#define SHADERGRAPH_AMBIENT_SKY unity_AmbientSky
#define SHADERGRAPH_AMBIENT_EQUATOR unity_AmbientEquator
#define SHADERGRAPH_AMBIENT_GROUND unity_AmbientGround
#define SHADERGRAPH_OBJECT_POSITION UNITY_MATRIX_M._m03_m13_m23

#endif
