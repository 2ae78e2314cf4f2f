// Names that GLSL reserves, and a local that starts from the global that it hides.
Shader "Golden/names" {
  SubShader {
    Pass {
      HLSLPROGRAM
      #pragma vertex vert
      #pragma fragment frag

      float4 input;
      float gl_Gain, depth__scale;

      float mix(float texture, float smooth) { return lerp(texture, smooth, 0.25); }

      float4 frag() : SV_Target {
        float4 output = input * gl_Gain;
        float vec2 = mix(output.x, depth__scale);
        return output * vec2;
      }

      float4 vert(float4 position : POSITION) : SV_POSITION { return position; }
      ENDHLSL
    }
  }
}
