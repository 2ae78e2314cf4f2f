Shader "Particles/Additive" {
  Properties {
    _TintColor ("Tint Color", Color) = (0.5, 0.5, 0.5, 0.5) //? legacy additive|blended !soft !premultiply
    _MainTex ("Particle Texture", 2D) = "white" {} //? !flare
    _MainTex ("Particle Texture", 2D) = "black" {} //? flare
    _InvFade ("Soft Particles Factor", Range(0.01, 3)) = 1 //? legacy
  }
  SubShader {
    Tags { "Queue" = "Transparent" "RenderType" = "Transparent" "PreviewType" = "Plane" }
    Pass {
      Blend SrcAlpha One //? additive !multiply !soft
      Blend One OneMinusSrcColor //? soft
      Blend One OneMinusSrcAlpha //? additive|premultiply multiply|premultiply
      Blend SrcAlpha OneMinusSrcAlpha //? blended !premultiply
      Blend Zero SrcColor //? multiply !additive !double
      Blend DstColor SrcColor //? double
      Blend DstColor One //? blend
      Blend One One ZTest Always //? flare
      ColorMask RGB Cull Off ZWrite Off
      CGPROGRAM
      #pragma vertex vert
      #pragma fragment frag
      #pragma multi_compile _ SOFTPARTICLES_ON //? legacy
      #pragma multi_compile_fog
      #include "UnityCG.cginc"
      sampler2D _MainTex, _CameraDepthTexture;
      float4 _MainTex_ST, _TintColor;
      float _InvFade;

      struct Varyings {
        float4 pos : SV_POSITION;
        float4 color : COLOR;
        float2 uv : TEXCOORD0;
        UNITY_FOG_COORDS(1)
      };

      Varyings vert(appdata_full v) {
        Varyings o;
        o.pos = UnityObjectToClipPos(v.vertex);
        o.color = v.color;
        o.color *= 2 * _TintColor; //? legacy additive|blended !soft !premultiply
        o.uv = TRANSFORM_TEX(v.texcoord, _MainTex);
        UNITY_TRANSFER_FOG(o, o.pos);
        return o;
      }

      float4 frag(Varyings i) : SV_Target {
      #ifdef SOFTPARTICLES_ON
        float behind = LinearEyeDepth(tex2D(_CameraDepthTexture, i.pos.xy / _ScreenParams.xy).r);
        i.color.a *= saturate(_InvFade * (behind - i.pos.w));
      #endif
        float4 texel = tex2D(_MainTex, i.uv);
        float4 color = i.color * texel;
        color.a = saturate(color.a);
        color.a = i.color.a * (1 - texel.a); //? additive multiply
        color.rgb *= color.a; //? soft
        color *= i.color.a; //? premultiply
        color = lerp(1, color, color.a); //? multiply !additive !double
        color = lerp(0.5, float4(2 * color.rgb, color.a), color.a); //? double
        // Fog fades to the colour that the blend ignores.
        UNITY_APPLY_FOG_COLOR(i.fogCoord, color, (float4)0); //? additive|blend|flare
        UNITY_APPLY_FOG_COLOR(i.fogCoord, color, (float4)1); //? multiply !additive !double
        UNITY_APPLY_FOG_COLOR(i.fogCoord, color, (float4)0.5); //? double
        UNITY_APPLY_FOG(i.fogCoord, color); //? blended !premultiply
        return color;
      }
      ENDCG
    }
  }
}
