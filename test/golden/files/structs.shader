// Flat initial values, casts of a scalar, arrays and uniform structs.
Shader "Golden/structs" {
  SubShader {
    Pass {
      HLSLPROGRAM
      #pragma vertex vert
      #pragma fragment frag

      struct Wave { float2 direction; float height; };
      struct Sample { float height; float2 slope; };

      static const Wave WAVES[] = { 1, 0, 0.5, { float2(0, 1), 0.25 } };
      Wave _Swell;

      void add(inout Sample sum, Wave wave) {
        sum.height += wave.height;
        sum.slope += wave.direction * wave.height;
      }

      float4 frag() : SV_Target {
        Sample sum = (Sample)0;
        for (int i = 0; i < 2; i++) add(sum, WAVES[i]);
        add(sum, _Swell);
        return float4(sum.slope, sum.height, 1);
      }

      float4 vert(float4 position : POSITION) : SV_POSITION { return position; }
      ENDHLSL
    }
  }
}
