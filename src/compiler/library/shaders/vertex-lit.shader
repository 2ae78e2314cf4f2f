Shader "VertexLit" {
  Properties {
    _Color ("Main Color", Color) = (1, 1, 1, 1) //? !mobile
    _SpecColor ("Specular Color", Color) = (1, 1, 1, 1) //? !mobile
    _Emission ("Emissive Color", Color) = (0, 0, 0, 0) //? !mobile !illumin
    _Shininess ("Shininess", Range(0.01, 1)) = 0.7 //? !mobile
    _MainTex ("Base", 2D) = "white" {}
    _Illum ("Glow (A)", 2D) = "white" {} //? illumin
    _LightMap ("Light Map", 2D) = "black" {} //? lightmapped
    _ReflectColor ("Reflection Color", Color) = (1, 1, 1, 0.5) //? reflective
    _Cube ("Reflection", Cube) = "" {} //? reflective
    _Cutoff ("Alpha Cutoff", Range(0, 1)) = 0.5 //? cutout
  }
  SubShader {
    Tags { "RenderType" = "Opaque" } //? !transparent
    Tags { "Queue" = "Transparent" "RenderType" = "Transparent" } //? transparent !cutout
    Tags { "Queue" = "AlphaTest" "RenderType" = "TransparentCutout" } //? cutout
    Pass {
      Name "BASE"
      Tags { "LightMode" = "Vertex" }
      Blend SrcAlpha OneMinusSrcAlpha ZWrite Off //? transparent !cutout
      AlphaTest Greater [_Cutoff] //? cutout
      Lighting On
      SeparateSpecular On //? !mobile
      Material {
        Diffuse (1, 1, 1, 1) Ambient (1, 1, 1, 1) //? mobile
        Diffuse [_Color] Ambient [_Color] Specular [_SpecColor] Shininess [_Shininess] //? !mobile
        Emission [_Emission] //? !mobile !illumin
      }
      SetTexture [_MainTex] { ConstantColor (1, 1, 1, 1) Combine texture * primary double, constant } //? !transparent
      SetTexture [_MainTex] { Combine texture * primary double, texture * primary } //? transparent
    }
    CGINCLUDE
    #include "UnityCG.cginc"
    sampler2D _MainTex, _Illum, _LightMap;
    samplerCUBE _Cube;
    float4 _MainTex_ST, _Color, _ReflectColor;
    float _Cutoff;
    struct Varyings {
      float4 pos : SV_POSITION;
      float4 uv : TEXCOORD0;
      float3 ray : TEXCOORD1;
    };
    Varyings place(appdata_full v) {
      Varyings o = (Varyings)0;
      o.pos = UnityObjectToClipPos(v.vertex);
      o.uv.xy = TRANSFORM_TEX(v.texcoord, _MainTex);
      o.uv.zw = v.texcoord1.xy; //? lightmapped
      o.ray = reflect(-WorldSpaceViewDir(v.vertex), UnityObjectToWorldNormal(v.normal)); //? reflective
      return o;
    }
    //? illumin|lightmapped|reflective {
    float4 glow(Varyings i) : SV_Target {
      float4 base = tex2D(_MainTex, i.uv.xy);
      return base * _Color * tex2D(_Illum, i.uv.xy).a; //? illumin
      return base * _Color * tex2D(_LightMap, i.uv.zw); //? lightmapped
      return base.a * _ReflectColor * texCUBE(_Cube, i.ray); //? reflective
    }
    //? }
    float4 cast(Varyings i) : SV_Target {
      clip(tex2D(_MainTex, i.uv.xy).a * _Color.a - _Cutoff); //? cutout
      return 0;
    }
    ENDCG
    //? illumin|lightmapped|reflective {
    Pass {
      Blend One One, Zero One
      CGPROGRAM
      #pragma vertex place
      #pragma fragment glow
      ENDCG
    }
    //? }
    //? !transparent|cutout {
    Pass {
      Name "ShadowCaster" //? !cutout
      Name "Caster" //? cutout
      Tags { "LightMode" = "ShadowCaster" }
      CGPROGRAM
      #pragma vertex place
      #pragma fragment cast
      ENDCG
    }
    //? }
  }
}
