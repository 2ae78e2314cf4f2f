// The click-ripple simulation. For each step, a script draws the new drops with Splash, then runs Step from one state
// texture into the other. Once a frame it runs Slopes into the wave texture that ripples.shader reads.
//
// The state is an ordinary 8-bit texture, so no float render target is needed: red and green hold this step's height
// and blue and alpha the last step's, each as a signed 16-bit fraction. All zeros is level water.
Shader "Ripplelab/Ripple Simulation"
{
    SubShader
    {
        Cull Off ZWrite Off ZTest Always

        CGINCLUDE
        sampler2D _State;
        sampler2D _Splash;
        float2 _Cell;   // one cell, in uv
        float _Damping; // the share of its height that a cell loses in a step
        float2 _Blend;  // how far the frame is between the last two steps, and a scale for the result

        // The nearest value to one half that both 10-bit and half-float textures hold.
        #define LEVEL (512.0 / 1023.0)

        struct Varyings
        {
            float4 position : SV_POSITION;
            float3 coord : TEXCOORD0;
        };

        Varyings Place(float2 uv, float3 coord)
        {
            Varyings o;
            o.position = float4(uv * 2 - 1, 0, 1);
            o.coord = coord;
            return o;
        }

        Varyings Cover(float3 uv : TEXCOORD0)
        {
            return Place(uv.xy, uv);
        }

        // The current and the previous height of a neighbouring cell.
        float2 Heights(float2 uv, float x, float y)
        {
            float4 bytes = tex2D(_State, uv + float2(x, y) * _Cell);
            return frac((bytes.xz * 256 + bytes.yw) * (255.0 / 65536.0) + 0.5) * 2 - 1;
        }
        ENDCG

        Pass
        {
            Name "Splash"
            Blend One One

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma target 3.5

            // One triangle around each drop. All three corners carry its u, v, radius in cells and strength.
            Varyings vert(float4 drop : TEXCOORD0, uint id : SV_VertexID)
            {
                float angle = float(id % 3u) * 2.0944;
                float2 corner = 2 * float2(cos(angle), sin(angle));
                return Place(drop.xy + corner * drop.z * _Cell, float3(corner, drop.w));
            }

            float4 frag(Varyings i) : SV_Target
            {
                return i.coord.z * (0.5 + 0.5 * cos(3.14159 * min(length(i.coord.xy), 1)));
            }
            ENDCG
        }

        Pass
        {
            Name "Step"

            CGPROGRAM
            #pragma vertex Cover
            #pragma fragment frag

            float4 frag(Varyings i) : SV_Target
            {
                float2 uv = i.coord.xy;
                float2 here = Heights(uv, 0, 0);
                float2 around = Heights(uv, -1, -1) + Heights(uv, 0, -1) + Heights(uv, 1, -1) + Heights(uv, -1, 0)
                    + Heights(uv, 1, 0) + Heights(uv, -1, 1) + Heights(uv, 0, 1) + Heights(uv, 1, 1);
                float next = clamp(around.x / 4 - here.y, -1, 1) * (1 - _Damping);

                // A drop lifts both heights, so the water starts at rest. The border stays level.
                float2 inside = step(_Cell, min(uv, 1 - uv));
                float2 heights = (float2(next, here.x) + tex2D(_Splash, uv).r) * inside.x * inside.y;

                // Rounding toward zero lets the last ripple die instead of ringing for ever. The nudge keeps a height
                // that is only being copied from losing a unit.
                float2 high = frac(trunc(clamp(heights * 32768 + sign(heights) * 0.1, -32767, 32767)) / 65536) * 256;
                return float4(floor(high), frac(high) * 256).xzyw / 255;
            }
            ENDCG
        }

        Pass
        {
            Name "Slopes"

            CGPROGRAM
            #pragma vertex Cover
            #pragma fragment frag

            float Height(float2 uv, float x, float y)
            {
                float2 heights = Heights(uv, x, y);
                return lerp(heights.y, heights.x, _Blend.x) * _Blend.y;
            }

            // Red and green are the way downhill. Blue is the curvature, which gathers or spreads the light below.
            float4 frag(Varyings i) : SV_Target
            {
                float2 uv = i.coord.xy;
                float2 before = float2(Height(uv, -1, 0), Height(uv, 0, -1));
                float2 after = float2(Height(uv, 1, 0), Height(uv, 0, 1));
                float2 bulge = 2 * Height(uv, 0, 0) - before - after;
                return float4(LEVEL + float3((before - after) / 4, bulge.x + bulge.y), 1);
            }
            ENDCG
        }
    }
}
