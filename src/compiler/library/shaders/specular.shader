Shader "Specular" {
  Properties {
    _Color ("Main Color", Color) = (1, 1, 1, 1)
    _MainTex ("Base", 2D) = "white" {}
    _SpecColor ("Specular Color", Color) = (0.5, 0.5, 0.5, 1)
    _Shininess ("Shininess", Range(0.01, 1)) = 0.078125
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }
    CGPROGRAM
    #pragma surface surf BlinnPhong addshadow
    sampler2D _MainTex;
    float4 _Color;
    float _Shininess;
    struct Input { float2 uv_MainTex; };
    void surf(Input IN, inout SurfaceOutput o) {
      float4 texel = tex2D(_MainTex, IN.uv_MainTex);
      o.Albedo = texel.rgb * _Color.rgb;
      o.Alpha = texel.a * _Color.a;
      o.Gloss = texel.a;
      o.Specular = _Shininess;
    }
    ENDCG
  }
}
