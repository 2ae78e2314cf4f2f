// Both sides of && run, and an index is read once.
Shader "Golden/side-effects" {
  SubShader {
    Pass {
      HLSLPROGRAM
      #pragma vertex vert
      #pragma fragment frag

      int _Start;
      static int calls = 0;

      bool visit(int value) {
        calls++;
        return value > 0;
      }

      float4 frag() : SV_Target {
        bool both = visit(_Start) && visit(_Start - 1);
        int counts[2] = { 0, 0 };
        int raised = ++counts[counts[0]];
        int at = _Start & 1;
        counts[at++] += 5;
        return float4(both, calls, raised, counts[1] + at);
      }

      float4 vert(float4 position : POSITION) : SV_POSITION { return position; }
      ENDHLSL
    }
  }
}
