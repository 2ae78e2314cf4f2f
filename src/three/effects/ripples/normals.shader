// Turns the wave texture into an ordinary tangent-space normal map.
Shader "Ripplelab/Ripple Normals"
{
    Properties
    {
        _MainTex ("Waves", 2D) = "gray" {}
    }
    SubShader
    {
        Pass
        {
            Cull Off ZWrite Off ZTest Always

            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment frag
            #include "UnityCG.cginc"

            sampler2D _MainTex;

            float4 frag(v2f_img i) : SV_Target
            {
                float2 downhill = tex2D(_MainTex, i.uv).rg - 512.0 / 1023.0;

                // Faint waves are made much of and steep ones little, so that a ring shows all through its life.
                return float4(normalize(float3(downhill / (0.04 + length(downhill)), 1)) * 0.5 + 0.5, 1);
            }
            ENDCG
        }
    }
}
