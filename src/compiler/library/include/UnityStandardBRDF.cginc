// The terms of a microfacet model, and the Standard shader's sum of them.
#ifndef UNITY_STANDARD_BRDF_INCLUDED
#define UNITY_STANDARD_BRDF_INCLUDED

#include "UnityLightingCommon.cginc"
#include "UnityStandardUtils.cginc"

#define RIPPLELAB_POWERS(type) \
  type Pow4(type x) { type squared = x * x; return squared * squared; } \
  type Pow5(type x) { return x * Pow4(x); }
RIPPLELAB_POWERS(float)
RIPPLELAB_POWERS(float2)
RIPPLELAB_POWERS(float3)
RIPPLELAB_POWERS(float4)

float3 Unity_SafeNormalize(float3 v) { return v * rsqrt(max(dot(v, v), 0.001)); }
float DotClamped(float3 a, float3 b) { return saturate(dot(a, b)); }
float LambertTerm(float3 normal, float3 lightDir) { return DotClamped(normal, lightDir); }
float BlinnTerm(float3 normal, float3 halfDir) { return DotClamped(normal, halfDir); }

float PerceptualRoughnessToRoughness(float perceptual) { return perceptual * perceptual; }
float RoughnessToPerceptualRoughness(float roughness) { return sqrt(roughness); }
float SmoothnessToPerceptualRoughness(float smoothness) { return 1 - smoothness; }
float SmoothnessToRoughness(float smoothness) { return PerceptualRoughnessToRoughness(1 - smoothness); }
float PerceptualRoughnessToSpecPower(float perceptual) { return max(2 / max(Pow4(perceptual), 1e-4) - 2, 1e-4); }
#define RoughnessToSpecPower PerceptualRoughnessToSpecPower

// Schlick's approximation.
float3 FresnelLerp(float3 facing, float3 grazing, float cosine) { return lerp(facing, grazing, Pow5(1 - cosine)); }
float3 FresnelLerpFast(float3 facing, float3 grazing, float cosine) { return lerp(facing, grazing, Pow4(1 - cosine)); }
float3 FresnelTerm(float3 facing, float cosine) { return FresnelLerp(facing, 1, cosine); }

// Burley's diffuse, without its 1 / pi.
float DisneyDiffuse(float nv, float nl, float lh, float perceptualRoughness) {
  float edge = 2 * lh * lh * perceptualRoughness - 0.5;
  return (1 + edge * Pow5(1 - nl)) * (1 + edge * Pow5(1 - nv));
}

float SmithVisibilityTerm(float nl, float nv, float k) { return 1 / (lerp(nl, 1, k) * lerp(nv, 1, k) + 1e-5); }
float SmithBeckmannVisibilityTerm(float nl, float nv, float roughness) {
  return 0.25 * SmithVisibilityTerm(nl, nv, roughness * sqrt(2 / UNITY_PI));
}
float SmithJointGGXVisibilityTerm(float nl, float nv, float roughness) {
  return 0.5 / (nl * lerp(nv, 1, roughness) + nv * lerp(nl, 1, roughness) + 1e-5);
}
float SmithGGXVisibilityTerm(float nl, float nv, float roughness) {
  return SmithVisibilityTerm(nl, nv, 0.5 * roughness * roughness);
}
float KelemenVisibilityTerm(float lh) { return 1 / (lh * lh); }
float ImplicitVisibilityTerm() { return 1; }

float GGXTerm(float nh, float roughness) {
  float squared = roughness * roughness;
  float spread = 1 + nh * nh * (squared - 1);
  return UNITY_INV_PI * squared / (spread * spread + 1e-7);
}
float NDFBlinnPhongNormalizedTerm(float nh, float power) { return pow(nh, power) * (power + 2) * UNITY_INV_TWO_PI; }

float4 BRDF1_Unity_PBS(float3 diffuse, float3 specular, float oneMinusReflectivity, float smoothness, float3 normal,
                       float3 viewDir, UnityLight light, UnityIndirect indirect) {
  float3 halfDir = Unity_SafeNormalize(light.dir + viewDir);
  float nv = abs(dot(normal, viewDir));
  float nl = DotClamped(normal, light.dir);
  float lh = DotClamped(light.dir, halfDir);
  float perceptual = 1 - smoothness;
  float roughness = max(perceptual * perceptual, 0.002);

  float lobe =
      UNITY_PI * SmithJointGGXVisibilityTerm(nl, nv, roughness) * GGXTerm(DotClamped(normal, halfDir), roughness);
#ifdef UNITY_COLORSPACE_GAMMA
  // The root stands for the trip to gamma space.
  lobe = sqrt(max(lobe, 1e-4));
  float absorption = 1 - 0.28 * roughness * perceptual;
#else
  float absorption = 1 / (roughness * roughness + 1);
#endif
  // A black specular colour means no highlight at all.
  float highlight = any(specular) ? nl * lobe : 0;
#ifdef _SPECULARHIGHLIGHTS_OFF
  highlight = 0;
#endif

  float3 direct = diffuse * nl * DisneyDiffuse(nv, nl, lh, perceptual) + highlight * FresnelTerm(specular, lh);
  float3 mirrored = FresnelLerp(specular, saturate(smoothness + 1 - oneMinusReflectivity), nv);
  return float4(light.color * direct + indirect.diffuse * diffuse + indirect.specular * mirrored * absorption, 1);
}

// Unity's cheaper models approximate the first.
#define BRDF2_Unity_PBS BRDF1_Unity_PBS
#define BRDF3_Unity_PBS BRDF1_Unity_PBS

#endif
