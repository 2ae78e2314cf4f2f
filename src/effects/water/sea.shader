// The sea, for a level, finely divided mesh. The swell moves the vertices, and fft.shader's cascades give every pixel
// its slope and its foam. All are laid out in the world, so neighbouring meshes join.
Shader "Ripplelab/Sea Surface"
{
    Properties
    {
        [Header(Colour)]
        _ShallowColor ("Shallow colour", Color) = (0.12, 0.82, 0.77, 1)
        _DeepColor ("Deep colour", Color) = (0.02, 0.26, 0.43, 1)
        _Clarity ("Clarity (distance)", Float) = 8
        _Refraction ("Refraction", Range(0, 4)) = 1
        _Caustics ("Caustics", Range(0, 4)) = 1

        [Header(Light)]
        _Reflection ("Reflection", Range(0, 4)) = 1
        _Highlights ("Highlights", Range(0, 4)) = 1

        [Header(Foam)]
        [NoScaleOffset] _FoamTex ("Lace (G) and patches (B)", 2D) = "gray" {}
        _Foam ("On crests", Range(0, 1)) = 0.35
        _ShoreFoam ("On shores (depth)", Float) = 0.6
    }
    SubShader
    {
        Tags { "IgnoreProjector" = "True" }

        CGINCLUDE
        #pragma target 3.5
        #include "Surface.cginc"
        #include "SeaWaves.cginc"
        ENDCG

        Pass
        {
            Name "Above"
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fog
            #pragma multi_compile _ WATER_EXTRAS WATER_ENLARGED

            // To save time, the colours can be worked out in a small picture, which the mesh then only enlarges.
            // Its edges stay as sharp as the screen's, and so do those of hulls.
            float _IsSmall;
            sampler2D _SmallTex;

            float4 frag(Varyings i) : SV_Target
            {
            #ifdef WATER_ENLARGED
                float4 small = tex2Dlod(_SmallTex, float4(i.screen.xy / i.screen.z, 0, 0));
                float3 color = small.rgb / max(small.a, 0.001);
            #else
                Water water = Look(i.place.xyz, i.screen, i.skyLight);
                Froth froth = Waves(i, water);
                float depth;
                float3 color = FromAbove(water, depth);
                color = Foam(i, water, froth, depth, color, 1);
                if (_IsSmall > 0) return float4(color, 1);
            #endif
                ClipHulls(i.place.xyz);
                return float4(Fogged(color, i.place.w), 1);
            }
            ENDCG
        }

        Pass
        {
            Name "Beneath"
            Tags { "LightMode" = "ForwardBase" }
            Cull Front

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile _ WATER_EXTRAS

            float4 frag(Varyings i) : SV_Target
            {
                Water water = Look(i.place.xyz, i.screen, i.skyLight);
                Froth froth = Waves(i, water);
                float3 color = Foam(i, water, froth, 1e9, FromBeneath(water), 0.5);
                ClipHulls(water.place);
                return float4(color, UNDERSIDE);
            }
            ENDCG
        }

        Pass
        {
            Name "Side"
            Cull Off ZWrite Off ZTest Always
            Blend One One

            CGPROGRAM
            #pragma vertex Position
            #pragma fragment Side

            float4 Position(float4 vertex : POSITION) : SV_POSITION
            {
                return vert(vertex).pos;
            }
            ENDCG
        }
    }
}
