// The Simple Lit material's forward pass. `InitializeSimpleLitSurfaceData` must come before it.
#ifndef UNIVERSAL_SIMPLE_LIT_PASS_INCLUDED
#define UNIVERSAL_SIMPLE_LIT_PASS_INCLUDED

#include "LitForwardPass.hlsl"

Varyings LitPassVertexSimple(Attributes input) { return LitPassVertex(input); }

float4 LitPassFragmentSimple(Varyings input) : SV_Target {
  SurfaceData surface;
  InitializeSimpleLitSurfaceData(input.uv, surface);
  InputData data;
  InitializeInputData(input, surface.normalTS, data);
  float4 color = UniversalFragmentBlinnPhong(data, surface);
  return float4(MixFog(color.rgb, data.fogCoord), color.a);
}

#endif
