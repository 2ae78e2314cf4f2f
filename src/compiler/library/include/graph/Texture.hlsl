// Textures that travel with their sampler and size, as they do along a graph's wires.
#ifndef UNITY_TEXTURE_INCLUDED
#define UNITY_TEXTURE_INCLUDED

#include "Common.hlsl"

struct UnitySamplerState {
  SamplerState samplerstate;
};

UnitySamplerState UnityBuildSamplerStateStruct(SamplerState state) {
  UnitySamplerState held = { state };
  return held;
}

// With these, the `SAMPLE_TEXTURE…` macros take a struct for the texture, and either kind of sampler.
#define RIPPLELAB_READS(coordinates, State, sampler) \
  float4 Sample(State s, coordinates at) { return tex.Sample(sampler, at); } \
  float4 SampleLevel(State s, coordinates at, float lod) { return tex.SampleLevel(sampler, at, lod); } \
  float4 SampleBias(State s, coordinates at, float bias) { return tex.SampleBias(sampler, at, bias); }
#define RIPPLELAB_SAMPLING(coordinates) \
  RIPPLELAB_READS(coordinates, SamplerState, s) \
  RIPPLELAB_READS(coordinates, UnitySamplerState, s.samplerstate)

struct UnityTexture2D {
  Texture2D tex;
  SamplerState samplerstate;
  float4 texelSize;
  float4 scaleTranslate;

  RIPPLELAB_SAMPLING(float2)
  float4 SampleGrad(SamplerState s, float2 at, float2 dx, float2 dy) { return tex.SampleGrad(s, at, dx, dy); }
  float4 SampleGrad(UnitySamplerState s, float2 at, float2 dx, float2 dy) {
    return tex.SampleGrad(s.samplerstate, at, dx, dy);
  }
  float4 Gather(SamplerState s, float2 at) { return tex.Gather(s, at); }
  float4 Gather(UnitySamplerState s, float2 at) { return tex.Gather(s.samplerstate, at); }
  float4 Load(int3 texel) { return tex.Load(texel); }
  float2 GetTransformedUV(float2 uv) { return uv * scaleTranslate.xy + scaleTranslate.zw; }
};

UnityTexture2D UnityBuildTexture2DStructInternal(Texture2D tex, SamplerState state, float4 size, float4 transform) {
  UnityTexture2D held = { tex, state, size, transform };
  return held;
}
#define UnityBuildTexture2DStruct(name) UnityBuildTexture2DStructInternal(name, sampler##name, name##_TexelSize, name##_ST)
#define UnityBuildTexture2DStructNoScale(name) \
  UnityBuildTexture2DStructInternal(name, sampler##name, name##_TexelSize, float4(1, 1, 0, 0))

#define RIPPLELAB_TEXTURE_STRUCT(Struct, Texture) \
  struct Struct { \
    Texture tex; \
    SamplerState samplerstate; \
    RIPPLELAB_SAMPLING(float3) \
  }; \
  Struct ripplelab_Hold(Texture tex, SamplerState state) { \
    Struct held = { tex, state }; \
    return held; \
  }
RIPPLELAB_TEXTURE_STRUCT(UnityTexture2DArray, Texture2DArray)
RIPPLELAB_TEXTURE_STRUCT(UnityTexture3D, Texture3D)
RIPPLELAB_TEXTURE_STRUCT(UnityTextureCube, TextureCube)
#define UnityBuildTexture2DArrayStruct(name) ripplelab_Hold(name, sampler##name)
#define UnityBuildTexture3DStruct UnityBuildTexture2DArrayStruct
#define UnityBuildTextureCubeStruct UnityBuildTexture2DArrayStruct

float4 tex2D(UnityTexture2D held, float2 uv) { return held.tex.Sample(held.samplerstate, uv); }
float4 tex2Dlod(UnityTexture2D held, float4 at) { return held.tex.SampleLevel(held.samplerstate, at.xy, at.w); }
float4 tex2Dbias(UnityTexture2D held, float4 at) { return held.tex.SampleBias(held.samplerstate, at.xy, at.w); }
float4 tex3D(UnityTexture3D held, float3 at) { return held.tex.Sample(held.samplerstate, at); }
float4 texCUBE(UnityTextureCube held, float3 direction) { return held.tex.Sample(held.samplerstate, direction); }
float4 texCUBEbias(UnityTextureCube held, float4 at) { return held.tex.SampleBias(held.samplerstate, at.xyz, at.w); }

#endif
