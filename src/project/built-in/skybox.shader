Shader "Skybox/Cubemap" {
  Properties {
    //? !mobile {
    _Tint ("Tint Color", Color) = (0.5, 0.5, 0.5, 0.5)
    [Gamma] _Exposure ("Exposure", Range(0, 8)) = 1
    _Rotation ("Rotation", Range(0, 360)) = 0
    //? }
    [NoScaleOffset] _Tex ("Cubemap", Cube) = "grey" {} //? cubemap
    //? sided|mobile {
    [NoScaleOffset] _FrontTex ("Front (+Z)", 2D) = "grey" {}
    [NoScaleOffset] _BackTex ("Back (-Z)", 2D) = "grey" {}
    [NoScaleOffset] _LeftTex ("Left (+X)", 2D) = "grey" {}
    [NoScaleOffset] _RightTex ("Right (-X)", 2D) = "grey" {}
    [NoScaleOffset] _UpTex ("Up (+Y)", 2D) = "grey" {}
    [NoScaleOffset] _DownTex ("Down (-Y)", 2D) = "grey" {}
    //? }
    //? panoramic {
    [NoScaleOffset] _MainTex ("Panorama", 2D) = "grey" {}
    [KeywordEnum(6 Frames Layout, Latitude Longitude Layout)] _Mapping ("Mapping", Float) = 1
    [Enum(360 Degrees, 0, 180 Degrees, 1)] _ImageType ("Image Type", Float) = 0
    [ToggleUI] _MirrorOnBack ("Mirror on Back", Float) = 0
    [Enum(None, 0, Side by Side, 1, Over Under, 2)] _Layout ("3D Layout", Float) = 0
    //? }
  }
  SubShader {
    Tags { "Queue" = "Background" "RenderType" = "Background" "PreviewType" = "Skybox" }
    Pass {
      Cull Off ZWrite Off
      CGPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      #pragma multi_compile _ _MAPPING_6_FRAMES_LAYOUT //? panoramic
      #include "UnityCG.cginc"
      float4 _Tint;
      float _Exposure, _Rotation;

      // The sky is infinitely far away, so any mesh is a window on it.
      void vert(float4 vertex : POSITION, out float4 pos : SV_POSITION, out float3 ray : TEXCOORD0) {
        pos = UnityObjectToClipPos(vertex);
        ray = -WorldSpaceViewDir(vertex);
        float turn = radians(_Rotation); //? !mobile
        ray.xz = ray.xz * cos(turn) + float2(ray.z, -ray.x) * sin(turn); //? !mobile
      }

      //? !cubemap {
      // The uv on a face, and the face: +X, -X, +Y, -Y, +Z, -Z.
      float3 onCube(float3 d) {
        float3 size = abs(d);
        float3 hit = size.x >= max(size.y, size.z) ? float3(-d.z / d.x, d.y / size.x, d.x < 0)
                     : size.y >= size.z            ? float3(d.x / size.y, -d.z / d.y, 2 + (d.y < 0))
                                                   : float3(d.x / d.z, d.y / size.z, 4 + (d.z < 0));
        return float3(0.5 + 0.5 * hit.xy, hit.z);
      }

      //? }
      //? cubemap {
      samplerCUBE _Tex;
      float3 sky(float3 d) { return texCUBE(_Tex, d).rgb; }
      //? }
      //? sided|mobile {
      sampler2D _FrontTex, _BackTex, _LeftTex, _RightTex, _UpTex, _DownTex;
      float3 sky(float3 d) {
        float3 hit = onCube(d);
        float4 at = float4(hit.xy, 0, 0);
        if (hit.z < 2) return hit.z == 0 ? tex2Dlod(_LeftTex, at).rgb : tex2Dlod(_RightTex, at).rgb;
        if (hit.z < 4) return hit.z == 2 ? tex2Dlod(_UpTex, at).rgb : tex2Dlod(_DownTex, at).rgb;
        return hit.z == 4 ? tex2Dlod(_FrontTex, at).rgb : tex2Dlod(_BackTex, at).rgb;
      }
      //? }
      //? panoramic {
      sampler2D _MainTex;
      float4 _MainTex_TexelSize;
      float _ImageType, _MirrorOnBack, _Layout;

      // A strip or a cross of faces, lying or standing. Cells count from the bottom left.
      float2 inFrames(float3 hit) {
        static const float2 CROSS[6] = { 2, 1, 0, 1, 1, 2, 1, 0, 1, 1, 3, 1 };
        float aspect = _MainTex_TexelSize.z / _MainTex_TexelSize.w;
        if (aspect > 3) return (hit.xy + float2(hit.z, 0)) / float2(6, 1);
        if (aspect > 1) return (hit.xy + CROSS[hit.z]) / float2(4, 3);
        if (aspect < 0.4) return (hit.xy + float2(0, 5 - hit.z)) / float2(1, 6);
        return (hit.z == 5 ? float2(2, 1) - hit.xy : hit.xy + CROSS[hit.z] + float2(0, 1)) / float2(3, 4);
      }

      float3 sky(float3 d) {
      #ifdef _MAPPING_6_FRAMES_LAYOUT
        float2 uv = inFrames(onCube(d));
      #else
        float2 uv = float2(0.5 - atan2(d.z, d.x) / UNITY_TWO_PI, 1 - acos(d.y) / UNITY_PI);
        if (_ImageType != 0 && uv.x > 0.5 && _MirrorOnBack == 0) return 0;
        if (_ImageType != 0) uv.x = frac(2 * uv.x);
        if (_Layout == 1) uv.x /= 2;
        if (_Layout == 2) uv.y = (uv.y + 1) / 2;
      #endif
        return tex2Dlod(_MainTex, float4(uv, 0, 0)).rgb;
      }
      //? }

      float4 frag(float3 ray : TEXCOORD0) : SV_Target {
        float3 color = sky(normalize(ray));
        color *= _Tint.rgb * unity_ColorSpaceDouble.rgb * _Exposure; //? !mobile
        return float4(color, 1);
      }
      ENDCG
    }
  }
}
