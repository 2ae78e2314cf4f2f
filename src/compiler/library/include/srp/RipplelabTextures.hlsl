// The portable texture macros of the scriptable pipelines and the post-processing stack.
#ifndef RIPPLELAB_TEXTURES_INCLUDED
#define RIPPLELAB_TEXTURES_INCLUDED

#define TEXTURE2D(name) Texture2D name
#define TEXTURE2D_ARRAY(name) Texture2DArray name
#define TEXTURECUBE(name) TextureCube name
#define TEXTURE3D(name) Texture3D name
#define TEXTURE2D_FLOAT TEXTURE2D
#define TEXTURE2D_HALF TEXTURE2D
#define TEXTURE2D_SHADOW TEXTURE2D
#define TEXTURE2D_ARRAY_FLOAT TEXTURE2D_ARRAY
#define TEXTURE2D_ARRAY_HALF TEXTURE2D_ARRAY
#define TEXTURECUBE_FLOAT TEXTURECUBE
#define TEXTURECUBE_HALF TEXTURECUBE
#define TEXTURE3D_FLOAT TEXTURE3D
#define TEXTURE3D_HALF TEXTURE3D
#define SAMPLER(name) SamplerState name
#define SAMPLER_CMP(name) SamplerComparisonState name

#define SAMPLE_TEXTURE2D(tex, state, at) tex.Sample(state, at)
#define SAMPLE_TEXTURE2D_LOD(tex, state, at, lod) tex.SampleLevel(state, at, lod)
#define SAMPLE_TEXTURE2D_BIAS(tex, state, at, bias) tex.SampleBias(state, at, bias)
#define SAMPLE_TEXTURE2D_GRAD(tex, state, at, dx, dy) tex.SampleGrad(state, at, dx, dy)
#define SAMPLE_TEXTURE2D_SHADOW(tex, state, at) tex.SampleCmpLevelZero(state, (at).xy, (at).z)
#define SAMPLE_TEXTURE2D_ARRAY(tex, state, at, layer) tex.Sample(state, float3(at, layer))
#define SAMPLE_TEXTURE2D_ARRAY_LOD(tex, state, at, layer, lod) tex.SampleLevel(state, float3(at, layer), lod)
#define SAMPLE_TEXTURE2D_ARRAY_BIAS(tex, state, at, layer, bias) tex.SampleBias(state, float3(at, layer), bias)
#define SAMPLE_TEXTURE2D_ARRAY_GRAD(tex, state, at, layer, dx, dy) tex.SampleGrad(state, float3(at, layer), dx, dy)
#define SAMPLE_TEXTURECUBE SAMPLE_TEXTURE2D
#define SAMPLE_TEXTURECUBE_LOD SAMPLE_TEXTURE2D_LOD
#define SAMPLE_TEXTURECUBE_BIAS SAMPLE_TEXTURE2D_BIAS
#define SAMPLE_TEXTURE3D SAMPLE_TEXTURE2D
#define SAMPLE_TEXTURE3D_LOD SAMPLE_TEXTURE2D_LOD
#define PLATFORM_SAMPLE_TEXTURE2D SAMPLE_TEXTURE2D
#define PLATFORM_SAMPLE_TEXTURE2D_LOD SAMPLE_TEXTURE2D_LOD
#define SAMPLE_DEPTH_TEXTURE(tex, state, at) tex.Sample(state, at).r
#define SAMPLE_DEPTH_TEXTURE_LOD(tex, state, at, lod) tex.SampleLevel(state, at, lod).r

#define GATHER_TEXTURE2D(tex, state, at) tex.Gather(state, at)
#define GATHER_RED_TEXTURE2D(tex, state, at) tex.GatherRed(state, at)
#define GATHER_GREEN_TEXTURE2D(tex, state, at) tex.GatherGreen(state, at)
#define GATHER_BLUE_TEXTURE2D(tex, state, at) tex.GatherBlue(state, at)
#define GATHER_ALPHA_TEXTURE2D(tex, state, at) tex.GatherAlpha(state, at)

#define LOAD_TEXTURE2D(tex, at) tex.Load(int3(at, 0))
#define LOAD_TEXTURE2D_LOD(tex, at, lod) tex.Load(int3(at, lod))
#define LOAD_TEXTURE2D_ARRAY(tex, at, layer) tex.Load(int4(at, layer, 0))
#define LOAD_TEXTURE3D(tex, at) tex.Load(int4(at, 0))
#define LOAD_TEXTURE3D_LOD(tex, at, lod) tex.Load(int4(at, lod))

#define TRANSFORM_TEX(uv, tex) ((uv.xy) * tex##_ST.xy + tex##_ST.zw)

#endif
