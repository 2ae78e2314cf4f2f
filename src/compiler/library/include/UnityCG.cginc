// The built-in pipeline's everyday helpers. It has no light colour, as many shaders declare their own.
#ifndef UNITY_CG_INCLUDED
#define UNITY_CG_INCLUDED

#include "HLSLSupport.cginc"
#include "UnityShaderUtilities.cginc"
#include "UnityInstancing.cginc"

#define UNITY_PI 3.14159265359
#define UNITY_TWO_PI 6.28318530718
#define UNITY_FOUR_PI 12.56637061436
#define UNITY_HALF_PI 1.57079632679
#define UNITY_INV_PI 0.31830988618
#define UNITY_INV_TWO_PI 0.15915494309
#define UNITY_INV_FOUR_PI 0.07957747155
#define UNITY_INV_HALF_PI 0.63661977237
#define UNITY_HALF_MIN 6.103515625e-5

struct appdata_base {
  float4 vertex : POSITION;
  float3 normal : NORMAL;
  float4 texcoord : TEXCOORD0;
};

struct appdata_tan {
  float4 vertex : POSITION;
  float4 tangent : TANGENT;
  float3 normal : NORMAL;
  float4 texcoord : TEXCOORD0;
};

struct appdata_full {
  float4 vertex : POSITION;
  float4 tangent : TANGENT;
  float3 normal : NORMAL;
  float4 texcoord : TEXCOORD0;
  float4 texcoord1 : TEXCOORD1;
  float4 texcoord2 : TEXCOORD2;
  float4 texcoord3 : TEXCOORD3;
  float4 color : COLOR;
};

struct appdata_img {
  float4 vertex : POSITION;
  float2 texcoord : TEXCOORD0;
};

struct v2f_img {
  float4 pos : SV_POSITION;
  float2 uv : TEXCOORD0;
};

#include "RipplelabSpaces.cginc"
#include "RipplelabEncodings.cginc"
#include "RipplelabVertexLights.cginc"
#include "RipplelabFogAndCasters.cginc"

#define TRANSFORM_TEX(uv, tex) (uv.xy * tex##_ST.xy + tex##_ST.zw)
#define TRANSFORM_UV(index) v.texcoord.xy

float2 MultiplyUV(float4x4 transform, float2 uv) { return mul(transform, float4(uv, 0, 0)).xy; }

v2f_img vert_img(appdata_img v) {
  v2f_img o;
  o.pos = UnityObjectToClipPos(v.vertex);
  o.uv = v.texcoord;
  return o;
}

float2 ParallaxOffset(float sampled, float depth, float3 viewDir) {
  float3 ray = normalize(viewDir);
  return (sampled - 0.5) * depth * ray.xy / (ray.z + 0.42);
}

// Cross-fading between levels of detail is never on.
#define UNITY_DITHER_CROSSFADE_COORDS
#define UNITY_DITHER_CROSSFADE_COORDS_IDX(index)
#define UNITY_TRANSFER_DITHER_CROSSFADE(o, vertex)
#define UNITY_TRANSFER_DITHER_CROSSFADE_HPOS(o, clipPos)
#define UNITY_APPLY_DITHER_CROSSFADE(screenPos)
void UnityApplyDitherCrossFade(float2 screenPos) {}

#define UNITY_OPAQUE_ALPHA(alpha) alpha = 1.0
#if defined(UNITY_PASS_FORWARDADD) || defined(RIPPLELAB_NO_AMBIENT)
#define UNITY_SHOULD_SAMPLE_SH 0
#else
#define UNITY_SHOULD_SAMPLE_SH 1
#endif

#endif
