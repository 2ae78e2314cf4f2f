Shader "Nature/Terrain/Standard" {
  // In Unity, the terrain fills these from its layers.
  Properties {
    _Control ("Layer Weights", 2D) = "red" {}
    _Splat0 ("Layer 0 (R)", 2D) = "grey" {}
    _Splat1 ("Layer 1 (G)", 2D) = "grey" {}
    _Splat2 ("Layer 2 (B)", 2D) = "grey" {}
    _Splat3 ("Layer 3 (A)", 2D) = "grey" {}
  }
  SubShader {
    Tags { "Queue" = "Geometry-100" "RenderType" = "Opaque" }
    CGPROGRAM
    #pragma surface surf Lambert addshadow
    sampler2D _Control, _Splat0, _Splat1, _Splat2, _Splat3;
    struct Input { float2 uv_Control, uv_Splat0, uv_Splat1, uv_Splat2, uv_Splat3; };
    void surf(Input IN, inout SurfaceOutput o) {
      float4 weights = tex2D(_Control, IN.uv_Control);
      float4x4 layers = { tex2D(_Splat0, IN.uv_Splat0), tex2D(_Splat1, IN.uv_Splat1), tex2D(_Splat2, IN.uv_Splat2),
                          tex2D(_Splat3, IN.uv_Splat3) };
      o.Albedo = mul(weights, layers).rgb / (dot(weights, 1) + 0.001);
    }
    ENDCG
  }
}
