// Bounded water, whose mesh and slopes follow a simulation's heights.
Shader "Ripplelab/Pool"
{
    Properties
    {
        _ShallowColor ("Shallow colour", Color) = (0.25, 0.82, 0.94, 1)
        _DeepColor ("Deep colour", Color) = (0.04, 0.45, 0.66, 1)
        _Clarity ("Clarity (distance)", Float) = 11
        _Refraction ("Refraction", Range(0, 4)) = 1
        _Caustics ("Caustics", Range(0, 4)) = 1
        _Reflection ("Reflection", Range(0, 4)) = 1
        _Highlights ("Highlights", Range(0, 4)) = 1
    }
    SubShader
    {
        Tags { "IgnoreProjector" = "True" }

        CGINCLUDE
        #pragma target 3.5
        #include "Surface.cginc"

        sampler2D _Ripples; // the slopes along x and z, the height, and the slope's square
        float4 _RippleRows[2];

        struct Varyings
        {
            float4 pos : SV_POSITION;
            float4 place : TEXCOORD0; // w is the eye depth
            float3 screen : TEXCOORD1;
            float2 uv : TEXCOORD2;
            nointerpolation float4 skyLight : TEXCOORD3;
        };

        Varyings vert(float4 vertex : POSITION)
        {
            Varyings o;
            o.place.xyz = ToPlace(vertex);
            o.uv = mul(float2x4(_RippleRows[0], _RippleRows[1]), float4(o.place.xyz, 1));
            o.place.y += tex2Dlod(_Ripples, float4(o.uv, 0, 0)).z;
            o.pos = ToClip(o.place.xyz);
            o.screen = ToScreen(o.pos);
            o.skyLight = SkyLightAndHeadroom();
            o.place.w = EyeDepth(o.place.xyz);
            return o;
        }

        // What the mipmaps average out of the slopes is still in their squares.
        Water Ripples(Varyings i)
        {
            Water water = Look(i.place.xyz, i.screen, i.skyLight);
            float4 ripples = tex2D(_Ripples, i.uv);
            water.slope = water.smoothSlope = ripples.xy;
            water.roughness = max(ripples.w - dot(ripples.xy, ripples.xy), 0) * 0.5;
            return water;
        }
        ENDCG

        Pass
        {
            Name "Above"
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fog
            #pragma multi_compile _ WATER_EXTRAS

            float4 frag(Varyings i) : SV_Target
            {
                float depth;
                float3 color = FromAbove(Ripples(i), depth);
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
                float3 color = FromBeneath(Ripples(i));
                ClipHulls(i.place.xyz);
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
            #pragma vertex vert
            #pragma fragment Side
            ENDCG
        }

        Pass
        {
            Name "Slopes"
            Cull Off ZWrite Off ZTest Always

            CGPROGRAM
            #pragma vertex Cover
            #pragma fragment frag

            Texture2D _Heights;
            float4 _Heights_TexelSize;
            float4 _CellAxes; // the matrix from a rise across a cell to the world's slope

            float4 Cover(inout float2 uv : TEXCOORD0) : SV_POSITION
            {
                return float4(uv * 2 - 1, 0, 1);
            }

            float Height(float2 texel, float x, float y)
            {
                return _Heights.Load(int3(clamp(texel + float2(x, y), 0, _Heights_TexelSize.zw - 1), 0)).r;
            }

            float4 frag(float4 pos : SV_POSITION) : SV_Target
            {
                float2 rise = float2(Height(pos.xy, 1, 0) - Height(pos.xy, -1, 0), Height(pos.xy, 0, 1) - Height(pos.xy, 0, -1)) / 2;
                float2 slope = mul(float2x2(_CellAxes), rise);
                return float4(slope, Height(pos.xy, 0, 0), dot(slope, slope));
            }
            ENDCG
        }
    }
}
