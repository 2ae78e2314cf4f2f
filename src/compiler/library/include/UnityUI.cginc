// Helpers for canvas shaders.
#ifndef UNITY_UI_INCLUDED
#define UNITY_UI_INCLUDED

// The rectangle is (left, bottom, right, top). Unset, it clips nothing, as no canvas is here to set it.
float UnityGet2DClipping(float2 place, float4 rect) {
  return !any(rect) || all(place >= rect.xy && place <= rect.zw);
}

float4 UnityGetUIDiffuseColor(float2 place, sampler2D colorTex, sampler2D alphaTex, float4 added) {
  return float4(tex2D(colorTex, place).rgb + added.rgb, tex2D(alphaTex, place).r + added.a);
}

float3 UIGammaToLinear(float3 color) { return color > 0.04045 ? pow((color + 0.055) / 1.055, 2.4) : color / 12.92; }

#endif
