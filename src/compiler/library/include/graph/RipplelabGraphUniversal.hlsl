// A graph in the universal pipeline.
#ifndef RIPPLELAB_GRAPH_UNIVERSAL_INCLUDED
#define RIPPLELAB_GRAPH_UNIVERSAL_INCLUDED

#include "RipplelabGraph.hlsl"

float3 Graph_MainLightDirection() { return _MainLightPosition.xyz; }

float4 Graph_Lit(GraphPoint IN, GraphSurface surface, float3 normal) {
  float alpha = Graph_Alpha(surface);
  InputData input = (InputData)0;
  input.positionWS = IN.positionWS;
  input.normalWS = normal;
  input.viewDirectionWS = GetWorldSpaceNormalizeViewDir(IN.positionWS);
  input.shadowCoord = TransformWorldToShadowCoord(IN.positionWS);
  input.bakedGI = SampleSH(normal);
  float3 color = UniversalFragmentPBR(input, AlphaModulate(surface.BaseColor, alpha), saturate(surface.Metallic),
                                      surface.Specular, saturate(surface.Smoothness), surface.Occlusion, 0, alpha).rgb;
#ifdef _CLEARCOAT
  // The coat is a black dielectric over the surface, and hides as much as it reflects.
  float mask = saturate(surface.CoatMask);
  float3 coat = UniversalFragmentPBR(input, 0, 0, kDielectricSpec.rgb, saturate(surface.CoatSmoothness),
                                     surface.Occlusion, 0, 1).rgb;
  float reflected = lerp(kDielectricSpec.r, 1, Pow4(1 - saturate(dot(normal, input.viewDirectionWS))));
  color = color * (1 - mask * reflected) + mask * coat;
#endif
  float fog = InitializeInputDataFog(float4(IN.positionWS, 1), 0);
  return float4(MixFog(color + surface.Emission, fog), saturate(alpha));
}

#endif
