// The default sprite program.
#ifndef UNITY_SPRITES_INCLUDED
#define UNITY_SPRITES_INCLUDED

#include "UnityCG.cginc"

float4 _RendererColor;
float2 _Flip;
float _EnableExternalAlpha;
float4 _Color;
sampler2D _MainTex;
sampler2D _AlphaTex;

struct appdata_t {
  float4 vertex : POSITION;
  float4 color : COLOR;
  float2 texcoord : TEXCOORD0;
};

struct v2f {
  float4 vertex : SV_POSITION;
  float4 color : COLOR;
  float2 texcoord : TEXCOORD0;
};

// Unity's sprite renderer sets the flip and the tint. Left at zero, they change nothing.
float4 UnityFlipSprite(float3 place, float2 flip) { return float4(place.xy * (flip < 0 ? -1 : 1), place.z, 1); }

v2f SpriteVert(appdata_t v) {
  v2f o;
  o.vertex = UnityObjectToClipPos(UnityFlipSprite(v.vertex.xyz, _Flip));
#ifdef PIXELSNAP_ON
  o.vertex = UnityPixelSnap(o.vertex);
#endif
  o.color = v.color * _Color * (any(_RendererColor) ? _RendererColor : 1);
  o.texcoord = v.texcoord;
  return o;
}

float4 SampleSpriteTexture(float2 uv) { return tex2D(_MainTex, uv); }

float4 SpriteFrag(v2f i) : SV_Target {
  float4 color = SampleSpriteTexture(i.texcoord) * i.color;
  return float4(color.rgb * color.a, color.a);
}

#endif
