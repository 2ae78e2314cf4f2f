// Colours and gradients.
#ifndef RIPPLELAB_GRAPH_COLOR_INCLUDED
#define RIPPLELAB_GRAPH_COLOR_INCLUDED

#include "Color.hlsl"
#include "UnityShaderVariables.cginc"

// A saved colour, brought to the project's space.
#ifdef UNITY_COLORSPACE_GAMMA
bool IsGammaSpace() { return true; }
#define Graph_FromSrgb(color) (color)
#define Graph_FromLinear LinearToSRGB
#else
bool IsGammaSpace() { return false; }
#define Graph_FromSrgb SRGBToLinear
#define Graph_FromLinear(color) (color)
#endif

float3 Graph_Hue(float3 color, float turns) { return HsvToRgb(RgbToHsv(color) + float3(turns, 0, 0)); }

float Graph_ColorMask(float3 color, float3 wanted, float range, float fuzziness) {
  return saturate(1 - (distance(color, wanted) - range) / max(fuzziness, 1e-5));
}

// Von Kries scaling, in the cone space of CAT02, from a white on the daylight locus to D65.
float3 Graph_WhiteBalance(float3 color, float temperature, float tint) {
  float x = 0.31271 - temperature * (temperature < 0 ? 1 / 6.0 : 1 / 12.0);
  float y = 2.87 * x - 3 * x * x - 0.27509507 + tint / 12;
  float3x3 xyzToCones = { 0.7328, 0.4296, -0.1624, -0.7036, 1.6975, 0.0061, 0.003, 0.0136, 0.9834 };
  float3x3 toCones = { 0.390405, 0.549941, 0.00892632, 0.0708416, 0.963172, 0.00135775, 0.0231082, 0.128021, 0.936245 };
  float3x3 fromCones = { 2.85847, -1.62879, -0.024891, -0.210182, 1.1582, 0.000324281, -0.041812, -0.118169, 1.06867 };
  float3 gain = float3(0.949237, 1.03542, 1.08728) / mul(xyzToCones, float3(x, y, 1 - x - y) / y);
  return mul(fromCones, gain * mul(toCones, color));
}

float3 Graph_Blackbody(float kelvin) {
  float falling = pow(kelvin, -1.5), rising = log(kelvin);
  float green = kelvin > 6500 ? 35200000 * falling + 184 : 100.04 * rising - 623.6;
  return saturate(float3(56100000 * falling + 148, green, 194.18 * rising - 1448.6) / 255) * min(kelvin / 1000, 1);
}

// Bayer's 4×4 matrix, from the bits of the pixel's place.
float Graph_DitherThreshold(float2 screenUV) {
  uint2 pixel = screenUV * _ScreenParams.xy;
  uint2 rank = 2 * (uint2(pixel.x ^ pixel.y, (pixel.x ^ pixel.y) >> 1) & 1) + (uint2(pixel.x, pixel.x >> 1) & 1);
  return (1 + 4 * rank.x + rank.y) / 17.0;
}

#define RIPPLELAB_BLENDS(type) \
  type Graph_SoftLight(type base, type blend) { \
    return 2 * base * (blend < 0.5 ? blend : 1 - blend) + (blend < 0.5 ? -base * base : sqrt(base)) * (2 * blend - 1); \
  } \
  type Graph_VividLight(type base, type blend) { \
    return base < 0.5 ? 1 - (1 - blend) / (2 * base) : blend / (2 - 2 * base); \
  }
RIPPLELAB_BLENDS(float)
RIPPLELAB_BLENDS(float2)
RIPPLELAB_BLENDS(float3)
RIPPLELAB_BLENDS(float4)

// `type` is 0 to blend, 1 for steps, and 2 to blend in Oklab. A key's time is its last lane.
struct Gradient {
  int type;
  int colorsLength;
  int alphasLength;
  float4 colors[8];
  float2 alphas[8];
};

Gradient NewGradient(int type, int colors, int alphas, float4 c0, float4 c1, float4 c2, float4 c3, float4 c4, float4 c5,
                     float4 c6, float4 c7, float2 a0, float2 a1, float2 a2, float2 a3, float2 a4, float2 a5, float2 a6,
                     float2 a7) {
  Gradient made = { type, colors, alphas, c0, c1, c2, c3, c4, c5, c6, c7, a0, a1, a2, a3, a4, a5, a6, a7 };
  return made;
}

// Oklab is linear in the cube roots of Ottosson's cone responses, so to blend those is to blend in Oklab.
float3 Graph_ToBlendSpace(float3 color, int type) {
  float3x3 toCones = { 0.4122214708, 0.5363325363, 0.0514459929, 0.2119034982, 0.6806995451,
                       0.1073969566, 0.0883024619, 0.2817188376, 0.6299787005 };
  return type == 2 ? pow(max(mul(toCones, color), 0), 1 / 3.0) : color;
}
float3 Graph_FromBlendSpace(float3 value, int type) {
  float3x3 fromCones = { 4.0767416621, -3.3077115913, 0.2309699292, -1.2684380046, 2.6097574011,
                         -0.3413193965, -0.0041960863, -0.7034186147, 1.707614701 };
  return type == 2 ? mul(fromCones, value * value * value) : value;
}

float Graph_KeyWeight(float time, float from, float to, int type) {
  float weight = saturate((time - from) / max(to - from, 1e-12));
  return type == 1 ? step(0.01, weight) : weight;
}

float4 Graph_SampleGradient(Gradient keys, float time) {
  float4 value = float4(Graph_ToBlendSpace(keys.colors[0].rgb, keys.type), keys.alphas[0].x);
  for (int c = 1; c < keys.colorsLength; c++) {
    float weight = Graph_KeyWeight(time, keys.colors[c - 1].w, keys.colors[c].w, keys.type);
    value.rgb = lerp(value.rgb, Graph_ToBlendSpace(keys.colors[c].rgb, keys.type), weight);
  }
  for (int a = 1; a < keys.alphasLength; a++) {
    value.a = lerp(value.a, keys.alphas[a].x, Graph_KeyWeight(time, keys.alphas[a - 1].y, keys.alphas[a].y, keys.type));
  }
  return float4(Graph_FromBlendSpace(value.rgb, keys.type), value.a);
}

#endif
