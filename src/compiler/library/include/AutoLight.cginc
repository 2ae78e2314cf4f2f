// The current light's shadow and falloff. The coordinates that these macros carry are world positions.
#ifndef AUTOLIGHT_INCLUDED
#define AUTOLIGHT_INCLUDED

#include "HLSLSupport.cginc"
#include "UnityShadowLibrary.cginc"

sampler2D _LightTexture0;
sampler2D _LightTextureB0;
float4x4 unity_WorldToLight;
#define _LightMatrix0 unity_WorldToLight

float4 ripplelab_ClipToWorld(float4 clipPos) {
  return mul(UNITY_MATRIX_I_V, float4(mul(UNITY_MATRIX_I_P, clipPos).xyz, 1));
}

#ifdef RIPPLELAB_SHADOWS
#define SHADOW_COORDS(index) float4 _ShadowCoord : TEXCOORD##index;
#define SHADOW_ATTENUATION(i) ripplelab_Shadow(i._ShadowCoord.xyz)
#define RIPPLELAB_SHADOW_AT(worldPos) ripplelab_Shadow((float3)(worldPos))
// Each kind of pass reads the name that Unity's own macro needs there, and so is sure to exist.
#ifdef UNITY_PASS_FORWARDADD
#define TRANSFER_SHADOW(o) o._ShadowCoord = mul(unity_ObjectToWorld, float4(v.vertex.xyz, 1));
#else
#define TRANSFER_SHADOW(o) o._ShadowCoord = ripplelab_ClipToWorld(o.pos);
#endif
#define TRANSFER_SHADOW_WPOS(o, worldPos) o._ShadowCoord = float4((worldPos).xyz, 1);
#else
#define SHADOW_COORDS(index)
#define SHADOW_ATTENUATION(i) 1.0
#define RIPPLELAB_SHADOW_AT(worldPos) 1.0
#define TRANSFER_SHADOW(o)
#define TRANSFER_SHADOW_WPOS(o, worldPos)
#endif

#ifdef RIPPLELAB_FALLOFF
#define DECLARE_LIGHT_COORDS(index) float4 _LightCoord : TEXCOORD##index;
#define COMPUTE_LIGHT_COORDS(o) o._LightCoord = mul(unity_ObjectToWorld, float4(v.vertex.xyz, 1));
#define RIPPLELAB_FALLOFF_AT(worldPos) ripplelab_LightAttenuation((float3)(worldPos))
#else
#define DECLARE_LIGHT_COORDS(index)
#define COMPUTE_LIGHT_COORDS(o)
#define RIPPLELAB_FALLOFF_AT(worldPos) 1.0
#endif

#define LIGHTING_COORDS(first, second) DECLARE_LIGHT_COORDS(first) SHADOW_COORDS(second)
#define TRANSFER_VERTEX_TO_FRAGMENT(o) COMPUTE_LIGHT_COORDS(o) TRANSFER_SHADOW(o)
#define LIGHT_ATTENUATION(i) (RIPPLELAB_FALLOFF_AT(i._LightCoord) * SHADOW_ATTENUATION(i))

#define UNITY_SHADOW_COORDS SHADOW_COORDS
#define UNITY_TRANSFER_SHADOW(o, lightmapUV) TRANSFER_SHADOW(o)
#define UNITY_SHADOW_ATTENUATION(i, worldPos) RIPPLELAB_SHADOW_AT(worldPos)
#define UNITY_LIGHTING_COORDS LIGHTING_COORDS
#define UNITY_TRANSFER_LIGHTING(o, lightmapUV) TRANSFER_VERTEX_TO_FRAGMENT(o)
#define UNITY_LIGHT_ATTENUATION(name, i, worldPos) \
  float name = RIPPLELAB_FALLOFF_AT(worldPos) * RIPPLELAB_SHADOW_AT(worldPos);

#define READ_SHADOW_COORDS(i) i._ShadowCoord
#define UNITY_READ_SHADOW_COORDS READ_SHADOW_COORDS

float UnityComputeForwardShadows(float2 lightmapUV, float3 worldPos, float4 screenPos) {
  return RIPPLELAB_SHADOW_AT(worldPos);
}

// These take a point in the light's own space.
float UnitySpotCookie(float4 place) { return tex2D(_LightTexture0, place.xy / place.w + 0.5).a; }
float UnitySpotAttenuate(float3 place) { return tex2D(_LightTextureB0, dot(place, place).xx).r; }

#endif
