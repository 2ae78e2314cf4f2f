// Refraction as the built-in pipeline writes it, with UnityCG and a GrabPass.
Shader "Golden/built-in-pipeline" {
  Properties {
    _Bumps ("Bumps", 2D) = "bump" {}
  }
  SubShader {
    Tags { "Queue" = "Transparent" }
    GrabPass { }
    Pass {
      CGPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      #include "UnityCG.cginc"

      sampler2D _Bumps, _GrabTexture;
      float4 _Bumps_ST;

      struct v2f {
        float4 pos : SV_POSITION;
        float2 uv : TEXCOORD0;
        float4 grab : TEXCOORD1;
      };

      v2f vert(appdata_base v) {
        v2f o;
        o.pos = UnityObjectToClipPos(v.vertex);
        o.uv = TRANSFORM_TEX(v.texcoord, _Bumps) + _Time.x;
        o.grab = ComputeGrabScreenPos(o.pos);
        return o;
      }

      fixed4 frag(v2f i) : SV_Target {
        i.grab.xy += UnpackNormal(tex2D(_Bumps, i.uv)).xy * 0.1;
        return tex2Dproj(_GrabTexture, UNITY_PROJ_COORD(i.grab));
      }
      ENDCG
    }
  }
}
