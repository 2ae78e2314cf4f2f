// A picture under ambient, Lambert and Phong light. Its bumps come from a normal map and from its own brightness.
Shader "Ripplelab/Lit"
{
    Properties
    {
        _MainTex ("Picture", 2D) = "white" {}
        [Normal] _NormalMap ("Normal map", 2D) = "bump" {}
        _Extent ("Shape (width, height; the shorter is 1)", Vector) = (1, 1, 0, 0)
        _Bumpiness ("Bumpiness", Range(0, 4)) = 1
        _Relief ("Relief from brightness", Range(0, 4)) = 1
        _Specular ("Specular", Range(0, 2)) = 0.3
        _Shininess ("Shininess", Range(1, 256)) = 40
    }
    SubShader
    {
        CGINCLUDE
        #include "UnityCG.cginc"
        #include "Lighting.cginc"
        #include "AutoLight.cginc"

        sampler2D _MainTex;
        float4 _MainTex_ST;
        sampler2D _NormalMap;
        float4 _NormalMap_ST;
        float4 _Extent;
        float _Bumpiness;
        float _Relief;
        float _Specular;
        float _Shininess;

        struct Varyings
        {
            float4 pos : SV_POSITION;
            float4 uv : TEXCOORD0;
            float3 worldPos : TEXCOORD1;
            float3 normal : TEXCOORD2;
            float4 tangent : TEXCOORD3;
            SHADOW_COORDS(4)
        };

        Varyings vert(appdata_tan v)
        {
            Varyings o;
            o.pos = UnityObjectToClipPos(v.vertex);
            o.uv = float4(TRANSFORM_TEX(v.texcoord, _MainTex), TRANSFORM_TEX(v.texcoord, _NormalMap));
            o.worldPos = mul(unity_ObjectToWorld, v.vertex).xyz;
            o.normal = UnityObjectToWorldNormal(v.normal);
            o.tangent = float4(UnityObjectToWorldDir(v.tangent.xyz), v.tangent.w * unity_WorldTransformParams.w);
            TRANSFER_SHADOW(o)
            return o;
        }

        // How much darker the picture gets along `stride`.
        float Descent(float2 uv, float2 stride)
        {
            return Luminance(tex2D(_MainTex, uv - stride).rgb - tex2D(_MainTex, uv + stride).rgb);
        }

        fixed4 Shade(Varyings i, float3 ambient)
        {
            float2 stride = 0.002 / _Extent.xy;
            float3 bump = UnpackNormal(tex2D(_NormalMap, i.uv.zw));
            bump.xy = bump.xy * _Bumpiness
                + float2(Descent(i.uv.xy, float2(stride.x, 0)), Descent(i.uv.xy, float2(0, stride.y))) * 1.5 * _Relief;
            float3 bitangent = cross(i.normal, i.tangent.xyz) * i.tangent.w;
            float3 normal = normalize(bump.x * i.tangent.xyz + bump.y * bitangent + bump.z * i.normal);

            float3 toLight = normalize(_WorldSpaceLightPos0.xyz - i.worldPos * _WorldSpaceLightPos0.w);
            float3 toEye = normalize(_WorldSpaceCameraPos - i.worldPos);
            float diffuse = saturate(dot(normal, toLight));
            float specular = pow(saturate(dot(reflect(-toLight, normal), toEye)), _Shininess) * saturate(diffuse * 8);

            UNITY_LIGHT_ATTENUATION(attenuation, i, i.worldPos);
            fixed4 color = tex2D(_MainTex, i.uv.xy);
            float3 light = _LightColor0.rgb * attenuation;
            return fixed4(color.rgb * (ambient + light * diffuse) + light * specular * _Specular * color.a, color.a);
        }
        ENDCG

        Pass
        {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fwdbase

            fixed4 frag(Varyings i) : SV_Target
            {
                return Shade(i, UNITY_LIGHTMODEL_AMBIENT.rgb);
            }
            ENDCG
        }

        Pass
        {
            Tags { "LightMode" = "ForwardAdd" }
            Blend One One
            ZWrite Off

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma multi_compile_fwdadd_fullshadows

            fixed4 frag(Varyings i) : SV_Target
            {
                return Shade(i, 0);
            }
            ENDCG
        }
    }
    Fallback "Diffuse"
}
