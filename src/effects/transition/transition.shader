// A ring spreads from a point, and leaves the next picture behind it. At either end of its progress it shows one
// picture, untouched. Lengths are fractions of the shorter side, and colours are premultiplied.
Shader "Ripplelab/Transition"
{
    Properties
    {
        _MainTex ("Picture", 2D) = "white" {}
        _NextTex ("Next picture", 2D) = "black" {}
        _Extent ("Shape (width, height; the shorter is 1)", Vector) = (1, 1, 0, 0)
        _Center ("Centre (u, v)", Vector) = (0.5, 0.5, 0, 0)
        _Progress ("Progress", Range(0, 1)) = 0.4
        _Amplitude ("Amplitude", Range(0, 0.1)) = 0.03
        _Highlights ("Highlights", Range(0, 4)) = 1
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
            sampler2D _NextTex;
            float4 _Extent;
            float4 _Center;
            float _Progress;
            float _Amplitude;
            float _Highlights;

            // How far the waves trail behind the front.
            #define WAKE 0.6

            fixed4 frag(v2f_img i) : SV_Target
            {
                float2 away = (i.uv - _Center.xy) * _Extent.xy;
                float dist = length(away);
                float furthest = length(max(abs(_Center.xy), abs(1 - _Center.xy)) * _Extent.xy);

                // From 0 at the front to 1 at the end of the wake. Long waves outrun short ones.
                float behind = saturate((_Progress * (furthest + WAKE) - dist) / WAKE);
                float envelope = smoothstep(0, 0.12, behind) * (1 - behind) * (1 - behind);
                float2 slope = away / (dist + 0.04) * envelope * sin(UNITY_TWO_PI * behind * (3 + 4 * behind));

                float2 uv = i.uv + slope * _Amplitude / _Extent.xy;
                fixed4 color = lerp(tex2D(_MainTex, uv), tex2D(_NextTex, uv), smoothstep(0.04, 0.26, behind));
                return Shade(color, dot(slope, float2(-0.2, 0.55)) * _Highlights, 0);
            }
            ENDCG
        }
    }
}
