// Macros and conditions leave no trace, nor does code that nothing calls.
Shader "Golden/preprocessor" {
  SubShader {
    Pass {
      HLSLPROGRAM
      #pragma vertex vert
      #pragma fragment frag

      #define OCTAVES 2
      #define TILED(uv, name) (uv * name##_ST.xy + name##_ST.zw)

      float4 _Foam_ST;

      float unused(float value) { return value * value; }

      float4 frag(float4 pixel : SV_Position) : SV_Target {
        #if OCTAVES > 1 && !defined(FLAT)
          return TILED(pixel.xy, _Foam).xyxy * OCTAVES;
        #else
          return unused(pixel.x);
        #endif
      }

      float4 vert(float4 position : POSITION) : SV_POSITION { return position; }
      ENDHLSL
    }
  }
}
