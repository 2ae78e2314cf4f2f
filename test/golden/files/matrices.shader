// An HLSL row is a GLSL column, so mul swaps its sides, and * works lane by lane.
Shader "Golden/matrices" {
  SubShader {
    Pass {
      HLSLPROGRAM
      #pragma vertex vert
      #pragma fragment frag

      float4x4 _Transform;
      float4 _Point;

      float4 frag() : SV_Target {
        float2x3 wide = { 1, 2, 3, 4, 5, 6 };
        float2 column = mul(wide, _Point.xyz);
        float3 row = mul(_Point.xy, wide);
        float3x3 rotation = (float3x3)_Transform;
        float3x3 squares = rotation * rotation;
        wide._m01_m12 = column;
        return mul(_Transform, _Point) + float4(row + wide[1], squares._12);
      }

      float4 vert(float4 position : POSITION) : SV_POSITION { return position; }
      ENDHLSL
    }
  }
}
