// The stages are joined by semantics, not by names or order.
Shader "Golden/semantics" {
  SubShader {
    Pass {
      HLSLPROGRAM
      #pragma vertex vert
      #pragma fragment frag

      struct Varyings {
        float4 position : SV_POSITION;
        float3 uv : TEXCOORD0;
        nointerpolation int id : TEXCOORD1;
      };

      Varyings vert(float4 position : POSITION, float2 uv : TEXCOORD1, uint id : SV_VertexID) {
        Varyings result = { position, uv, 0, id };
        return result;
      }

      float4 frag(int index : TEXCOORD1, float2 st : TEXCOORD0, float side : VFACE, out float depth : SV_Depth) : SV_Target {
        depth = st.x;
        return float4(st, index, side);
      }
      ENDHLSL
    }
  }
}
