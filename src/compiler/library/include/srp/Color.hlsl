// Colour spaces.
#ifndef UNITY_COLOR_INCLUDED
#define UNITY_COLOR_INCLUDED

#include "RipplelabMaths.hlsl"

// Each curve for one, two and three channels, and for four, where alpha is kept.
#define RIPPLELAB_CURVE(name, formula) \
  float name(float c) { return formula; } \
  float2 name(float2 c) { return formula; } \
  float3 name(float3 c) { return formula; } \
  float4 name(float4 c) { return float4(name(c.rgb), c.a); }
RIPPLELAB_CURVE(SRGBToLinear, c > 0.04045 ? pow(abs(c + 0.055) / 1.055, 2.4) : c / 12.92)
RIPPLELAB_CURVE(LinearToSRGB, c > 0.0031308 ? 1.055 * pow(abs(c), 1 / 2.4) - 0.055 : 12.92 * c)
RIPPLELAB_CURVE(Gamma22ToLinear, pow(abs(c), 2.2))
RIPPLELAB_CURVE(LinearToGamma22, pow(abs(c), 1 / 2.2))
RIPPLELAB_CURVE(Gamma20ToLinear, c * c)
RIPPLELAB_CURVE(LinearToGamma20, sqrt(c))
#define FastSRGBToLinear SRGBToLinear
#define FastLinearToSRGB LinearToSRGB

float Luminance(float3 color) { return dot(color, float3(0.2126729, 0.7151522, 0.072175)); }
float Luminance(float4 color) { return Luminance(color.rgb); }

float3 RgbToHsv(float3 c) {
  float top = Max3(c.r, c.g, c.b);
  float range = top - Min3(c.r, c.g, c.b);
  float3 sixths = (c.gbr - c.brg) / max(range, 1e-10) + float3(6, 2, 4);
  return float3(frac((top == c.r ? sixths.x : top == c.g ? sixths.y : sixths.z) / 6), range / max(top, 1e-10), top);
}
float3 HsvToRgb(float3 c) { return c.z * lerp(1, saturate(abs(6 * frac(c.x + float3(3, 2, 1) / 3) - 3) - 1), c.y); }
float RotateHue(float hue, float low, float high) { return hue < low ? hue + high : hue > high ? hue - high : hue; }

float3 FastTonemap(float3 c) { return c / (1 + Max3(c.r, c.g, c.b)); }
float3 FastTonemapInvert(float3 c) { return c / (1 - Max3(c.r, c.g, c.b)); }

#endif
