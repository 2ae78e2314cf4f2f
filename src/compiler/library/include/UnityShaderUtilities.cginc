// Unity gives these to every CGPROGRAM, whatever it includes.
#ifndef UNITY_SHADER_UTILITIES_INCLUDED
#define UNITY_SHADER_UTILITIES_INCLUDED

#include "UnityShaderVariables.cginc"

float4 UnityObjectToClipPos(float3 place) { return mul(UNITY_MATRIX_VP, mul(unity_ObjectToWorld, float4(place, 1))); }
float4 UnityObjectToClipPos(float4 place) { return UnityObjectToClipPos(place.xyz); }

#define UnityObjectToClipPosODS UnityObjectToClipPos

// A look at the kind of light costs a variant for each kind, so it is taken only for code that asks.
#ifdef RIPPLELAB_LIGHT_KIND
#ifdef DIRECTIONAL
#define USING_DIRECTIONAL_LIGHT 1
#endif
#endif

#endif
