// The light under a surface. A fine grid stands for bundles of sunlight. Each vertex goes where the surface bends its
// ray, and each triangle's brightness is its area before over its area after, so that no light is made or lost.
Shader "Ripplelab/Caustics"
{
    SubShader
    {
        Pass
        {
            Cull Off ZWrite Off ZTest Always
            Blend One One

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma target 3.5

            sampler2D _Slopes;
            float4 _Bend;   // the matrix from a slope to how far its ray strays on the way down, in uv
            float4 _Spread; // the texels of the target, how far the grid overhangs it, and the slopes' mip level

            // A triangle that is narrower than a texel would be too bright where it is hit, and lost where it is not.
            static const float BRIGHTEST = 24;

            float4 vert(inout float2 uv : TEXCOORD0) : SV_POSITION
            {
                uv += (uv * 2 - 1) * _Spread.z;
                float2 slope = tex2Dlod(_Slopes, float4(uv, 0, _Spread.w)).xy;
                return float4((uv + mul(float2x2(_Bend), slope)) * 2 - 1, 0, 1);
            }

            float4 frag(float2 uv : TEXCOORD0) : SV_Target
            {
                float2 across = ddx(uv) * _Spread.xy, down = ddy(uv) * _Spread.xy;
                return min(abs(across.x * down.y - across.y * down.x), BRIGHTEST);
            }
            ENDCG
        }
    }
}
