Shader "Loaded"
{
    SubShader
    {
        Pass
        {
            CGPROGRAM
            #pragma vertex vert_img
            #pragma fragment frag
            #pragma multi_compile _ HALF
            #include "UnityCG.cginc"
            #include "Lib/outer.cginc"
            float4 frag(v2f_img i) : SV_Target { return level(); }
            ENDCG
        }
    }
}
