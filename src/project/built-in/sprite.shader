Shader "Sprites/Default" {
  Properties {
    _MainTex ("Texture", 2D) = "white" {}
    _Color ("Tint", Color) = (1, 1, 1, 1) //? !2d
    _Cutoff ("Mask Cutoff", Range(0, 1)) = 0 //? mask
    [Toggle(PIXELSNAP_ON)] PixelSnap ("Pixel Snap", Float) = 0 //? sprites
    //? ui {
    _StencilComp ("Stencil Comparison", Float) = 8
    _Stencil ("Stencil Reference", Float) = 0
    _StencilOp ("Stencil Operation", Float) = 0
    _StencilWriteMask ("Stencil Write Mask", Float) = 255
    _StencilReadMask ("Stencil Read Mask", Float) = 255
    _ColorMask ("Color Mask", Float) = 15
    [Toggle(UNITY_UI_ALPHACLIP)] _UseUIAlphaClip ("Alpha Clip", Float) = 0
    //? }
  }
  SubShader {
    Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "PreviewType" = "Plane" }
    Blend One OneMinusSrcAlpha
    Cull Off
    ZWrite Off
    ZTest Always //? gui
    ColorMask 0 //? mask
    //? ui {
    ColorMask [_ColorMask]
    Stencil { Ref [_Stencil] Comp [_StencilComp] Pass [_StencilOp] ReadMask [_StencilReadMask] WriteMask [_StencilWriteMask] }
    //? }
    //? diffuse {
    CGPROGRAM
    #pragma surface surf Lambert vertex:vert keepalpha nofog
    #pragma multi_compile _ PIXELSNAP_ON
    sampler2D _MainTex;
    float4 _Color;
    struct Input {
      float2 uv_MainTex;
      float4 color : COLOR;
    };
    void vert(inout appdata_full v) {
    #ifdef PIXELSNAP_ON
      v.vertex = UnityPixelSnap(v.vertex);
    #endif
    }
    void surf(Input IN, inout SurfaceOutput o) {
      float4 color = tex2D(_MainTex, IN.uv_MainTex) * IN.color * _Color;
      o.Albedo = color.rgb * color.a;
      o.Alpha = color.a;
    }
    ENDCG
    //? }
    //? !diffuse {
    Pass {
      CGPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      #pragma multi_compile _ PIXELSNAP_ON //? sprites
      #pragma multi_compile _ UNITY_UI_ALPHACLIP //? ui
      #include "UnitySprites.cginc"
      float4 _MainTex_ST; //? !sprites
      float _Cutoff; //? mask
      v2f vert(appdata_t v) {
        v2f o = SpriteVert(v);
        o.color = v.color; //? 2d
        o.texcoord = TRANSFORM_TEX(v.texcoord, _MainTex); //? !sprites
        return o;
      }
      float4 frag(v2f i) : SV_Target {
        float4 color = SpriteFrag(i); //? !text !font
        float4 color = float4(i.color.rgb, 1) * i.color.a * tex2D(_MainTex, i.texcoord).a; //? text|font
        clip(color.a - _Cutoff); //? mask
      #ifdef UNITY_UI_ALPHACLIP //? ui
        clip(color.a - 0.001); //? ui
      #endif //? ui
        return color;
      }
      ENDCG
    }
    //? }
  }
}
