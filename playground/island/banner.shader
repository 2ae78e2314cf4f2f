// Striped cloth that flutters from its left edge. As a surface shader, it takes the sun's light and casts a shadow.
Shader "Island/Banner"
{
    Properties
    {
        _Color ("Colour", Color) = (0.93, 0.25, 0.2, 1)
        _Stripes ("Stripes", Float) = 3.5
        _Flutter ("Flutter", Range(0, 1)) = 0.15
    }
    SubShader
    {
        Tags { "RenderType" = "Opaque" }
        Cull Off

        CGPROGRAM
        #pragma surface surf Cloth vertex:vert addshadow noambient

        fixed4 _Color;
        float _Stripes;
        float _Flutter;

        struct Input
        {
            float2 place;
        };

        // Light passes through cloth, so both sides are lit.
        half4 LightingCloth(SurfaceOutput s, half3 lightDir, half atten)
        {
            return half4(s.Albedo * (0.72 + 0.3 * saturate(_LightColor0.rgb) * abs(dot(s.Normal, lightDir)) * atten), 1);
        }

        void vert(inout appdata_full v, out Input o)
        {
            float phase = v.texcoord.x * 7 + v.texcoord.y * 2 - _Time.y * 5;
            v.vertex.z += sin(phase) * v.texcoord.x * _Flutter;
            v.normal = normalize(float3(cos(phase) * v.texcoord.x * _Flutter * 5, 0, -1));
            o.place = v.texcoord.xy;
        }

        void surf(Input IN, inout SurfaceOutput o)
        {
            float stripe = sin(IN.place.y * _Stripes * UNITY_TWO_PI);
            o.Albedo = lerp(1, _Color.rgb, saturate(0.5 + stripe / fwidth(stripe)));
        }
        ENDCG
    }
}
