Shader "Transparent/Cutout/Diffuse" {
  Properties {
    _Color ("Main Color", Color) = (1, 1, 1, 1)
    _MainTex ("Base", 2D) = "white" {}
    _Cutoff ("Alpha Cutoff", Range(0, 1)) = 0.5
  }
  SubShader {
    Tags { "Queue" = "AlphaTest" "RenderType" = "TransparentCutout" }
    CGPROGRAM
    #pragma surface surf Lambert alphatest:_Cutoff addshadow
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
