// Functions whose names or edge cases differ in GLSL.
Shader "Golden/intrinsics" {
  SubShader {
    Pass {
      HLSLPROGRAM
      #pragma vertex vert
      #pragma fragment frag

      float4 _A, _B;

      float4 frag() : SV_Target {
        float remainder = fmod(_A.x, _B.x) + _A.y % 2;
        float angle = atan2(_A.y, _A.x);
        float sine, cosine;
        sincos(angle, sine, cosine);
        float3 mixed = lerp(saturate(_A.xyz), frac(_B.xyz), rsqrt(_A.w));
        clip(mixed - 0.5);
        return float4(mixed * log10(_B.w), remainder + ddy(sine) * cosine);
      }

      float4 vert(float4 position : POSITION) : SV_POSITION { return position; }
      ENDHLSL
    }
  }
}
