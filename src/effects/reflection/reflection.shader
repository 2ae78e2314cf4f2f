// The picture mirrored in water that starts at a line. The line may be the picture's bottom edge, with room beneath it.
// Colours are premultiplied.
Shader "Ripplelab/Reflection"
{
    Properties
    {
        _MainTex ("Picture", 2D) = "white" {}
        _Extent ("Shape (width, height; the shorter is 1)", Vector) = (1, 1, 0, 0)
        _Waterline ("Waterline (v)", Range(0, 1)) = 0.4
        _Foot ("The v of the picture's bottom edge", Range(0, 1)) = 0
        _Amplitude ("Amplitude", Range(0, 0.1)) = 0.03
        _Frequency ("Frequency", Range(0, 60)) = 9
        _Opacity ("Opacity", Range(0, 1)) = 1
        _Fade ("Fade", Range(0, 1)) = 1
        _Highlights ("Highlights", Range(0, 4)) = 1
        _CornerWidths ("Corners' widths in u, clockwise from the top left", Vector) = (0, 0, 0, 0)
        _CornerHeights ("Corners' heights in v", Vector) = (0, 0, 0, 0)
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
            float4 _MainTex_TexelSize;
            float4 _Extent;
            float _Waterline;
            float _Foot;
            float _Amplitude;
            float _Frequency;
            float _Opacity;
            float _Fade;
            float _Highlights;
            float4 _CornerWidths;
            float4 _CornerHeights;

            // A picture with room beneath it has an outline of its own, which its reflection must have too.
            fixed4 Picture(float2 uv)
            {
                fixed4 color = tex2D(_MainTex, uv);
                if (_Foot == 0) return color;

                // Distances in texels, from the two edges that meet at each corner.
                float4 across = float4(uv.x, 1 - uv.x, 1 - uv.x, uv.x) * _MainTex_TexelSize.z;
                float4 down = float4(1 - uv.y, 1 - uv.y, uv.y - _Foot, uv.y - _Foot) * _MainTex_TexelSize.w;
                float4 width = max(_CornerWidths * _MainTex_TexelSize.z, 0.01);
                float4 height = max(_CornerHeights * _MainTex_TexelSize.w, 0.01);
                float4 x = max(1 - across / width, 0);
                float4 y = max(1 - down / height, 0);
                float4 inside = x * y > 0 ? (1 - sqrt(x * x + y * y)) * min(width, height) : min(across, down.x);
                return color * saturate(min(min(inside.x, inside.y), min(inside.z, inside.w)) + 0.5);
            }

            float Sine(float cycles, float cyclesPerSecond)
            {
                return sin(UNITY_TWO_PI * (cycles - frac(_Time.y * cyclesPerSecond)));
            }

            fixed4 frag(v2f_img i) : SV_Target
            {
                float below = _Waterline - i.uv.y;
                float depth = saturate(below / max(_Waterline, 1e-4));

                // The water comes toward the viewer, so its waves grow from the line down.
                float size = 0.3 + depth;
                float2 position = float2((i.uv.x - 0.5) * _Extent.x / size, log(size) * _Frequency * 0.68);
                float swell = Sine(position.y * 0.41 + position.x * 0.6, 0.17);
                float2 wave = float2(
                    Sine(position.y + swell * 0.2 - position.x * 0.4, 0.43) + 0.4 * Sine(position.y * 2.3 + position.x * 1.3, 0.71),
                    Sine(position.y * 1.3 + swell * 0.3 + position.x * 1.1, 0.53) + 0.5 * Sine(position.y * 2.9 - position.x * 2.3, 0.89));
                wave *= 0.7 * smoothstep(0, 0.12, depth);

                // A mirror never shows what is beneath it.
                float2 offset = wave * float2(1, 0.6) * (_Amplitude * size / 1.3) / _Extent.xy;
                fixed4 mirrored = Picture(float2(i.uv.x + offset.x, _Waterline + abs(below + offset.y)));
                mirrored = Shade(mirrored, wave.y * _Highlights * min(_Amplitude * 7, 0.2), 0);

                // It fades to nothing over the page, and to dark water over the picture.
                fixed4 own = Picture(i.uv);
                float remaining = 0.9 * pow(max(1 - _Fade * depth, 1e-4), 1.5);
                mirrored = lerp(own.a * fixed4(mirrored.rgb * float3(0.2, 0.3, 0.36), 1), mirrored, remaining);
                return lerp(own, mirrored, below > 0 ? _Opacity : 0);
            }
            ENDCG
        }
    }
}
