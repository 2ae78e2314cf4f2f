// What a deferred light pass declares. Image effects borrow it for the depth texture and the view ray.
#ifndef UNITY_DEFERRED_LIBRARY_INCLUDED
#define UNITY_DEFERRED_LIBRARY_INCLUDED

#include "UnityCG.cginc"

sampler2D _CameraDepthTexture;
sampler2D _LightTextureB0;
sampler2D _LightTexture0;
float4 _LightDir, _LightPos, _LightColor, unity_LightmapFade;
float4x4 unity_WorldToLight;
float _LightAsQuad;

struct unity_v2f_deferred {
  float4 pos : SV_POSITION;
  float4 uv : TEXCOORD0;
  float3 ray : TEXCOORD1;
};

unity_v2f_deferred vert_deferred(float4 vertex : POSITION, float3 normal : NORMAL) {
  unity_v2f_deferred o;
  o.pos = UnityObjectToClipPos(vertex);
  o.uv = ComputeScreenPos(o.pos);
  o.ray = lerp(UnityObjectToViewPos(vertex) * float3(-1, -1, 1), normal, _LightAsQuad);
  return o;
}

#endif
