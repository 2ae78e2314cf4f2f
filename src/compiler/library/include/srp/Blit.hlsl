// Full-screen passes. The host draws a mesh that fills the picture, with `_BlitTexture` as the source.
#ifndef UNITY_CORE_BLIT_INCLUDED
#define UNITY_CORE_BLIT_INCLUDED

#include "Core.hlsl"
#include "Color.hlsl"

Texture2D _BlitTexture;
SamplerState sampler_BlitTexture;
float4 _BlitTexture_TexelSize;
float4 _BlitScaleBias;
float _BlitMipLevel;

struct Attributes {
  float2 uv : TEXCOORD0;
  uint vertexID : SV_VertexID;
};

struct Varyings {
  float4 positionCS : SV_POSITION;
  float2 texcoord : TEXCOORD0;
};

Varyings Vert(Attributes input) {
  Varyings output;
  output.positionCS = float4(2 * input.uv - 1, 0, 1);
  output.texcoord = input.uv * _BlitScaleBias.xy + _BlitScaleBias.zw;
  return output;
}

float4 FragBlit(Varyings input, SamplerState state) {
  return _BlitTexture.SampleLevel(state, input.texcoord, _BlitMipLevel);
}
float4 FragNearest(Varyings input) : SV_Target { return FragBlit(input, sampler_PointClamp); }
float4 FragBilinear(Varyings input) : SV_Target { return FragBlit(input, sampler_LinearClamp); }

#endif
