// A loop's variable outlives it, [unroll(n)] caps a loop, and a number is a condition.
Shader "Golden/control-flow" {
  SubShader {
    Pass {
      HLSLPROGRAM
      #pragma vertex vert
      #pragma fragment frag

      int _Steps, _Mode;

      float4 frag() : SV_Target {
        float sum = 0;
        for (int i = 0; i < _Steps; i++) {
          if (i % 2) continue;
          sum += i;
        }
        [unroll(4)] while (sum > 1) sum /= 2;
        switch (_Mode) {
          case 0:
          case 1: sum = -sum; break;
          default: discard;
        }
        return float4(sum, i, 0, 1);
      }

      float4 vert(float4 position : POSITION) : SV_POSITION { return position; }
      ENDHLSL
    }
  }
}
