// Old samplers, texture objects, inline sampler states, and a texture held in a struct.
Shader "Golden/textures" {
  SubShader {
    Pass {
      HLSLPROGRAM
      #pragma vertex vert
      #pragma fragment frag

      sampler2D _Old;
      samplerCUBE _Sky;
      Texture2D _Map;
      SamplerState sampler_Map, sampler_point_clamp;

      struct Layer { Texture2D map; SamplerState state; float tiling; };

      float4 read(Layer layer, float2 uv) { return layer.map.Sample(layer.state, uv * layer.tiling); }

      float4 frag(float4 pixel : SV_Position) : SV_Target {
        Layer layer = { _Map, sampler_Map, 4 };
        return read(layer, pixel.xy)
          + _Map.SampleLevel(sampler_point_clamp, pixel.xy, 2)
          + _Map.Load(int3(pixel.xy, 0))
          + tex2Dproj(_Old, pixel)
          + texCUBElod(_Sky, pixel);
      }

      float4 vert(float4 position : POSITION) : SV_POSITION { return position; }
      ENDHLSL
    }
  }
}
