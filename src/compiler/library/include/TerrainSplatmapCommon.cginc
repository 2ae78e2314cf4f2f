// Terrain surfaces: four layers, mixed by the channels of a control map.
#ifndef TERRAIN_SPLATMAP_COMMON_CGINC_INCLUDED
#define TERRAIN_SPLATMAP_COMMON_CGINC_INCLUDED

#include "Lighting.cginc"

#ifndef TERRAIN_SURFACE_OUTPUT
#define TERRAIN_SURFACE_OUTPUT SurfaceOutput
#endif

struct Input {
  float4 tc;
  UNITY_FOG_COORDS(0)
};

sampler2D _Control, _Splat0, _Splat1, _Splat2, _Splat3, _Normal0, _Normal1, _Normal2, _Normal3;
float4 _Control_ST, _Splat0_ST, _Splat1_ST, _Splat2_ST, _Splat3_ST;

void SplatmapVert(inout appdata_full v, out Input data) {
  data = (Input)0;
  data.tc.xy = v.texcoord.xy;
  v.tangent = float4(cross(v.normal, float3(0, 0, 1)), -1);
  UNITY_TRANSFER_FOG(data, UnityObjectToClipPos(v.vertex));
}

#define RIPPLELAB_LAYER(maps, index) tex2D(maps##index, TRANSFORM_TEX(IN.tc, _Splat##index))
#define RIPPLELAB_LAYERS(maps) \
  float4x4(RIPPLELAB_LAYER(maps, 0), RIPPLELAB_LAYER(maps, 1), RIPPLELAB_LAYER(maps, 2), RIPPLELAB_LAYER(maps, 3))

void SplatmapMix(Input IN, float4 alphas, out float4 shares, out float weight, out float4 diffuse,
                 inout float3 normal) {
  shares = tex2D(_Control, IN.tc.xy);
  weight = dot(shares, 1);
  shares /= weight + 1e-3;
  float4x4 layers = RIPPLELAB_LAYERS(_Splat);
  diffuse = float4(mul(shares, layers).rgb, mul(shares * alphas, layers).a);
#if defined(_NORMALMAP) || defined(_TERRAIN_NORMAL_MAP)
  normal = UnpackNormal(mul(shares, RIPPLELAB_LAYERS(_Normal)));
#else
  normal = float3(0, 0, 1);
#endif
}

void SplatmapMix(Input IN, out float4 shares, out float weight, out float4 diffuse, inout float3 normal) {
  SplatmapMix(IN, 1, shares, weight, diffuse, normal);
}

void SplatmapFinalColor(Input IN, TERRAIN_SURFACE_OUTPUT o, inout float4 color) {
  color *= o.Alpha;
#ifdef TERRAIN_SPLAT_ADDPASS
  UNITY_APPLY_FOG_COLOR(IN.fogCoord, color, float4(0, 0, 0, 0));
#else
  UNITY_APPLY_FOG(IN.fogCoord, color);
#endif
}

#endif
