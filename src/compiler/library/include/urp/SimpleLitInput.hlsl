// What the Simple Lit material makes of its properties.
#ifndef UNIVERSAL_SIMPLE_LIT_INPUT_INCLUDED
#define UNIVERSAL_SIMPLE_LIT_INPUT_INCLUDED

#include "LitInput.hlsl"

float4 SampleSpecularSmoothness(float2 uv, float alpha, float4 specular, TEXTURE2D_PARAM(map, state)) {
#ifdef _SPECGLOSSMAP
  specular *= map.Sample(state, uv);
#elif !defined(_SPECULAR_COLOR)
  specular = float4(0, 0, 0, 1);
#endif
#ifdef _GLOSSINESS_FROM_BASE_ALPHA
  specular.a = alpha;
#endif
  return specular;
}

void InitializeSimpleLitSurfaceData(float2 uv, out SurfaceData s) {
  InitializeStandardLitSurfaceData(uv, s);
  float4 specular = SampleSpecularSmoothness(uv, s.alpha, _SpecColor, _SpecGlossMap, sampler_SpecGlossMap);
  s.specular = specular.rgb;
  s.smoothness = specular.a;
  s.normalTS = SampleNormal(uv, _BumpMap, sampler_BumpMap);
}

#endif
