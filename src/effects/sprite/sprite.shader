// Plays a sprite sheet from its top left, row by row.
Shader "Ripplelab/Sprite"
{
    Properties
    {
        [NoScaleOffset] _MainTex ("Sheet", 2D) = "white" {}
        _Columns ("Columns", Float) = 1
        _Rows ("Rows", Float) = 1
        _Frames ("Frames (0 is every cell)", Float) = 0
        _Fps ("Frames a second", Range(0, 120)) = 12
    }
    SubShader
    {
        Tags { "Queue" = "Transparent" }

        Pass
        {
            Blend SrcAlpha OneMinusSrcAlpha
            Cull Off ZWrite Off

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #include "UnityCG.cginc"

            sampler2D _MainTex;
            float4 _MainTex_TexelSize;
            float _Columns;
            float _Rows;
            float _Frames;
            float _Fps;

            struct Varyings
            {
                float4 position : SV_POSITION;
                float2 uv : TEXCOORD0;
                float4 bounds : TEXCOORD1;
            };

            Varyings vert(appdata_img v)
            {
                int2 grid = max(int2(_Columns, _Rows), 1);
                int frames = _Frames >= 1 ? min((int)_Frames, grid.x * grid.y) : grid.x * grid.y;

                // The small lead keeps a time that is exactly on a frame from rounding down to the one before.
                int frame = (int)(_Time.y * _Fps + 0.001) % frames;
                float2 corner = float2(frame % grid.x, grid.y - 1 - frame / grid.x);

                Varyings o;
                o.position = UnityObjectToClipPos(v.vertex);
                o.uv = (corner + v.texcoord) / grid;

                // Filtering must not reach into the neighbouring frames.
                float2 margin = _MainTex_TexelSize.xy / 2;
                o.bounds = float4(corner / grid + margin, (corner + 1) / grid - margin);
                return o;
            }

            fixed4 frag(Varyings i) : SV_Target
            {
                return tex2D(_MainTex, clamp(i.uv, i.bounds.xy, i.bounds.zw));
            }
            ENDCG
        }
    }
}
