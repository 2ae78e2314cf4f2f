// The lighting of fixed-function passes: Blinn-Phong at each vertex, from every light.
#ifndef RIPPLELAB_FIXED_FUNCTION_INCLUDED
#define RIPPLELAB_FIXED_FUNCTION_INCLUDED

#include "UnityCG.cginc"
#include "UnityLightingCommon.cginc"

// x is the diffuse share of a light, y its highlight.
float2 ripplelab_BlinnShares(float3 normal, float3 toLight, float3 toEye, float shininess) {
  float facing = max(dot(normal, toLight), 0);
  float alignment = max(dot(normal, normalize(toLight + toEye)), 1e-6);
  return float2(facing, facing > 0 ? pow(alignment, shininess * 128) : 0);
}

float4 ripplelab_LightVertex(float4 vertex, float3 objectNormal, float4 diffuse, float4 ambient, float4 emission,
                             float4 specular, float shininess, out float3 highlight) {
  float3 place = mul(unity_ObjectToWorld, float4(vertex.xyz, 1)).xyz;
  float3 normal = UnityObjectToWorldNormal(objectNormal);
  float3 toEye = normalize(UnityWorldSpaceViewDir(place));

  // Fixed-function shaders double their result, so each light counts half, as the ambient term does.
  float2 shares = 0.5 * ripplelab_BlinnShares(normal, _WorldSpaceLightPos0.xyz, toEye, shininess);
  float3 lit = _LightColor0.rgb * shares.x;
  highlight = _LightColor0.rgb * shares.y;
  for (int i = 0; i < ripplelab_ExtraLightCount(); i++) {
    float3 toLight, tint;
    float falloff;
    ripplelab_ExtraLight(i, place, toLight, tint, falloff);
    shares = 0.5 * falloff * ripplelab_BlinnShares(normal, toLight, toEye, shininess);
    lit += tint * shares.x;
    highlight += tint * shares.y;
  }
  highlight = saturate(highlight * specular.rgb);
  return saturate(
      float4(emission.rgb + 0.5 * UNITY_LIGHTMODEL_AMBIENT.rgb * ambient.rgb + lit * diffuse.rgb, diffuse.a));
}

#endif
