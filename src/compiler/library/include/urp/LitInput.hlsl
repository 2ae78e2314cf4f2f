// The properties of the universal pipeline's Lit material, and what its keywords make of them.
#ifndef UNIVERSAL_LIT_INPUT_INCLUDED
#define UNIVERSAL_LIT_INPUT_INCLUDED

#include "UnlitInput.hlsl"

Texture2D _MetallicGlossMap, _SpecGlossMap, _OcclusionMap;
SamplerState sampler_MetallicGlossMap, sampler_SpecGlossMap, sampler_OcclusionMap;
float4 _SpecColor, _EmissionColor;
float _Smoothness, _Metallic, _BumpScale, _OcclusionStrength;

float4 SampleMetallicSpecGloss(float2 uv, float albedoAlpha) {
#if defined(_METALLICSPECGLOSSMAP) && defined(_SPECULAR_SETUP)
  float4 value = _SpecGlossMap.Sample(sampler_SpecGlossMap, uv);
#elif defined(_METALLICSPECGLOSSMAP)
  float4 value = _MetallicGlossMap.Sample(sampler_MetallicGlossMap, uv);
#elif defined(_SPECULAR_SETUP)
  float4 value = float4(_SpecColor.rgb, 1);
#else
  float4 value = float4(_Metallic.rrr, 1);
#endif
#ifdef _SMOOTHNESS_TEXTURE_ALBEDO_CHANNEL_A
  value.a = albedoAlpha;
#endif
  return float4(value.rgb, value.a * _Smoothness);
}

float SampleOcclusion(float2 uv) {
#ifdef _OCCLUSIONMAP
  return LerpWhiteTo(_OcclusionMap.Sample(sampler_OcclusionMap, uv).g, _OcclusionStrength);
#else
  return 1;
#endif
}

Texture2D _ParallaxMap, _DetailMask, _DetailAlbedoMap, _DetailNormalMap;
SamplerState sampler_ParallaxMap, sampler_DetailMask, sampler_DetailAlbedoMap, sampler_DetailNormalMap;
float4 _DetailAlbedoMap_ST;
float _Parallax, _DetailAlbedoMapScale, _DetailNormalMapScale;

#if defined(_DETAIL_MULX2) || defined(_DETAIL_SCALED)
#define _DETAIL 1
#endif

void ApplyPerPixelDisplacement(float3 viewDirTS, inout float2 uv) {
#ifdef _PARALLAXMAP
  uv += ParallaxMapping(_ParallaxMap, sampler_ParallaxMap, viewDirTS, _Parallax, uv);
#endif
}

void ripplelab_ApplyDetail(float2 uv, inout SurfaceData s) {
  float mask = _DetailMask.Sample(sampler_DetailMask, uv).a;
  float2 at = TRANSFORM_TEX(uv, _DetailAlbedoMap);
  float3 tint = 1 + _DetailAlbedoMapScale * (2 * _DetailAlbedoMap.Sample(sampler_DetailAlbedoMap, at).rgb - 1);
  float3 bump = normalize(UnpackNormalScale(_DetailNormalMap.Sample(sampler_DetailNormalMap, at), _DetailNormalMapScale));
  s.albedo *= LerpWhiteTo(tint, mask);
  s.normalTS = lerp(s.normalTS, BlendNormalRNM(s.normalTS, bump), mask);
}

void InitializeStandardLitSurfaceData(float2 uv, out SurfaceData s) {
  float4 base = SampleAlbedoAlpha(uv, _BaseMap, sampler_BaseMap);
  float4 gloss = SampleMetallicSpecGloss(uv, base.a);
  s = (SurfaceData)0;
  s.alpha = Alpha(base.a, _BaseColor, _Cutoff);
  s.albedo = AlphaModulate(base.rgb * _BaseColor.rgb, s.alpha);
  s.metallic = gloss.r;
  s.specular = gloss.rgb;
  s.smoothness = gloss.a;
  s.normalTS = SampleNormal(uv, _BumpMap, sampler_BumpMap, _BumpScale);
  s.occlusion = SampleOcclusion(uv);
  s.emission = SampleEmission(uv, _EmissionColor.rgb, _EmissionMap, sampler_EmissionMap);
#ifdef _DETAIL
  ripplelab_ApplyDetail(uv, s);
#endif
}

#endif
