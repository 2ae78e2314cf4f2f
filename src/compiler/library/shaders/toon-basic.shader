Shader "Toon/Basic" {
  Properties {
    _Color ("Main Color", Color) = (0.5, 0.5, 0.5, 1)
    _MainTex ("Base (RGB)", 2D) = "white" {}
    _ToonShade ("Shade by view-space normal", Cube) = "" {}
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }
    Pass {
      Name "BASE"
      Cull Off
      CGPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      #include "UnityCG.cginc"
      sampler2D _MainTex;
      samplerCUBE _ToonShade;
      float4 _MainTex_ST, _Color;

      float4 vert(appdata_base v, out float2 uv : TEXCOORD0, out float3 normal : TEXCOORD1) : SV_POSITION {
        uv = TRANSFORM_TEX(v.texcoord, _MainTex);
        normal = COMPUTE_VIEW_NORMAL;
        return UnityObjectToClipPos(v.vertex);
      }

      float4 frag(float2 uv : TEXCOORD0, float3 normal : TEXCOORD1) : SV_Target {
        return _Color * tex2D(_MainTex, uv) * float4(2 * texCUBE(_ToonShade, normal).rgb, 1);
      }
      ENDCG
    }
  }
}
