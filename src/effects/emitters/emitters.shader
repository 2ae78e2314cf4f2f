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
            float4 _Extent;
            float _Amplitude;
            float _Highlights;
            fixed4 _Color;
            float _Tint;
            float _Count;
            float4 _Emitter0, _Emitter1, _Emitter2, _Emitter3, _Emitter4, _Emitter5, _Emitter6, _Emitter7;
            float4 _Emitter8, _Emitter9, _Emitter10, _Emitter11, _Emitter12, _Emitter13, _Emitter14, _Emitter15;

            // The push away from the emitter in xy, and the height in z.
            float3 Rings(float2 uv, float4 emitter)
            {
                float2 away = (uv - emitter.xy) * _Extent.xy;
                float dist = length(away);
                float crest = 0.5 + 0.5 * sin(UNITY_TWO_PI * (dist * emitter.z - frac(_Time.y * 0.8)));

                // The squared crest averages 3/8. Without that, the whole picture would slide.
                float height = (crest * crest - 0.375) * emitter.w;
                return float3(away, dist) * (height / (0.01 + dist * (0.5 + 4 * dist)));
            }

            fixed4 frag(v2f_img i) : SV_Target
            {
                float2 uv = i.uv;
                float3 water = Rings(uv, _Emitter0) + Rings(uv, _Emitter1) + Rings(uv, _Emitter2);
                if (_Count > 3)
                {
                    water += Rings(uv, _Emitter3) + Rings(uv, _Emitter4) + Rings(uv, _Emitter5)
                        + Rings(uv, _Emitter6) + Rings(uv, _Emitter7) + Rings(uv, _Emitter8);
                }
                if (_Count > 9)
                {
                    water += Rings(uv, _Emitter9) + Rings(uv, _Emitter10) + Rings(uv, _Emitter11) + Rings(uv, _Emitter12)
                        + Rings(uv, _Emitter13) + Rings(uv, _Emitter14) + Rings(uv, _Emitter15);
                }

                fixed4 color = tex2D(_MainTex, uv + water.xy * _Amplitude / _Extent.xy);
                float facing = dot(water.xy, float2(-66, 88)) * _Amplitude * _Highlights;
                float glint = saturate(facing);
                color.rgb = lerp(color.rgb * (1 + facing * 0.25), color.a, glint * glint * 0.6);

                color.rgb *= 1 + min(water.z, 0) * 0.3 * _Tint;
                return lerp(color, _Color, saturate(water.z * 0.55) * _Tint);
            }
            ENDCG
        }
    }
}
