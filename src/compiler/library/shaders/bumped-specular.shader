Shader "Bumped Specular" {
  Properties {
    _Color ("Main Color", Color) = (1, 1, 1, 1)
    _MainTex ("Base", 2D) = "white" {}
    _SpecColor ("Specular Color", Color) = (0.5, 0.5, 0.5, 1)
    _Shininess ("Shininess", Range(0.01, 1)) = 0.078125
    _BumpMap ("Normal Map", 2D) = "bump" {}
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }
    CGPROGRAM
    #pragma surface surf BlinnPhong addshadow
    sampler2D _MainTex;
    float4 _Color;
    float _Shininess;
    sampler2D _BumpMap;
    struct Input { float2 uv_MainTex; float2 uv_BumpMap; };
    void surf(Input IN, inout SurfaceOutput o) {
      float4 texel = tex2D(_MainTex, IN.uv_MainTex);
      o.Albedo = texel.rgb * _Color.rgb;
      o.Alpha = texel.a * _Color.a;
      o.Gloss = texel.a;
      o.Specular = _Shininess;
      o.Normal = UnpackNormal(tex2D(_BumpMap, IN.uv_BumpMap));
    }
    ENDCG
  }
}
