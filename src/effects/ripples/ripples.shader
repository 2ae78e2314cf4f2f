// A picture seen through rippling water. _WaveTex comes from simulation.shader.
Shader "Ripplelab/Ripples"
{
    Properties
    {
        _MainTex ("Picture", 2D) = "white" {}
        _WaveTex ("Waves", 2D) = "gray" {}
        _Refraction ("Refraction", Range(0, 4)) = 1
        _Highlights ("Highlights", Range(0, 4)) = 1
        _Caustics ("Caustics", Range(0, 4)) = 1
        _Mask ("Mask (white moves)", 2D) = "white" {}
        _Plane ("Plane (1 / horizon, u scale, v scale)", Vector) = (0, 1, 1, 0)
        [Toggle(_CONFINED)] _Confined ("Use the mask and the plane", Float) = 0
        [HideInInspector] _Opacity ("Opacity (for each unit of wave, of calm water)", Vector) = (0, 1, 0, 0)
    }
    SubShader
    {
        Pass
        {
            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment frag
            #pragma shader_feature _CONFINED
            #include "UnityCG.cginc"
            #include "../water.cginc"

            sampler2D _MainTex;
            sampler2D _WaveTex;
            float4 _WaveTex_TexelSize;
            float _Refraction;
            float _Highlights;
            float _Caustics;
            float2 _Opacity;

            fixed4 frag(v2f_img i) : SV_Target
            {
                // Faint waves are made much of and steep ones little, so that a ring is handsome all through its life.
                float2 onGrid = OnPlane(i.uv);
                float3 wave = tex2D(_WaveTex, onGrid).rgb - 512.0 / 1023.0;
                float size = length(wave);
                wave /= 0.04 + size;

                // A steep slope mirrors what is far above or below it, which colours a ring on the smoothest water.
                float2 offset = wave.xy * _WaveTex_TexelSize.xy * (-6 * _Refraction);
                offset.y *= 1 + 11 * abs(wave.y);

                #if _CONFINED
                    // Rings are ten cells apart, and fade before the far edge of the grid.
                    float2 visible = Resolved(fwidth(onGrid) * _WaveTex_TexelSize.zw / 10);
                    visible *= saturate(3 - 3 * onGrid.y + step(_Plane.x, 0.79));
                    float water = Water(i.uv);
                    offset = Confine(i.uv, offset * visible / _Plane.yz, water);
                    wave *= visible.xyy * water;
                    size *= water;
                #endif

                // Slopes that face the top catch the sky. The sun is in the few crests that face it exactly.
                float3 miss = wave - float3(-0.1, 0.19, 0.3);
                float glint = saturate(1 - dot(miss * miss, float3(190, 190, 22)));
                float light = dot(wave, float3(-0.3 * _Highlights, 1.2 * _Highlights, 0.28 * _Caustics));
                fixed4 color = Shade(tex2D(_MainTex, i.uv + offset), light, glint * glint * 1.4 * _Highlights);
                return color * saturate(size * _Opacity.x + _Opacity.y);
            }
            ENDCG
        }
    }
}
