// Turns the spectrum into the cascades' slopes. A script runs Evolve, then Transform until both axes are done, and then
// Finish for each cascade. Until then the cascades lie one above another, and a texel holds two complex numbers.
Shader "Ripplelab/Sea FFT"
{
    SubShader
    {
        Cull Off ZWrite Off ZTest Always

        CGINCLUDE
        #pragma target 3.5
        #include "UnityCG.cginc"

        Texture2D _Source;
        float _Size; // texels along a cascade's side

        float4 Cover(inout float2 uv : TEXCOORD0) : SV_POSITION
        {
            return float4(uv * 2 - 1, 0, 1);
        }

        float2 Turn(float cycles)
        {
            return float2(cos(UNITY_TWO_PI * cycles), sin(UNITY_TWO_PI * cycles));
        }

        float2 Times(float2 a, float2 b)
        {
            return a.x * b + a.y * float2(-b.y, b.x);
        }

        float4 Fetch(float2 texel, float cascade)
        {
            return _Source.Load(int3(texel.x, texel.y + cascade * _Size, 0));
        }
        ENDCG

        Pass
        {
            Name "Evolve"

            CGPROGRAM
            #pragma vertex Cover
            #pragma fragment frag

            float _Periods;
            float2 _Gains; // of the swell and of the chop

            // The source holds the steepness of the swell and of the chop, a phase, and cycles in each period.
            float2 Wave(float2 texel, float cascade)
            {
                float4 wave = Fetch(texel, cascade);
                return dot(wave.xy, _Gains) * Turn(wave.z - frac(wave.w * _Periods));
            }

            // Four real fields ride in the two numbers: the slopes along x and z, the squeeze, and its part along x.
            float4 frag(float4 pos : SV_POSITION) : SV_Target
            {
                float cascade = floor(pos.y / _Size);
                float2 texel = floor(pos.xy) - float2(0, cascade * _Size);
                float2 opposite = texel > 0 ? _Size - texel : 0;
                float2 sum = (Wave(texel, cascade) + Wave(opposite, cascade) * float2(1, -1)) / 2;
                float2 toward = normalize((texel < _Size / 2 ? texel : texel - _Size) + 1e-6);
                return float4(Times(sum, float2(-toward.y, toward.x)), Times(sum, float2(1, toward.x * toward.x)));
            }
            ENDCG
        }

        Pass
        {
            Name "Transform"

            CGPROGRAM
            #pragma vertex Cover
            #pragma fragment frag

            // The axis, as (1, 0) or (0, 1); the radix, which is 8 or 16; and the length of the transforms that the source holds.
            float4 _Stage;

            // One stage of Stockham's inverse FFT. A high radix keeps the passes few.
            float4 frag(float4 pos : SV_POSITION) : SV_Target
            {
                float cascade = floor(pos.y / _Size);
                float2 texel = floor(pos.xy) - float2(0, cascade * _Size);
                float index = dot(texel, _Stage.xy);
                float span = _Stage.z * _Stage.w;
                float first = floor(index / span) * _Stage.w + fmod(index, _Stage.w);
                texel += (first - index) * _Stage.xy;

                // Horner's rule, from the last term back. A loop of fixed length lets the GPU fetch eight at once.
                float2 advance = Turn(frac(index / span));
                int3 stride = int3(_Stage.xy * (_Size / _Stage.z), 0);
                int3 at = int3(texel.x, texel.y + cascade * _Size, 0) + stride * (int)_Stage.z;
                float4 sum = 0;
                for (int done = 0; done < (int)_Stage.z; done += 8)
                {
                    for (int i = 0; i < 8; i++)
                    {
                        at -= stride;
                        sum = float4(Times(sum.xy, advance), Times(sum.zw, advance)) + _Source.Load(at);
                    }
                }
                return sum;
            }
            ENDCG
        }

        Pass
        {
            Name "Finish"

            CGPROGRAM
            #pragma vertex Cover
            #pragma fragment frag

            Texture2D _Before;
            float4 _Tile;  // the cascade's index, the cosine and sine of its turn in the world, and one over its steepness
            float4 _Froth; // the squeeze at which it foams, the share of old foam that is left, and a crest's stride in texels

            float Breaking(float2 texel)
            {
                float4 fields = Fetch(fmod(floor(texel) + 4 * _Size, _Size), _Tile.x);
                return saturate(((fields.z + fields.w) * 0.6 * _Tile.w - _Froth.x) * 0.8);
            }

            // With no earlier frame to go by, foam is laid where the crests have come from.
            float Trail(float2 texel)
            {
                float foam = 0;
                for (int i = 1; i < 9; i++) foam = max(foam, Breaking(texel + _Froth.zw * i) * pow(0.86, i));
                return foam;
            }

            // The slopes along the world's x and z, the squeeze, and the foam, which outlasts the crest that made it.
            float4 frag(float4 pos : SV_POSITION) : SV_Target
            {
                float4 fields = Fetch(floor(pos.xy), _Tile.x);
                float old = _Before.Load(int3(pos.xy, 0)).w * _Froth.y;
                UNITY_BRANCH if (_Froth.y == 0) old = Trail(pos.xy);
                return float4(Times(fields.xy, _Tile.yz), fields.z, max(Breaking(pos.xy), old));
            }
            ENDCG
        }
    }
}
