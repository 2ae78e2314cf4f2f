// What every CGPROGRAM sees first: the platform's traits, and portable spellings of textures and attributes.
#ifndef HLSL_SUPPORT_INCLUDED
#define HLSL_SUPPORT_INCLUDED

#include "RipplelabPlatform.cginc"

#define UNITY_INITIALIZE_OUTPUT(type, name) name = (type)0;
#define UNITY_PROJ_COORD(coord) coord
#define UNITY_SAMPLE_DEPTH(texel) (texel).r
#define UNITY_ATTEN_CHANNEL r
#define UNITY_VPOS_TYPE float4
#define UNITY_POSITION(name) float4 name : SV_POSITION
#define samplerRECT sampler2D
#define texRECT tex2D
#define texRECTproj tex2Dproj

#define SAMPLE_DEPTH_TEXTURE(tex, uv) (tex2D(tex, uv).r)
#define SAMPLE_DEPTH_TEXTURE_PROJ(tex, uv) (tex2Dproj(tex, uv).r)
#define SAMPLE_DEPTH_TEXTURE_LOD(tex, uv) (tex2Dlod(tex, uv).r)
#define SAMPLE_RAW_DEPTH_TEXTURE(tex, uv) tex2D(tex, uv)
#define SAMPLE_RAW_DEPTH_TEXTURE_PROJ(tex, uv) tex2Dproj(tex, uv)
#define SAMPLE_RAW_DEPTH_TEXTURE_LOD(tex, uv) tex2Dlod(tex, uv)
#define SAMPLE_DEPTH_CUBE_TEXTURE(tex, direction) (texCUBE(tex, direction).r)
#define UNITY_DECLARE_DEPTH_TEXTURE(tex) sampler2D tex
#define UNITY_DECLARE_SCREENSPACE_TEXTURE(tex) sampler2D tex;
#define UNITY_SAMPLE_SCREENSPACE_TEXTURE(tex, uv) tex2D(tex, uv)
#define UNITY_DECLARE_SCREENSPACE_SHADOWMAP(tex) sampler2D tex
#define UNITY_SAMPLE_SCREEN_SHADOW(tex, uv) (tex2Dproj(tex, uv).r)

#define UNITY_DECLARE_SHADOWMAP(tex) Texture2D tex; SamplerComparisonState sampler##tex
#define UNITY_SAMPLE_SHADOW(tex, at) tex.SampleCmpLevelZero(sampler##tex, (at).xy, (at).z)
#define UNITY_SAMPLE_SHADOW_PROJ(tex, at) tex.SampleCmpLevelZero(sampler##tex, (at).xy / (at).w, (at).z / (at).w)

#define UNITY_DECLARE_TEX2D(tex) Texture2D tex; SamplerState sampler##tex
#define UNITY_DECLARE_TEX2D_NOSAMPLER(tex) Texture2D tex
#define UNITY_DECLARE_TEX2D_HALF UNITY_DECLARE_TEX2D
#define UNITY_DECLARE_TEX2D_FLOAT UNITY_DECLARE_TEX2D
#define UNITY_DECLARE_TEX2D_NOSAMPLER_HALF UNITY_DECLARE_TEX2D_NOSAMPLER
#define UNITY_DECLARE_TEX2D_NOSAMPLER_FLOAT UNITY_DECLARE_TEX2D_NOSAMPLER
#define UNITY_SAMPLE_TEX2D(tex, at) tex.Sample(sampler##tex, at)
#define UNITY_SAMPLE_TEX2D_LOD(tex, at, lod) tex.SampleLevel(sampler##tex, at, lod)
#define UNITY_SAMPLE_TEX2D_SAMPLER(tex, owner, at) tex.Sample(sampler##owner, at)
#define UNITY_SAMPLE_TEX2D_SAMPLER_LOD(tex, owner, at, lod) tex.SampleLevel(sampler##owner, at, lod)

#define UNITY_DECLARE_TEXCUBE(tex) TextureCube tex; SamplerState sampler##tex
#define UNITY_DECLARE_TEXCUBE_NOSAMPLER(tex) TextureCube tex
#define UNITY_ARGS_TEXCUBE(tex) TextureCube tex, SamplerState sampler##tex
#define UNITY_PASS_TEXCUBE(tex) tex, sampler##tex
#define UNITY_PASS_TEXCUBE_SAMPLER(tex, owner) tex, sampler##owner
#define UNITY_SAMPLE_TEXCUBE UNITY_SAMPLE_TEX2D
#define UNITY_SAMPLE_TEXCUBE_LOD UNITY_SAMPLE_TEX2D_LOD
#define UNITY_SAMPLE_TEXCUBE_SAMPLER UNITY_SAMPLE_TEX2D_SAMPLER
#define UNITY_SAMPLE_TEXCUBE_SAMPLER_LOD UNITY_SAMPLE_TEX2D_SAMPLER_LOD

#define UNITY_DECLARE_TEX3D(tex) Texture3D tex; SamplerState sampler##tex
#define UNITY_DECLARE_TEX3D_NOSAMPLER(tex) Texture3D tex
#define UNITY_DECLARE_TEX3D_HALF UNITY_DECLARE_TEX3D
#define UNITY_DECLARE_TEX3D_FLOAT UNITY_DECLARE_TEX3D
#define UNITY_SAMPLE_TEX3D UNITY_SAMPLE_TEX2D
#define UNITY_SAMPLE_TEX3D_LOD UNITY_SAMPLE_TEX2D_LOD
#define UNITY_SAMPLE_TEX3D_SAMPLER UNITY_SAMPLE_TEX2D_SAMPLER
#define UNITY_SAMPLE_TEX3D_SAMPLER_LOD UNITY_SAMPLE_TEX2D_SAMPLER_LOD

#define UNITY_DECLARE_TEX2DARRAY(tex) Texture2DArray tex; SamplerState sampler##tex
#define UNITY_DECLARE_TEX2DARRAY_NOSAMPLER(tex) Texture2DArray tex
#define UNITY_ARGS_TEX2DARRAY(tex) Texture2DArray tex, SamplerState sampler##tex
#define UNITY_PASS_TEX2DARRAY UNITY_PASS_TEXCUBE
#define UNITY_SAMPLE_TEX2DARRAY UNITY_SAMPLE_TEX2D
#define UNITY_SAMPLE_TEX2DARRAY_LOD UNITY_SAMPLE_TEX2D_LOD
#define UNITY_SAMPLE_TEX2DARRAY_SAMPLER UNITY_SAMPLE_TEX2D_SAMPLER
#define UNITY_SAMPLE_TEX2DARRAY_SAMPLER_LOD UNITY_SAMPLE_TEX2D_SAMPLER_LOD

#define UNITY_ALPHA_CHANNEL a
#define UNITY_SAMPLE_1CHANNEL(tex, uv) (tex2D(tex, uv).a)
#define UNITY_ALLOWED_MRT_COUNT 4
#define SampleCubeReflection(tex, direction, lod) UNITY_SAMPLE_TEXCUBE_LOD(tex, direction, lod)

// Nothing is baked. Older shaders test for that by these names.
#define LIGHTMAP_OFF 1
#define DIRLIGHTMAP_OFF 1
#define DYNAMICLIGHTMAP_OFF 1

#endif
