// A keyword that the code tests makes a variant. One that it never tests does not.
Shader "Golden/keywords" {
  Properties {
    [Toggle(FOAM)] _Foam ("Foam", Float) = 1
  }
  SubShader {
    Pass {
      HLSLPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      #pragma shader_feature FOAM
      #pragma multi_compile _ UNTESTED

      float4 vert(float4 position : POSITION) : SV_POSITION { return position; }

      float4 frag() : SV_Target {
        #ifdef FOAM
          return 1;
        #else
          return float4(0, 0.4, 0.8, 1);
        #endif
      }
      ENDHLSL
    }
  }
}
