// The properties of the universal pipeline's Unlit material.
#ifndef UNIVERSAL_UNLIT_INPUT_INCLUDED
#define UNIVERSAL_UNLIT_INPUT_INCLUDED

#include "SurfaceInput.hlsl"

float4 _BaseMap_ST, _BaseColor;
float _Cutoff, _Surface;

#endif
