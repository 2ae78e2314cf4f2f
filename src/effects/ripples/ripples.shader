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
        _Plane ("Plane (1 / horizon, u scale, v scale, 1 to use it and the mask)", Vector) = (0, 1, 1, 0)
        [HideInInspector] _Overlay ("Calm water is transparent", Float) = 0
    }
    SubShader
    {
        Pass
        {
            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment frag
            #include "UnityCG.cginc"
            #include "../water.cginc"

            sampler2D _MainTex;
            sampler2D _WaveTex;
            float4 _WaveTex_TexelSize;
            float _Refraction;
            float _Highlights;
            float _Caustics;
            float _Overlay;

            // Faint waves are made much of and steep ones little, so that a ring is handsome all through its life.
            float3 Wave(float2 onGrid)
            {
                float3 wave = tex2Dlod(_WaveTex, float4(onGrid, 0, 0)).rgb - 512.0 / 1023.0;
                return wave / (0.04 + length(wave));
            }

            fixed4 frag(v2f_img i) : SV_Target
            {
                float2 bend = _WaveTex_TexelSize.xy * (-6 * _Refraction);
                float3 wave;
                float2 offset;
                if (_Plane.w > 0)
                {
                    // Rings are ten cells apart, and fade before the far edge of the grid.
                    float2 onGrid = OnPlane(i.uv);
                    float water = Water(i.uv);
                    wave = Wave(onGrid) * Resolved(fwidth(onGrid) * _WaveTex_TexelSize.zw / 10).xyy;
                    wave *= saturate(3 - 3 * onGrid.y + step(_Plane.x, 0.83));
                    offset = Confine(i.uv, wave.xy * bend / _Plane.yz * float2(1, 1 + 3 * sign(_Plane.x)), water);
                    wave *= water;
                }
                else
                {
                    wave = Wave(i.uv);
                    offset = wave.xy * bend;

                    // A steep slope mirrors what is far above or below it, which colours a ring on the smoothest water.
                    offset.y *= 1 + 11 * abs(wave.y);
                }

                // Slopes that face the top catch the sky. The sun is in the few crests that face it exactly.
                float2 miss = wave.xy - float2(-0.1, 0.19);
                float glint = saturate(1 - dot(miss, miss) * 190) * saturate(wave.z * 5 - 0.3);
                float light = dot(wave.xy, float2(-0.3, 1.2)) * _Highlights + wave.z * 0.28 * _Caustics;
                fixed4 color = Shade(tex2D(_MainTex, i.uv + offset), light, glint * glint * 1.4 * _Highlights);
                return color * saturate(length(wave) * 17 * (_Refraction + _Highlights + _Caustics) + 1 - _Overlay);
            }
            ENDCG
        }
    }
}
