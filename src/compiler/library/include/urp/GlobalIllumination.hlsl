// Indirect light: the scene's ambient and its environment map. Nothing is baked.
#ifndef UNIVERSAL_GLOBAL_ILLUMINATION_INCLUDED
#define UNIVERSAL_GLOBAL_ILLUMINATION_INCLUDED

#include "BRDF.hlsl"
#include "Color.hlsl"
#include "RealtimeLights.hlsl"

#define DECLARE_LIGHTMAP_OR_SH(lightmapName, shName, index) float3 shName : TEXCOORD##index
#define OUTPUT_LIGHTMAP_UV(uv, scaleAndOffset, result)
#define OUTPUT_SH(normalWS, result) result.xyz = SampleSHVertex(normalWS)
#define OUTPUT_SH4(positionWS, normalWS, viewDir, result, ...) OUTPUT_SH(normalWS, result)
#define SAMPLE_GI(lightmapUV, sh, normalWS) SampleSHPixel(sh, normalWS)

float3 SampleSH9(float4 sh[7], float3 n) {
  return mul(float3x4(sh[0], sh[1], sh[2]), float4(n, 1)) + mul(float3x4(sh[3], sh[4], sh[5]), n.xyzz * n.yzzx) +
         sh[6].rgb * (n.x * n.x - n.y * n.y);
}

float3 SampleSH(float3 n) {
  float4 sh[7] = { unity_SHAr, unity_SHAg, unity_SHAb, unity_SHBr, unity_SHBg, unity_SHBb, unity_SHC };
  float3 light = max(SampleSH9(sh, n), 0);
#ifdef UNITY_COLORSPACE_GAMMA
  light = LinearToSRGB(light);
#endif
  return light;
}
// The harmonics are evaluated wholly at each pixel.
float3 SampleSHVertex(float3 normalWS) { return 0; }
float3 SampleSHPixel(float3 fromVertex, float3 normalWS) { return SampleSH(normalWS); }
float3 SampleLightmap(float2 uv, float3 normalWS) { return 0; }
void MixRealtimeAndBakedGI(inout Light light, float3 normalWS, inout float3 bakedGI, float4 shadowMask = 0) {}
void MixRealtimeAndBakedGI(inout Light light, float3 normalWS, inout float3 bakedGI, AmbientOcclusionFactor occlusion) {
}

float3 DecodeHDREnvironment(float4 texel, float4 decode) { return texel.rgb * decode.x * lerp(1, texel.a, decode.w); }

// The environment is infinitely far away, so it has no box.
float3 BoxProjectedCubemapDirection(float3 direction, float3 positionWS, float4 centre, float4 boxMin, float4 boxMax) {
  return direction;
}

float3 GlossyEnvironmentReflection(float3 direction, float perceptualRoughness, float occlusion) {
#ifdef _ENVIRONMENTREFLECTIONS_OFF
  return occlusion * _GlossyEnvironmentColor.rgb;
#else
  float4 texel = unity_SpecCube0.SampleLevel(samplerunity_SpecCube0, direction,
                                             PerceptualRoughnessToMipmapLevel(perceptualRoughness));
  return occlusion * DecodeHDREnvironment(texel, unity_SpecCube0_HDR);
#endif
}
float3 GlossyEnvironmentReflection(float3 direction, float3 positionWS, float perceptualRoughness, float occlusion,
                                   float2 uv = 0) {
  return GlossyEnvironmentReflection(direction, perceptualRoughness, occlusion);
}

float3 GlobalIllumination(BRDFData brdf, float3 bakedGI, float occlusion, float3 normalWS, float3 viewDir) {
  float3 mirrored = GlossyEnvironmentReflection(reflect(-viewDir, normalWS), brdf.perceptualRoughness, 1);
  return occlusion * EnvironmentBRDF(brdf, bakedGI, mirrored, Pow4(1 - saturate(dot(normalWS, viewDir))));
}
float3 GlobalIllumination(BRDFData brdf, float3 bakedGI, float occlusion, float3 positionWS, float3 normalWS,
                          float3 viewDir) {
  return GlobalIllumination(brdf, bakedGI, occlusion, normalWS, viewDir);
}

#endif
