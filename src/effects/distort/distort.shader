// Whatever is behind the surface, seen through heat haze or flowing glass.
// The map's red and green push the picture, and mid-grey leaves it where it is.
Shader "Ripplelab/Distort"
{
    Properties
    {
        [NoScaleOffset] _DistortTex ("Distortion map", 2D) = "gray" {}
        _Extent ("Shape (width, height; the shorter is 1)", Vector) = (1, 1, 0, 0)
        _Amplitude ("Amplitude", Range(0, 0.2)) = 0.02
        _Scale ("Tiles across the shorter side", Range(0.05, 20)) = 1
        _Flow ("Flow (tiles a second)", Vector) = (0.02, 0.12, 0, 0)
        _Turbulence ("Turbulence", Range(0, 1)) = 0.4
    }
    SubShader
    {
        Tags { "Queue" = "Transparent" }
        GrabPass {}

        Pass
        {
            Cull Off ZWrite Off

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"

            sampler2D _GrabTexture;
            sampler2D _DistortTex;
            float4 _Extent;
            float _Amplitude;
            float _Scale;
            float4 _Flow;
            float _Turbulence;

            struct Varyings
            {
                float4 position : SV_POSITION;
                float4 grab : TEXCOORD0;
                float4 layers : TEXCOORD1;
            };

            Varyings vert(appdata_img v)
            {
                Varyings o;
                o.position = UnityObjectToClipPos(v.vertex);
                o.grab = ComputeGrabScreenPos(o.position);

                // A finer layer overtakes the first, so the pattern churns as it flows.
                float2 tile = v.texcoord * _Extent.xy * _Scale;
                o.layers = float4(tile, tile * 1.7 + 0.37) - frac(_Flow.xyxy * float4(1, 1, -1, 3) * _Time.y);
                return o;
            }

            fixed4 frag(Varyings i) : SV_Target
            {
                float2 push = lerp(tex2D(_DistortTex, i.layers.xy).rg, tex2D(_DistortTex, i.layers.zw).rg, _Turbulence / 2);
                float2 shorterSide = min(_ScreenParams.x, _ScreenParams.y) / _ScreenParams.xy;
                return tex2D(_GrabTexture, i.grab.xy / i.grab.w + (push - 128.0 / 255.0) * 2 * _Amplitude * shorterSide);
            }
            ENDCG
        }
    }
}
