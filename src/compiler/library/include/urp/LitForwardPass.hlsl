// The Lit material's forward pass. `InitializeStandardLitSurfaceData` must come before it.
#ifndef UNIVERSAL_FORWARD_LIT_PASS_INCLUDED
#define UNIVERSAL_FORWARD_LIT_PASS_INCLUDED

#include "Lighting.hlsl"

struct Attributes {
  float4 positionOS : POSITION;
  float3 normalOS : NORMAL;
  float4 tangentOS : TANGENT;
  float2 texcoord : TEXCOORD0;
  float2 staticLightmapUV : TEXCOORD1;
};

struct Varyings {
  float2 uv : TEXCOORD0;
  float3 positionWS : TEXCOORD1;
  float3 normalWS : TEXCOORD2;
  float4 tangentWS : TEXCOORD3;
  float4 positionCS : SV_POSITION;
};

void InitializeInputData(Varyings input, float3 normalTS, out InputData data) {
  data = (InputData)0;
  data.positionWS = input.positionWS;
  data.normalWS = input.normalWS;
#if defined(_NORMALMAP) || defined(_DETAIL)
  data.tangentToWorld =
      float3x3(input.tangentWS.xyz, input.tangentWS.w * cross(input.normalWS, input.tangentWS.xyz), input.normalWS);
  data.normalWS = TransformTangentToWorld(normalTS, data.tangentToWorld);
#endif
  data.normalWS = NormalizeNormalPerPixel(data.normalWS);
  data.viewDirectionWS = GetWorldSpaceNormalizeViewDir(input.positionWS);
  data.shadowCoord = TransformWorldToShadowCoord(input.positionWS);
  data.fogCoord = InitializeInputDataFog(float4(input.positionWS, 1), 0);
  data.bakedGI = SampleSH(data.normalWS);
  data.normalizedScreenSpaceUV = GetNormalizedScreenSpaceUV(input.positionCS);
}

Varyings LitPassVertex(Attributes input) {
  Varyings output;
  output.uv = TRANSFORM_TEX(input.texcoord, _BaseMap);
  output.positionWS = TransformObjectToWorld(input.positionOS.xyz);
  output.normalWS = TransformObjectToWorldNormal(input.normalOS);
  output.tangentWS = float4(TransformObjectToWorldDir(input.tangentOS.xyz), input.tangentOS.w * GetOddNegativeScale());
  output.positionCS = TransformWorldToHClip(output.positionWS);
  return output;
}

float4 LitPassFragment(Varyings input) : SV_Target {
#ifdef _PARALLAXMAP
  float3 viewDir = GetWorldSpaceNormalizeViewDir(input.positionWS);
  ApplyPerPixelDisplacement(GetViewDirectionTangentSpace(input.tangentWS, input.normalWS, viewDir), input.uv);
#endif
  SurfaceData surface;
  InitializeStandardLitSurfaceData(input.uv, surface);
  InputData data;
  InitializeInputData(input, surface.normalTS, data);
  float4 color = UniversalFragmentPBR(data, surface);
  return float4(MixFog(color.rgb, data.fogCoord), color.a);
}

#endif
