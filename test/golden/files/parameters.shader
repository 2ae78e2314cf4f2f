// Overloads, default values, and out arguments of another type.
Shader "Golden/parameters" {
  SubShader {
    Pass {
      HLSLPROGRAM
      #pragma vertex vert
      #pragma fragment frag

      float2 _Value;

      float scale(float value, float by = 2) { return value * by; }
      float2 scale(float2 value) { return value * 3; }

      void split(float value, out float whole, inout float sum) {
        whole = floor(value);
        sum += value - whole;
      }

      float4 frag() : SV_Target {
        int whole;
        float2 sums = 0;
        split(scale(_Value.x), whole, sums.y);
        return float4(scale(_Value), whole, sums.y);
      }

      float4 vert(float4 position : POSITION) : SV_POSITION { return position; }
      ENDHLSL
    }
  }
}
