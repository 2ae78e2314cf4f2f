// Rings and wakes, added up in a picture that covers whatever water the camera sees. They are formulas, not a
// simulation, so they have no edge to bounce off. A texel holds the slopes along x and z, the foam, and the height.
Shader "Ripplelab/Wakes"
{
    SubShader
    {
        Cull Off ZWrite Off ZTest Always
        Blend One One

        CGINCLUDE
        #pragma target 3.5
        #include "UnityCG.cginc"

        float4 _WakeRows[3]; // from a place to uv times a weight, and that weight

        struct Varyings
        {
            float4 pos : SV_POSITION;
            float4 first : TEXCOORD0;
            float4 second : TEXCOORD1;
        };

        Varyings vert(float4 vertex : POSITION, float4 first : TEXCOORD0, float4 second : TEXCOORD1)
        {
            float3 onWakes = mul(float3x4(_WakeRows[0], _WakeRows[1], _WakeRows[2]), float4(vertex.xyz, 1));
            Varyings o;
            o.pos = float4(onWakes.xy * 2 - onWakes.z, 0, onWakes.z);
            o.first = first;
            o.second = second;
            return o;
        }

        // A wave fades out before it is too short for the texels.
        float Resolved(float phase)
        {
            return saturate(2 - 0.9 * length(float2(ddx(phase), ddy(phase))));
        }
        ENDCG

        Pass
        {
            Name "Rings"

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag

            // In the drop's radii: the place from its centre, and how far the ring has gone. Then its steepness.
            // Longer waves run ahead of shorter ones, and crests run through the ring faster than it spreads.
            float4 frag(Varyings i) : SV_Target
            {
                float radius = length(i.first.xy);
                float gone = i.first.z;
                float width = 1 + 0.3 * gone;
                float across = (radius - gone) / width;
                float phase = 9 * (sqrt(width) * (across - 0.16 * across * across) - 0.35 * gone);
                float window = saturate(1 - across * across);
                float size = i.first.w * window * window * rsqrt(1 + gone) * Resolved(phase);
                return float4(i.first.xy / max(radius, 0.15) * (size * sin(phase)), 0, -0.3 * size * cos(phase));
            }
            ENDCG
        }

        Pass
        {
            Name "Wakes"

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag

            // One of the two waves that stay in step with the hull at this place. It travels at an angle to the track,
            // with this tangent. The result is its slope along and across the track, and its height.
            float3 Kelvin(float2 place, float tangent, float beam)
            {
                float2 number = sqrt(1 + tangent * tangent) * float2(1, -tangent);
                float phase = dot(number, place);
                // A hull makes no waves that are much shorter than it is wide.
                float size = Resolved(phase) / (1 + pow(length(number) * beam * 0.16, 4));
                return float3(normalize(number) * sin(phase), -cos(phase)) * size;
            }

            // `first` is the place behind the bow and beside the track, and the hull's beam and length, all times the
            // wavenumber g / speed². `second` is the way back along the track, the waves' steepness, and the foam.
            float4 frag(Varyings i) : SV_Target
            {
                float beam = i.first.z;
                float2 place = float2(max(i.first.x, 1e-4), abs(i.first.y));

                // The two waves become one where this is zero, at 19.47° from the track. Outside it there are none.
                float tangent = place.y / place.x;
                float root = sqrt(saturate(1 - 8 * tangent * tangent));
                float wide = clamp(tangent, 0.004, 0.35355);
                float3 waves = Kelvin(place, (1 - root) / (4 * wide) * (tangent > 0.004), beam) * 0.4
                    + Kelvin(place, (1 + root) / (4 * wide), beam) * saturate(tangent * tangent * 10);
                float outside = (place.y - 0.35355 * place.x) / (0.25 * beam + 0.02 * place.x);
                float cusp = exp(-outside * outside * (outside > 0 ? 1 : 0.3));
                waves *= (outside > 0 ? cusp : 0.4 + 0.6 * cusp) * i.second.z * rsqrt(1 + 0.12 * place.x / beam) * saturate(place.x / beam * 2);

                // Churned water spreads slowly behind the stern, and the bow wave breaks for a length or two.
                float lengths = place.x / i.first.w;
                float off = place.y / (beam * (0.5 * saturate(lengths * 2) + 0.2 * sqrt(lengths)) + 1e-5);
                float churn = (0.5 + 0.25 * saturate(off * off) + 0.4 * exp(-lengths * 0.5)) * saturate(2.2 - 1.7 * off);
                float bow = cusp * exp(-lengths * 0.55) * saturate(0.55 + 2 * waves.z);

                float2 side = float2(-i.second.y, i.second.x) * sign(i.first.y);
                return float4(i.second.xy * waves.x + side * waves.y, max(churn, bow) * i.second.w, waves.z * 0.7);
            }
            ENDCG
        }
    }
}
