// Rings from up to 16 emitters, which cross and interfere. They either displace the picture or colour it.
// An emitter is (u, v, rings across the shorter side, strength). Those past the count must have no strength:
// they are skipped in groups, as a branch for each would cost half as much again.
Shader "Ripplelab/Emitters"
{
    Properties
    {
        _MainTex ("Picture", 2D) = "white" {}
        _Extent ("Shape (width, height; the shorter is 1)", Vector) = (1, 1, 0, 0)
        _Amplitude ("Amplitude", Range(0, 0.05)) = 0.005
        _Highlights ("Highlights", Range(0, 4)) = 1
        _Color ("Colour", Color) = (0.49, 0.87, 1, 1)
        _Tint ("Colour gain", Range(0, 1)) = 0
        _Count ("Emitters in use", Range(0, 16)) = 9
        _Emitter0 ("Emitter 1", Vector) = (0.5, 0.5, 31.8, 1)
        _Emitter1 ("Emitter 2", Vector) = (0.6, 0.11, 3.2, 1)
        _Emitter2 ("Emitter 3", Vector) = (0.9, 0.6, 14.3, 1)
        _Emitter3 ("Emitter 4", Vector) = (0.1, 0.84, 23.9, 1)
        _Emitter4 ("Emitter 5", Vector) = (0.32, 0.81, 23.9, 1)
        _Emitter5 ("Emitter 6", Vector) = (0.16, 0.211, 23.9, 1)
        _Emitter6 ("Emitter 7", Vector) = (0.39, 0.46, 23.9, 1)
        _Emitter7 ("Emitter 8", Vector) = (0.51, 0.484, 23.9, 1)
        _Emitter8 ("Emitter 9", Vector) = (0.732, 0.91, 23.9, 1)
        _Emitter9 ("Emitter 10", Vector) = (0, 0, 0, 0)
        _Emitter10 ("Emitter 11", Vector) = (0, 0, 0, 0)
        _Emitter11 ("Emitter 12", Vector) = (0, 0, 0, 0)
        _Emitter12 ("Emitter 13", Vector) = (0, 0, 0, 0)
        _Emitter13 ("Emitter 14", Vector) = (0, 0, 0, 0)
        _Emitter14 ("Emitter 15", Vector) = (0, 0, 0, 0)
        _Emitter15 ("Emitter 16", Vector) = (0, 0, 0, 0)
        _Mask ("Mask (white moves)", 2D) = "white" {}
        _Plane ("Plane (1 / horizon, u scale, v scale)", Vector) = (0, 1, 1, 0)
        [Toggle(_CONFINED)] _Confined ("Use the mask and the plane", Float) = 0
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
            float4 _Extent;
            float _Amplitude;
            float _Highlights;
            fixed4 _Color;
            float _Tint;
            float _Count;
            float4 _Emitter0, _Emitter1, _Emitter2, _Emitter3, _Emitter4, _Emitter5, _Emitter6, _Emitter7;
            float4 _Emitter8, _Emitter9, _Emitter10, _Emitter11, _Emitter12, _Emitter13, _Emitter14, _Emitter15;

            // The point on the water that is being drawn, and the size of a pixel there.
            static float2 position;
            static float footprint;

            // The push away from the emitter in xy, the height in z, and in w the light that its slope catches.
            float4 Rings(float4 emitter)
            {
                float2 away = (position - OnPlane(emitter.xy)) * _Extent.xy;
                float dist = length(away);
                float rings = dist * emitter.z;
                float crest = 0.5 + 0.5 * sin(UNITY_TWO_PI * (rings - frac(_Time.y * 0.8)));

                // As on real water, the rings that shine travel in groups, through which the crests run. Each emitter
                // has its own beat.
                float group = abs(frac(rings / 9 - frac(_Time.y * 0.06) + dot(emitter.xy, float2(3.1, 7.7))) * 2 - 1);
                float light = dot(away, float2(-24, 66)) * (0.12 + group * group * group * 1.3);

                // The squared crest averages 3/8. Without that, the whole picture would slide.
                float height = (crest * crest - 0.375) * emitter.w * Resolved(footprint * emitter.z).x;
                return float4(away, dist, light) * (height / (0.01 + dist * (0.5 + 4 * dist)));
            }

            fixed4 frag(v2f_img i) : SV_Target
            {
                position = OnPlane(i.uv);
                footprint = length(fwidth(position) * _Extent.xy);
                float4 wave = Rings(_Emitter0) + Rings(_Emitter1) + Rings(_Emitter2);
                if (_Count > 3)
                {
                    wave += Rings(_Emitter3) + Rings(_Emitter4) + Rings(_Emitter5)
                        + Rings(_Emitter6) + Rings(_Emitter7) + Rings(_Emitter8);
                }
                if (_Count > 9)
                {
                    wave += Rings(_Emitter9) + Rings(_Emitter10) + Rings(_Emitter11) + Rings(_Emitter12)
                        + Rings(_Emitter13) + Rings(_Emitter14) + Rings(_Emitter15);
                }

                float water = Water(i.uv);
                float2 offset = Confine(i.uv, wave.xy * _Amplitude / _Extent.xy, water);
                wave *= water;
                fixed4 color = Shade(tex2D(_MainTex, i.uv + offset), wave.w * _Amplitude * _Highlights, 0);

                color.rgb *= 1 + min(wave.z, 0) * 0.3 * _Tint;
                return lerp(color, _Color, saturate(wave.z * 0.55) * _Tint);
            }
            ENDCG
        }
    }
}
