Shader "Reflective/Bumped Unlit" {
  Properties {
    _ReflectColor ("Reflection Color", Color) = (1, 1, 1, 0.5)
    _MainTex ("Base (RGB) Reflection Strength (A)", 2D) = "white" {}
    _Cube ("Reflection", Cube) = "" {}
    _BumpMap ("Normal Map", 2D) = "bump" {}
  }
  SubShader {
    Tags { "RenderType" = "Opaque" }
    Pass {
      Name "BASE"
      CGPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      #include "UnityStandardUtils.cginc"
      sampler2D _MainTex, _BumpMap;
      samplerCUBE _Cube;
      float4 _MainTex_ST, _BumpMap_ST, _ReflectColor;

      struct Varyings {
        float4 pos : SV_POSITION;
        float2 uv : TEXCOORD0;
        float3 toEye : TEXCOORD1;
        float3x3 frame : TEXCOORD2;
      };

      Varyings vert(appdata_tan v) {
        Varyings o;
        o.pos = UnityObjectToClipPos(v.vertex);
        o.uv = v.texcoord.xy;
        o.toEye = WorldSpaceViewDir(v.vertex);
        float3 normal = UnityObjectToWorldNormal(v.normal);
        o.frame = CreateTangentToWorldPerVertex(normal, UnityObjectToWorldDir(v.tangent.xyz), v.tangent.w);
        return o;
      }

      float4 frag(Varyings i) : SV_Target {
        float3 normal = mul(UnpackNormal(tex2D(_BumpMap, TRANSFORM_TEX(i.uv, _BumpMap))), i.frame);
        float4 base = tex2D(_MainTex, TRANSFORM_TEX(i.uv, _MainTex));
        return UNITY_LIGHTMODEL_AMBIENT * base + texCUBE(_Cube, reflect(-i.toEye, normal)) * _ReflectColor * base.a;
      }
      ENDCG
    }
  }
}
