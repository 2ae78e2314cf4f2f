// The Unlit material's forward pass. The material's inputs must come before it.
#ifndef URP_UNLIT_FORWARD_PASS_INCLUDED
#define URP_UNLIT_FORWARD_PASS_INCLUDED

#include "Lighting.hlsl"

struct Attributes {
  float4 positionOS : POSITION;
  float2 uv : TEXCOORD0;
};

struct Varyings {
  float2 uv : TEXCOORD0;
  float fogCoord : TEXCOORD1;
  float4 positionCS : SV_POSITION;
};

Varyings UnlitPassVertex(Attributes input) {
  float4 positionCS = TransformObjectToHClip(input.positionOS.xyz);
  Varyings output = { TRANSFORM_TEX(input.uv, _BaseMap), ComputeFogFactor(positionCS.z), positionCS };
  return output;
}

float4 UnlitPassFragment(Varyings input) : SV_Target {
  float4 color = _BaseColor * _BaseMap.Sample(sampler_BaseMap, input.uv);
  AlphaDiscard(color.a, _Cutoff);
  return float4(MixFog(AlphaPremultiply(AlphaModulate(color.rgb, color.a), color.a), input.fogCoord), color.a);
}

#endif
