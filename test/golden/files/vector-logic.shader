// Comparisons, && and ?: work on each lane.
Shader "Golden/vector-logic" {
  SubShader {
    Pass {
      HLSLPROGRAM
      #pragma vertex vert
      #pragma fragment frag

      float3 _A, _B;

      float4 frag() : SV_Target {
        bool3 isInside = _A > 0 && _A < _B;
        float3 chosen = isInside ? _A : -_B;
        return float4(chosen * !isInside.zyx, any(_A) && all(_A == _B));
      }

      float4 vert(float4 position : POSITION) : SV_POSITION { return position; }
      ENDHLSL
    }
  }
}
