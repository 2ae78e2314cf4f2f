Shader "VertexLit" {
  Properties {
    _Color ("Main Color", Color) = (1, 1, 1, 1)
    _SpecColor ("Specular Color", Color) = (1, 1, 1, 1)
    _Emission ("Emissive Color", Color) = (0, 0, 0, 0)
    _Shininess ("Shininess", Range(0.01, 1)) = 0.7
    _MainTex ("Base (RGB)", 2D) = "white" {}
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }
    Pass {
      Name "BASE"
      Tags { "LightMode" = "Vertex" }
      Lighting On
      SeparateSpecular On
      Material { Diffuse [_Color] Ambient [_Color] Specular [_SpecColor] Emission [_Emission] Shininess [_Shininess] }
      SetTexture [_MainTex] { ConstantColor (1, 1, 1, 1) Combine texture * primary double, constant }
    }
    Pass {
      Name "ShadowCaster"
      Tags { "LightMode" = "ShadowCaster" }
      CGPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      float4 vert(float4 vertex : POSITION) : SV_POSITION { return UnityObjectToClipPos(vertex); }
      float4 frag() : SV_Target { return 0; }
      ENDCG
    }
  }
}
