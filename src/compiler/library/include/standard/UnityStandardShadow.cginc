// The Standard shader's shadow caster. A blended surface casts where it is more opaque than the cutoff.
#ifndef UNITY_STANDARD_SHADOW_INCLUDED
#define UNITY_STANDARD_SHADOW_INCLUDED

#include "UnityStandardInput.cginc"

struct VertexOutputShadowCaster {
  float2 tex : TEXCOORD1;
};

void vertShadowCaster(VertexInput v, out float4 clipPos : SV_POSITION, out VertexOutputShadowCaster o) {
  clipPos = UnityObjectToClipPos(v.vertex);
  o.tex = TRANSFORM_TEX(v.uv0, _MainTex);
}

float4 fragShadowCaster(VertexOutputShadowCaster i) : SV_Target {
#if defined(_ALPHATEST_ON) || defined(_ALPHABLEND_ON) || defined(_ALPHAPREMULTIPLY_ON)
  clip(Alpha(i.tex) - _Cutoff);
#endif
  return 0;
}

#endif
