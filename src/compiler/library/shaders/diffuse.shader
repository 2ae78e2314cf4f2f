Shader "Diffuse" {
  Properties {
    _Color ("Main Color", Color) = (1, 1, 1, 1)
    _MainTex ("Base", 2D) = "white" {}
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }
    CGPROGRAM
    #pragma surface surf Lambert addshadow
    sampler2D _MainTex;
    float4 _Color;
    struct Input { float2 uv_MainTex; };
    void surf(Input IN, inout SurfaceOutput o) {
      float4 texel = tex2D(_MainTex, IN.uv_MainTex);
      o.Albedo = texel.rgb * _Color.rgb;
      o.Alpha = texel.a * _Color.a;
    }
    ENDCG
  }
}
