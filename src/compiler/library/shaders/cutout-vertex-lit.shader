Shader "Transparent/Cutout/VertexLit" {
  Properties {
    _Color ("Main Color", Color) = (1, 1, 1, 1)
    _Emission ("Emissive Color", Color) = (0, 0, 0, 0)
    _MainTex ("Base (RGB) Alpha (A)", 2D) = "white" {}
    _Cutoff ("Alpha Cutoff", Range(0, 1)) = 0.5
  }
  SubShader {
    Tags { "Queue" = "AlphaTest" "RenderType" = "TransparentCutout" }
    Pass {
      Tags { "LightMode" = "Vertex" }
      AlphaTest Greater [_Cutoff]
      Lighting On
      Material { Diffuse [_Color] Ambient [_Color] Emission [_Emission] }
      SetTexture [_MainTex] { Combine texture * primary double, texture * primary }
    }
    Pass {
      Name "Caster"
      Tags { "LightMode" = "ShadowCaster" }
      CGPROGRAM
      #pragma vertex vert_img
      #pragma fragment frag
      #include "UnityCG.cginc"
      sampler2D _MainTex;
      float4 _MainTex_ST, _Color;
      float _Cutoff;
      float4 frag(v2f_img i) : SV_Target {
        clip(tex2D(_MainTex, TRANSFORM_TEX(i.uv, _MainTex)).a * _Color.a - _Cutoff);
        return 0;
      }
      ENDCG
    }
  }
}
