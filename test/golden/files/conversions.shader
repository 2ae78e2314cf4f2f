// HLSL converts silently, and GLSL does not.
Shader "Golden/conversions" {
  SubShader {
    Pass {
      HLSLPROGRAM
      #pragma vertex vert
      #pragma fragment frag

      float4 _Value;
      int _Count;

      float4 frag() : SV_Target {
        float3 spread = _Value.x;
        float2 cut = _Value;
        int whole = _Value.y;
        bool isSet = _Value.z;
        float halved = _Count / 2;
        uint mask = _Count & 3;
        return float4(spread.xy * cut, whole + isSet, halved + mask);
      }

      float4 vert(float4 position : POSITION) : SV_POSITION { return position; }
      ENDHLSL
    }
  }
}
