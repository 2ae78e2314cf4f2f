// Whatever is behind the surface, seen through heat haze or flowing glass.
// The map's red and green push the picture, and mid-grey leaves it where it is.
Shader "Ripplelab/Distort"
{
    Properties
    {
        [NoScaleOffset] _DistortTex ("Distortion map", 2D) = "gray" {}
        _Extent ("Shape (width, height; the shorter is 1)", Vector) = (1, 1, 0, 0)
        _Amplitude ("Amplitude", Range(0, 0.2)) = 0.04
        _Scale ("Tiles across the shorter side", Range(0.05, 20)) = 1
        _Flow ("Flow (tiles a second)", Vector) = (0.02, 0.12, 0, 0)
        _Turbulence ("Turbulence", Range(0, 1)) = 0.4
        _Highlights ("Highlights", Range(0, 4)) = 1
        _Mask ("Mask (white moves)", 2D) = "white" {}
        _Plane ("Plane (1 / horizon, u scale, v scale)", Vector) = (0, 1, 1, 0)
        [Toggle(_CONFINED)] _Confined ("Use the mask and the plane", Float) = 0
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
            #pragma shader_feature _CONFINED
            #include "UnityCG.cginc"
            #include "../water.cginc"

            sampler2D _GrabTexture;
            sampler2D _DistortTex;
            float4 _Extent;
            float _Amplitude;
            float _Scale;
            float4 _Flow;
            float _Turbulence;
            float _Highlights;

            struct Varyings
            {
                float4 position : SV_POSITION;
                float4 grab : TEXCOORD0;
                float2 uv : TEXCOORD1;
            };

            Varyings vert(appdata_img v)
            {
                Varyings o;
                o.position = UnityObjectToClipPos(v.vertex);
                o.grab = ComputeGrabScreenPos(o.position);
                o.uv = v.texcoord;
                return o;
            }

            // A finer layer overtakes the first, so the pattern churns as it flows.
            float2 Push(float2 tile)
            {
                float4 layers = float4(tile, tile * 1.7 + 0.37) - frac(_Flow.xyxy * float4(1, 1, -1, 3) * _Time.y);
                float2 push = lerp(tex2D(_DistortTex, layers.xy).rg, tex2D(_DistortTex, layers.zw).rg, _Turbulence / 2);
                return (push - 128.0 / 255.0) * 2 * _Amplitude;
            }

            fixed4 frag(Varyings i) : SV_Target
            {
                float2 tile = OnPlane(i.uv) * _Extent.xy * _Scale;
                float2 push = Push(tile);

                // Where the map squeezes the picture it gathers light, and where it stretches it, light thins out.
                float squeeze = Push(tile + float2(0, 0.012)).y - push.y;
                float light = squeeze * _Scale * _Highlights / max(_Amplitude, 0.04);
                float water = Water(i.uv);
                float2 offset = Confine(i.uv, push * min(_ScreenParams.x, _ScreenParams.y) / _ScreenParams.xy, water);
                return Brighten(tex2D(_GrabTexture, i.grab.xy / i.grab.w + offset), clamp(light, -0.5, 0.5) * water);
            }
            ENDCG
        }
    }
}
