// The click-ripple simulation. For each step, a script draws the new drops with Splash, then runs Step from one state
// texture into the other. Once a frame it runs Slopes into the wave texture that ripples.shader reads.
// With a mask or a horizon, it first runs Shore into the splash texture, and then clears only that one's red and green.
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

        float4 Cover(inout float2 uv : TEXCOORD0) : SV_POSITION
        {
            return float4(uv * 2 - 1, 0, 1);
        }

        // The current and the previous height of a neighbouring cell.
        float2 Heights(float2 uv, float x, float y)
        {
            float4 bytes = tex2Dlod(_State, float4(uv + float2(x, y) * _Cell, 0, 0));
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
            // A negative radius makes a smooth mound, as a wake needs.
            float4 vert(inout float4 drop : TEXCOORD0, uint id : SV_VertexID) : SV_POSITION
            {
                float2 centre = drop.xy;
                drop.xy = 2 * drop.z * sin(float(id % 3u) * 2.094 + float2(0, 1.571));
                return float4((centre + drop.xy * _Cell) * 2 - 1, 0, 1);
            }

            // Rings ten cells apart, under a raised cosine that ends at zero. Red holds crests and green troughs.
            float4 frag(float4 drop : TEXCOORD0) : SV_Target
            {
                float dist = min(length(drop.xy), abs(drop.z));
                float height = drop.w * (0.5 + 0.5 * cos(3.142 * dist / drop.z)) * cos(0.628 * dist * step(0, drop.z));
                return saturate(float4(height, -height, 0, 0));
            }
            ENDCG
        }

        Pass
        {
            Name "Step"

            CGPROGRAM
            #pragma vertex Cover
            #pragma fragment frag

            float4 frag(float2 uv : TEXCOORD0) : SV_Target
            {
                // The border and the land stay level, so waves reflect from them.
                float4 splash = tex2D(_Splash, uv);
                if (splash.b > 0.5 || any(min(uv, 1 - uv) < _Cell)) return 0;

                float2 here = Heights(uv, 0, 0);
                float2 around = Heights(uv, -1, -1) + Heights(uv, 0, -1) + Heights(uv, 1, -1) + Heights(uv, -1, 0)
                    + Heights(uv, 1, 0) + Heights(uv, -1, 1) + Heights(uv, 0, 1) + Heights(uv, 1, 1);
                float next = clamp(around.x / 4 - here.y, -1, 1) * (1 - _Damping);

                // A drop lifts both heights, so the water starts at rest.
                float2 heights = float2(next, here.x) + splash.r - splash.g;

                // Rounding toward zero lets the last ripple die instead of ringing for ever. Rounding to a quarter first
                // keeps a height that is only being copied from losing a unit.
                float2 high = frac(trunc(round(clamp(heights, -0.99997, 0.99997) * 131072) / 4) / 65536) * 256;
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
            float4 frag(float2 uv : TEXCOORD0) : SV_Target
            {
                float2 before = float2(Height(uv, -1, 0), Height(uv, 0, -1));
                float2 after = float2(Height(uv, 1, 0), Height(uv, 0, 1));
                float2 bulge = 2 * Height(uv, 0, 0) - before - after;
                return float4(LEVEL + float3((before - after) / 4, bulge.x + bulge.y), 1);
            }
            ENDCG
        }

        Pass
        {
            Name "Shore"

            CGPROGRAM
            #pragma vertex Cover
            #pragma fragment frag
            #define _CONFINED 1
            #include "../water.cginc"

            // Blue marks the cells that are land, or out of the picture.
            float4 frag(float2 onGrid : TEXCOORD0) : SV_Target
            {
                float2 onPlane = (onGrid - float2(0.5, 0)) / _Plane.yz;
                float2 uv = onPlane / (1 + onPlane.y * _Plane.x) + float2(0.5, 0);
                return float4(0, 0, all(uv == saturate(uv)) ? step(Water(uv), 0.1) : 1, 0);
            }
            ENDCG
        }
    }
}
