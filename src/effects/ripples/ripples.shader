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
    }
    SubShader
    {
        Pass
        {
            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment frag
            #include "UnityCG.cginc"

            sampler2D _MainTex;
            sampler2D _WaveTex;
            float4 _WaveTex_TexelSize;
            float _Refraction;
            float _Highlights;
            float _Caustics;

            fixed4 frag(v2f_img i) : SV_Target
            {
                float3 wave = tex2D(_WaveTex, i.uv).rgb - 512.0 / 1023.0;

                // Faint waves are made much of and steep ones little, so that a ring is handsome all through its life.
                wave /= 0.04 + length(wave);
                fixed4 color = tex2D(_MainTex, i.uv - wave.xy * _WaveTex_TexelSize.xy * (6 * _Refraction));

                // Slopes that face the top left catch the sky, and the steepest of them the sun.
                float facing = dot(wave.xy, float2(-1.5, 2));
                float sun = saturate(facing);
                color.rgb *= 1 + (wave.z * 0.45 + facing * 0.14) * _Caustics;
                return lerp(color, 1, saturate(sun * (0.08 + sun * sun * 0.32) * _Highlights));
            }
            ENDCG
        }
    }
}
