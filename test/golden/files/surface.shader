// A surface shader with a vertex function. The options keep it to one short pass.
Shader "Golden/surface" {
  Properties {
    _MainTex ("Texture", 2D) = "white" {}
  }
  SubShader {
    CGPROGRAM
    #pragma surface surf Lambert vertex:wave noforwardadd noshadow nofog novertexlights

    sampler2D _MainTex;

    struct Input {
      float2 uv_MainTex;
      float3 worldPos;
    };

    void wave(inout appdata_full v) { v.vertex.y += sin(v.vertex.x + _Time.y); }

    void surf(Input IN, inout SurfaceOutput o) {
      o.Albedo = tex2D(_MainTex, IN.uv_MainTex).rgb;
      o.Emission = saturate(IN.worldPos.y);
    }
    ENDCG
  }
}
