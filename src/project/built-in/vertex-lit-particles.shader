Shader "Particles/VertexLit Blended" {
  Properties {
    _EmisColor ("Emissive Color", Color) = (0.2, 0.2, 0.2, 0)
    _MainTex ("Particle Texture", 2D) = "white" {}
  }
  SubShader {
    Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "PreviewType" = "Plane" }
    Pass {
      Tags { "LightMode" = "Vertex" }
      Blend SrcAlpha OneMinusSrcAlpha
      ColorMask RGB Cull Off ZWrite Off
      Lighting On
      ColorMaterial AmbientAndDiffuse
      Material { Emission [_EmisColor] }
      SetTexture [_MainTex] { Combine texture * primary }
    }
  }
}
