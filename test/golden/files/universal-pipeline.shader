// Water that fades with depth, as URP writes it.
Shader "Golden/universal-pipeline" {
  Properties {
    _Color ("Color", Color) = (0, 0.4, 0.8, 1)
  }
  SubShader {
    Tags { "RenderPipeline" = "UniversalPipeline" "Queue" = "Transparent" }
    Pass {
      Blend SrcAlpha OneMinusSrcAlpha
      HLSLPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/Core.hlsl"
      #include "Packages/com.unity.render-pipelines.universal/ShaderLibrary/DeclareDepthTexture.hlsl"

      CBUFFER_START(UnityPerMaterial)
        half4 _Color;
      CBUFFER_END

      float4 vert(float3 position : POSITION, out float4 screen : TEXCOORD0) : SV_POSITION {
        float4 clipPosition = TransformObjectToHClip(position);
        screen = ComputeScreenPos(clipPosition);
        return clipPosition;
      }

      half4 frag(float4 screen : TEXCOORD0) : SV_Target {
        float bed = LinearEyeDepth(SampleSceneDepth(screen.xy / screen.w), _ZBufferParams);
        return half4(_Color.rgb, saturate(bed - screen.w));
      }
      ENDHLSL
    }
  }
}
