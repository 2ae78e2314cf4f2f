// A picture under gently crossing sine waves, with rings spreading from a centre.
// Lengths are fractions of the picture's shorter side.
Shader "Ripplelab/Waves"
{
    Properties
    {
        _MainTex ("Picture", 2D) = "white" {}
        _Extent ("Shape (width, height; the shorter is 1)", Vector) = (1, 1, 0, 0)
        _Amplitude ("Amplitude", Range(0, 0.1)) = 0.006
        _Frequency ("Frequency", Range(0, 30)) = 3.5
        _Center ("Centre (u, v)", Vector) = (0.5, 0.5, 0, 0)
        _RingAmplitude ("Ring amplitude", Range(0, 0.1)) = 0.012
        _RingFrequency ("Ring frequency", Range(0, 60)) = 11
        _RingRadius ("Ring radius", Range(0, 3)) = 0.75
        _Highlights ("Highlights", Range(0, 4)) = 1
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
            float4 _MainTex_ST;
            float4 _Extent;
            float _Amplitude;
            float _Frequency;
            float4 _Center;
            float _RingAmplitude;
            float _RingFrequency;
            float _RingRadius;
            float _Highlights;

            float Sine(float cycles, float cyclesPerSecond)
            {
                return sin(UNITY_TWO_PI * (cycles - frac(_Time.y * cyclesPerSecond)));
            }

            // The length of `heading` scales the wave's frequency. `footprint` is the size of a pixel on the water.
            float2 Wave(float2 position, float footprint, float2 heading, float cyclesPerSecond)
            {
                float2 visible = Resolved(footprint * length(heading) * _Frequency);
                return normalize(heading) * visible * Sine(dot(position, heading) * _Frequency, cyclesPerSecond);
            }

            fixed4 frag(v2f_img i) : SV_Target
            {
                float2 position = (OnPlane(i.uv) - OnPlane(_Center.xy)) * _Extent.xy;
                float footprint = length(fwidth(position));
                float water = Water(i.uv);
                float2 swell = Wave(position, footprint, float2(0.28, 0.96), 0.29) * 0.6
                    + Wave(position, footprint, float2(-0.7, 0.35), 0.23) * 0.45
                    + Wave(position, footprint, float2(1.2, 1.05), 0.37) * 0.25;

                // Rings fade to nothing at their radius, and at the centre, where they have no direction.
                float dist = length(position);
                float2 reach = saturate(1 - dist / max(_RingRadius, 1e-5)) * Resolved(footprint * _RingFrequency);
                float2 rings = position / (dist + 0.03) * Sine(dist * _RingFrequency, 0.6) * reach;

                float2 offset = Confine(i.uv, (swell * _Amplitude + rings * _RingAmplitude) / _Extent.xy, water);
                fixed4 color = tex2D(_MainTex, TRANSFORM_TEX((i.uv + offset), _MainTex));

                float2 slope = swell * _Amplitude * _Frequency + rings * _RingAmplitude * _RingFrequency;
                return Shade(color, clamp(dot(slope, float2(-0.8, 2.6)), -0.4, 0.4) * _Highlights * water, 0);
            }
            ENDCG
        }
    }
}
