Shader "Unlit/Texture" {
  Properties {
    _Color ("Main Color", Color) = (1, 1, 1, 1) //? color|edge
    _MainTex ("Base", 2D) = "white" {} //? !color
    _Cutoff ("Alpha Cutoff", Range(0, 1)) = 0.5 //? cutout
  }
  SubShader {
    Tags { "RenderType" = "Opaque" } //? !transparent
    Tags { "Queue" = "Transparent" "RenderType" = "Transparent" } //? transparent !cutout
    Tags { "Queue" = "AlphaTest" "RenderType" = "TransparentCutout" } //? cutout
    Cull Off //? edge
    CGINCLUDE
    #pragma vertex vert
    #pragma multi_compile_fog
    #include "UnityCG.cginc"
    sampler2D _MainTex;
    float4 _MainTex_ST, _Color;
    float _Cutoff;

    struct Varyings {
      float4 pos : SV_POSITION;
      float2 uv : TEXCOORD0;
      float4 tint : COLOR; //? edge
      UNITY_FOG_COORDS(1)
    };

    Varyings vert(appdata_full v) {
      Varyings o;
      o.pos = UnityObjectToClipPos(v.vertex);
      o.uv = 0; //? color
      o.uv = TRANSFORM_TEX(v.texcoord, _MainTex); //? !color
      o.tint = v.color * _Color; //? edge
      UNITY_TRANSFER_FOG(o, o.pos);
      return o;
    }

    float4 shade(Varyings i) {
      float4 color = _Color; //? color
      float4 color = tex2D(_MainTex, i.uv); //? !color
      color *= i.tint; //? edge
      color.a = 1; //? !transparent
      UNITY_APPLY_FOG(i.fogCoord, color);
      return color;
    }
    ENDCG
    Pass {
      Blend SrcAlpha OneMinusSrcAlpha ZWrite Off //? transparent !cutout
      CGPROGRAM
      #pragma fragment frag
      float4 frag(Varyings i) : SV_Target {
        float4 color = shade(i);
        clip(color.a - _Cutoff); //? cutout
        return color;
      }
      ENDCG
    }
    //? edge {
    Pass {
      Blend SrcAlpha OneMinusSrcAlpha ZWrite Off
      CGPROGRAM
      #pragma fragment fringe
      float4 fringe(Varyings i) : SV_Target {
        float4 color = shade(i);
        clip(_Cutoff - color.a);
        return color;
      }
      ENDCG
    }
    //? }
  }
}
