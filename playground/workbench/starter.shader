// Paste any Unity shader over this one,
// or drop a .shader file on the page.
Shader "Playground/Lagoon"
{
    Properties
    {
        [Header(Water)]
        _Shallow ("Shallow", Color) = (0.45, 0.95, 0.9, 1)
        _Deep ("Deep", Color) = (0, 0.35, 0.6, 1)
        _Clarity ("Clarity", Range(0.1, 6)) = 2.2
        _Foam ("Foam", Range(0, 1)) = 0.2

        [Header(Waves)]
        _NormalMap ("Normal Map", 2D) = "bump" {}
        _Speed ("Speed", Range(0, 0.2)) = 0.04
        _Refraction ("Refraction", Range(0, 0.1)) = 0.015
    }
    SubShader
    {
        Tags { "Queue" = "Transparent" }
        GrabPass { }
        Pass
        {
            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"

            sampler2D _NormalMap, _GrabTexture;
            sampler2D _CameraDepthTexture;
            float4 _NormalMap_ST, _Shallow, _Deep;
            float _Clarity, _Foam, _Speed, _Refraction;

            struct v2f
            {
                float4 pos : SV_POSITION;
                float2 uv : TEXCOORD0;
                float4 screen : TEXCOORD1;
                float3 view : TEXCOORD2;
            };

            v2f vert(appdata_base v)
            {
                v2f o;
                o.pos = UnityObjectToClipPos(v.vertex);
                o.uv = TRANSFORM_TEX(v.texcoord, _NormalMap);
                o.screen = ComputeScreenPos(o.pos);
                o.view = WorldSpaceViewDir(v.vertex);
                return o;
            }

            float depthAt(float2 uv, float surface)
            {
                float raw = tex2D(_CameraDepthTexture, uv).r;
                return LinearEyeDepth(raw) - surface;
            }

            fixed4 frag(v2f i) : SV_Target
            {
                float2 drift = _Time.y * _Speed * float2(1, 0.6);
                float3 a = UnpackNormal(tex2D(_NormalMap, i.uv + drift));
                float3 b = UnpackNormal(tex2D(_NormalMap, 1.7 * i.uv - drift));
                float3 normal = normalize(BlendNormals(a, b).xzy + float3(0, 1, 0));

                // Bend the view, unless that would show something above the water.
                float2 straight = i.screen.xy / i.screen.w;
                float shore = depthAt(straight, i.screen.w);
                float2 bent = straight + _Refraction * normal.xz * saturate(shore);
                if (depthAt(bent, i.screen.w) < 0) bent = straight;

                float murk = 1 - exp(-depthAt(bent, i.screen.w) / _Clarity);
                float3 seen = tex2D(_GrabTexture, bent).rgb * _Shallow.rgb;
                float3 color = lerp(seen, _Deep.rgb, murk);

                float3 view = normalize(i.view);
                float3 halfway = normalize(view + _WorldSpaceLightPos0.xyz);
                color += 0.5 * pow(1 - saturate(dot(normal, view)), 4);
                color += 0.6 * pow(saturate(dot(normal, halfway)), 400);
                float foam = 1 - smoothstep(0.6, 1, shore / (_Foam + 0.001) + 2.5 * normal.x);
                return fixed4(lerp(color, 1, 0.85 * foam), 1);
            }
            ENDCG
        }
    }
}
