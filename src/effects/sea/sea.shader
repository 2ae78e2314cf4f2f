// The sea from above. The picture, if there is one, is the sea bed.
// The foam map holds depth in red, a lace of foam in green, and in blue the patches where foam gathers.
Shader "Ripplelab/Sea From Above"
{
    Properties
    {
        [NoScaleOffset] _MainTex ("Sea bed", 2D) = "black" {}
        [NoScaleOffset] [Normal] _WaterNormal ("Normal map", 2D) = "bump" {}
        [NoScaleOffset] _FoamTex ("Foam map", 2D) = "gray" {}
        _Extent ("Shape (width, height; the shorter is 1)", Vector) = (1, 1, 0, 0)
        _ShallowColor ("Shallow colour", Color) = (0.18, 0.84, 0.78, 1)
        _DeepColor ("Deep colour", Color) = (0.02, 0.27, 0.51, 1)
        _Scale ("Tiles across the shorter side", Range(0.1, 10)) = 1
        _Choppiness ("Choppiness", Range(0, 3)) = 1
        _Highlights ("Highlights", Range(0, 4)) = 1
        _Foam ("Foam", Range(0, 1)) = 0.4
        _Clarity ("Clarity", Range(0, 1)) = 0.3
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
            sampler2D _WaterNormal;
            sampler2D _FoamTex;
            float4 _Extent;
            fixed4 _ShallowColor;
            fixed4 _DeepColor;
            float _Scale;
            float _Choppiness;
            float _Highlights;
            float _Foam;
            float _Clarity;

            static const float3 SKY = float3(0.62, 0.83, 0.96);
            static const float3 FOAM = float3(0.92, 0.99, 0.99);
            static const float3 SUNLIGHT = float3(1, 0.98, 0.9);

            float2 Pan(float u, float v)
            {
                return frac(float2(u, v) * _Time.y);
            }

            fixed4 frag(v2f_img i) : SV_Target
            {
                float2 view = (i.uv - 0.5) * _Extent.xy;
                float2 place = view * _Scale;

                // The second layer is turned, so that the two never line up.
                float2x2 turn = float2x2(0.8, 0.6, -0.6, 0.8);
                float3 swell = UnpackNormal(tex2D(_WaterNormal, place * 0.7 + Pan(0.008, 0.026)));
                float3 chop = UnpackNormal(tex2D(_WaterNormal, mul(turn, place) * 1.3 + Pan(-0.021, -0.017)));
                chop.xy = mul(chop.xy, turn);
                float3 normal = normalize(BlendNormals(swell, chop) * float3(_Choppiness, _Choppiness, 1));

                // Under the surface: the bed, the net of light on it, and the water's own colour.
                float2 below = place + normal.xy * 0.03;
                float depth = smoothstep(0.05, 0.85, tex2D(_FoamTex, below * 0.24).r);
                float net = tex2D(_FoamTex, (place + swell.xy * 0.035) * 1.3 + Pan(0.011, 0.014)).g;
                float crossNet = tex2D(_FoamTex, mul(turn, below) * 1.7 + Pan(-0.013, 0.006)).g;
                float caustics = pow(net, 5) * 0.6 + pow(crossNet, 5) * 0.4;
                fixed4 bed = tex2D(_MainTex, i.uv + normal.xy * 0.02 / _Extent.xy);
                float shallowness = 1 - depth;
                float3 color = lerp(_ShallowColor.rgb, _DeepColor.rgb, depth);
                color += (bed.rgb - color * bed.a) * _Clarity * lerp(_Clarity, 1, shallowness * shallowness);
                color += SUNLIGHT * (caustics - 0.15) * (0.03 + 0.36 * shallowness * shallowness) * _Highlights;

                // On the surface: shade, the sky on steep faces, and the sun's glitter.
                float facing = dot(normal.xy, float2(-0.5, 0.85));
                color *= 1 + facing * 0.22;
                color = lerp(color, SKY, smoothstep(0.1, 0.9, facing) * 0.25 * _Highlights);
                float3 halfway = normalize(float3(-0.55, 0.7, 1) - float3(view, 0) * 0.3);
                float3 fine = UnpackNormal(tex2D(_WaterNormal, place * 4.3 + Pan(0.03, -0.05)));
                float mirror = saturate(dot(normalize(normal + float3(fine.xy * 0.5 * _Choppiness, 0)), halfway));
                color += SUNLIGHT * (pow(mirror, 900) * 0.9 + pow(mirror, 40) * 0.1) * _Highlights;

                // Foam fills its patches from the lace outward, most of all over the shallows.
                float2 afloat = place + swell.xy * 0.012;
                float patch = tex2D(_FoamTex, afloat * 0.45 + Pan(0.004, 0.009)).b;
                float lace = tex2D(_FoamTex, afloat * 3.1 + Pan(0.02, 0.05)).g * 0.6
                    + tex2D(_FoamTex, mul(turn, afloat) * 6.7 + Pan(0.06, 0.06)).g * 0.4;
                float cover = saturate((patch + shallowness * 0.22 + swell.y * 0.1 - 1.06 + _Foam) * 2.2) * saturate(_Foam * 20);
                float foam = smoothstep(0.85 - cover, 1.6 - cover * 0.7, lace) * saturate(cover * 4);
                return fixed4(lerp(color, FOAM, foam * 0.9), 1);
            }
            ENDCG
        }
    }
}
