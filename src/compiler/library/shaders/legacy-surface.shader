Shader "Diffuse" {
  Properties {
    _Color ("Main Color", Color) = (1, 1, 1, 1) //? !mobile
    _MainTex ("Base", 2D) = "white" {}
    _SpecColor ("Specular Color", Color) = (0.5, 0.5, 0.5, 1) //? specular !mobile
    _Shininess ("Shininess", Range(0.01, 1)) = 0.078125 //? specular
    _BumpMap ("Normal Map", 2D) = "bump" {} //? bumped|parallax
    _Parallax ("Height", Range(0.005, 0.08)) = 0.02 //? parallax
    _ParallaxMap ("Height Map (A)", 2D) = "black" {} //? parallax
    _Detail ("Detail", 2D) = "gray" {} //? detail
    _DecalTex ("Decal", 2D) = "black" {} //? decal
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
    CGPROGRAM
    #pragma surface surf Lambert addshadow //? !specular !transparent
    #pragma surface surf BlinnPhong addshadow //? specular !transparent
    #pragma surface surf Lambert alpha:fade //? !specular transparent !cutout
    #pragma surface surf BlinnPhong alpha:fade //? specular transparent !cutout
    #pragma surface surf Lambert alphatest:_Cutoff addshadow //? !specular cutout
    #pragma surface surf BlinnPhong alphatest:_Cutoff addshadow //? specular cutout
    sampler2D _MainTex;
    float4 _Color; //? !mobile
    float _Shininess; //? specular
    sampler2D _BumpMap; //? bumped|parallax
    sampler2D _ParallaxMap; //? parallax
    float _Parallax; //? parallax
    sampler2D _Detail; //? detail
    sampler2D _DecalTex; //? decal
    sampler2D _Illum; //? illumin
    sampler2D _LightMap; //? lightmapped
    samplerCUBE _Cube; //? reflective
    float4 _ReflectColor; //? reflective

    struct Input {
      float2 uv_MainTex;
      float2 uv_BumpMap; //? bumped|parallax !mobile
      float2 uv_Detail; //? detail
      float2 uv_DecalTex; //? decal
      float2 uv_Illum; //? illumin
      float2 uv2_LightMap; //? lightmapped
      float3 viewDir; //? parallax
      float3 worldRefl; //? reflective
      INTERNAL_DATA //? reflective bumped|parallax
    };

    void surf(Input IN, inout SurfaceOutput o) {
      float2 shift = 0; //? !parallax
      float2 shift = ParallaxOffset(tex2D(_ParallaxMap, IN.uv_BumpMap).a, _Parallax, IN.viewDir); //? parallax
      float4 color = tex2D(_MainTex, IN.uv_MainTex + shift);
      o.Gloss = color.a; //? specular
      o.Specular = _Shininess; //? specular
      _SpecColor = 1; //? specular mobile
      o.Normal = UnpackNormal(tex2D(_BumpMap, IN.uv_BumpMap + shift)); //? bumped|parallax !mobile
      o.Normal = UnpackNormal(tex2D(_BumpMap, IN.uv_MainTex)); //? bumped mobile
      float3 ray = IN.worldRefl; //? reflective !bumped !parallax
      float3 ray = WorldReflectionVector(IN, o.Normal); //? reflective bumped|parallax
      o.Emission = color.a * _ReflectColor.rgb * texCUBE(_Cube, ray).rgb; //? reflective
      color.rgb *= unity_ColorSpaceDouble.rgb * tex2D(_Detail, IN.uv_Detail).rgb; //? detail
      float4 decal = tex2D(_DecalTex, IN.uv_DecalTex); //? decal
      color.rgb = lerp(color.rgb, decal.rgb, decal.a); //? decal
      color *= _Color; //? !mobile
      o.Albedo = color.rgb;
      o.Alpha = color.a;
      o.Emission = color.rgb * tex2D(_Illum, IN.uv_Illum + shift).a; //? illumin
      o.Emission = color.rgb * tex2D(_LightMap, IN.uv2_LightMap).rgb; //? lightmapped
    }
    ENDCG
  }
}
