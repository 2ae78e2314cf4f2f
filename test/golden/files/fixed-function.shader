// A pass with no program: two texture stages and an alpha test.
Shader "Golden/fixed-function" {
  Properties {
    _Color ("Color", Color) = (1, 1, 1, 1)
    _Fade ("Fade", Float) = 0.5
    _MainTex ("Texture", 2D) = "white" {}
    _Foam ("Foam", 2D) = "black" {}
  }
  SubShader {
    Pass {
      Color [_Color]
      Fog { Mode Off }
      AlphaTest Greater 0.5
      SetTexture [_MainTex] { Combine texture * primary double, texture }
      SetTexture [_Foam] { ConstantColor (0, 0, 0, [_Fade]) Combine texture lerp (constant) previous }
    }
  }
}
