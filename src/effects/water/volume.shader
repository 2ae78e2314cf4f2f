// The water between the eye and what lies in it. Each pass covers the view, and reads a picture of the scene with its
// depth. Transparent things come in a second picture, with the depth of the nearest.
Shader "Ripplelab/Water Volume"
{
    Properties
    {
        _ShallowColor ("Shallow colour", Color) = (0.12, 0.82, 0.77, 1)
        _DeepColor ("Deep colour", Color) = (0.02, 0.26, 0.43, 1)
    }
    SubShader
    {
        Tags { "LightMode" = "ForwardBase" }
        Cull Off ZTest Always

        CGINCLUDE
        #pragma target 3.5
        #include "Optics.cginc"

        sampler2D _Picture, _PictureDepth;
        float4 _Picture_TexelSize;
        float4x4 _PictureToPlace; // from uv and depth
        float2 _Depths;           // the depth of nothing, and log2(far + 1) if depth is logarithmic

        // The sunlight on a level floor, where 1 is that under still water, by the place at which it came in.
        sampler2D _CausticTex;
        float4 _CausticRows[2];
        float4 _CausticShape; // one over that floor's depth, how far to bend the pattern, and its blur with depth
        float _Caustics, _ShoreFoam, _Swing;

        struct Varyings
        {
            float4 pos : SV_POSITION;
            float2 uv : TEXCOORD0;
            nointerpolation float4 light : TEXCOORD1; // all that falls on the water, and the sun's share of it
            float3 start : TEXCOORD2; // where the pixel's ray leaves the lens, if the picture is not cut
            float3 ray : TEXCOORD3;
        };

        float3 PlaceAt(float2 uv, float depth)
        {
            float4 place = mul(_PictureToPlace, float4(uv, depth, 1));
            return place.xyz / place.w;
        }

        float3 NearPlace(float2 uv)
        {
            return PlaceAt(uv, 1 - _Depths.x);
        }

        float3 Ray(float2 uv)
        {
            return PlaceAt(uv, lerp(_Depths.x, 0.5, 0.5)) - NearPlace(uv);
        }

        // Just behind the near plane, so that nothing that is drawn later gets in front.
        Varyings vert(float4 vertex : POSITION)
        {
            Varyings o;
            o.pos = mul(UNITY_MATRIX_P, float4(0, 0, -_ProjectionParams.y - abs(_ProjectionParams.y) * 0.002 - 1e-5, 1));
            o.pos.xy = vertex.xy * o.pos.w;
            o.uv = vertex.xy / 2 + 0.5;
            o.start = NearPlace(o.uv);
            o.ray = Ray(o.uv);
            float3 sky = SkyLight();
            o.light = float4((sky + SunLight()) * Headroom(sky), SunLight().g / (SunLight().g + sky.g * 0.5 + 1e-6));
            return o;
        }

        // What the picture shows there. `isThere` is false where it shows nothing.
        float3 Seen(float2 uv, out bool isThere)
        {
            float depth = tex2Dlod(_PictureDepth, float4(uv, 0, 0)).r;
            isThere = depth != _Depths.x;
            if (_Depths.y > 0) depth = (1 / (exp2(depth * _Depths.y) - 1) - dot(_PictureToPlace[3].xyw, float3(uv, 1))) / _PictureToPlace[3].z;
            return PlaceAt(uv, depth);
        }

        float3 Entry(float3 place)
        {
            return place - SunBeneath() * (place.y / SunBeneath().y);
        }

        // A tiling pattern is bent, in a way that repeats only after eight tiles.
        float2 CausticUv(float3 entry)
        {
            float2 uv = mul(float2x4(_CausticRows[0], _CausticRows[1]), float4(entry, 1));
            return uv + sin(UNITY_TWO_PI / 8 * mul(float2x2(2, 5, -7, 3), uv)) * _CausticShape.y;
        }

        // The daylight that reaches a place, over what would with no water. Much that is scattered on the way still does.
        float3 Daylight(float3 place, float sunShare)
        {
            float depth = max(-place.y, 0);
            float3 light = Transmittance(depth * 0.5);
            float3 across = ddx(place), down = ddy(place);
            UNITY_BRANCH if (_CausticShape.x * _Caustics * sunShare == 0) return light;

            float2 uv = CausticUv(Entry(place));
            float focus = depth * _CausticShape.x;
            float footprint = sqrt(length(across) * length(down)) * length(_CausticRows[0].xz) * _CausticShape.w;
            float blur = max(log2(footprint), (focus - 1) * _CausticShape.z);

            // Each colour bends by its own amount.
            float2 fringe = saturate(focus) * 0.5 / _CausticShape.w;
            float2 pair = float2(tex2Dlod(_CausticTex, float4(uv + fringe, 0, blur)).r, tex2Dlod(_CausticTex, float4(uv - fringe, 0, blur)).r);
            float3 normal = normalize(cross(across, down));
            float facing = saturate(dot(normal * sign(dot(normal, _Eye - place)), SunBeneath()) * 1.5);
            float strength = saturate(focus) * sunShare * facing * Sunlit(place) * _Caustics;
            return light * max(1 + (float3(pair.x, dot(pair, 0.5), pair.y) - 1) * strength, 0);
        }

        // Under water. The plane of the surface by the camera, and what `Side` drew if the lens is partly in the air.
        float4 _Waterline;
        sampler2D _SideTex;
        float _Split; // 0 if it is not; else how far along a ray that ends on the side where it started to ask that plane

        // With no glare from the surface, the eye sees further from within the water than into it.
        static const float CLEARER = 0.6;

        bool IsWet(float2 uv)
        {
            float2 side = tex2Dlod(_SideTex, float4(uv, 0, 0)).rg;
            if (side.x != side.y) return side.y > side.x;
            return dot(_Waterline, float4(NearPlace(uv) + normalize(Ray(uv)) * _Split, 1)) < 0;
        }

        // Leaves the dry part of the lens alone. Where the water clings to the glass, it bends the light away.
        float Meniscus(float2 uv)
        {
            UNITY_BRANCH if (_Split == 0) return 1;
            if (!IsWet(uv)) discard;
            float2 up = normalize(mul((float3x3)UNITY_MATRIX_V, _Waterline.xyz).xy + 1e-6) * _Picture_TexelSize.xy * _Picture_TexelSize.w;
            float wet = 0;
            for (int i = 1; i <= 4; i++) wet += IsWet(uv + up * (0.0022 * i));
            return 0.45 + 0.55 * wet / 4;
        }

        // The scene from within the water. Its colour is multiplied by its alpha.
        float4 Submerged(Varyings i, out float3 haze)
        {
            bool isThere;
            float3 place = Seen(i.uv, isThere);
            float3 start = i.start;
            float4 seen = Decode(tex2Dlod(_Picture, float4(i.uv, 0, 0)));
            float3 daylight = lerp(Daylight(place, isThere && seen.a < 1.99 ? i.light.a : 0), 1, saturate(seen.a - 1));
            haze = Haze(normalize(i.ray), max(-start.y, 0), i.light.rgb);
            float path = distance(place, start) * CLEARER;
            float cover = saturate(seen.a);
            if (!isThere) return 0;
            return float4(seen.rgb * daylight * Transmittance(path) + haze * (cover * (1 - exp(-Murkiness() * path))), cover);
        }
        ENDCG

        Pass
        {
            Name "Bed"
            ZWrite Off

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag

            // Where there is nothing, the bed is just out of sight.
            float4 frag(Varyings i) : SV_Target
            {
                bool isThere;
                float3 place = Seen(i.uv, isThere);
                float3 color = Decode(tex2Dlod(_Picture, float4(i.uv, 0, 0))).rgb * Daylight(place, isThere ? i.light.a : 0);
                return isThere ? float4(color, max(place.y, -3e4)) : float4(0, 0, 0, -min(_Clarity * 3 + _ShoreFoam * 2.5 + _Swing, 3e4));
            }
            ENDCG
        }

        Pass
        {
            Name "Transparent bed"
            ZWrite Off

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag

            sampler2D _Opaque;

            // A transparent thing becomes the bed, with what is behind it seen through the water between them.
            float4 frag(Varyings i) : SV_Target
            {
                bool isThere;
                float3 place = Seen(i.uv, isThere);
                float4 bed = tex2Dlod(_Opaque, float4(i.uv, 0, 0));
                float4 seen = Decode(tex2Dlod(_Picture, float4(i.uv, 0, 0)));
                seen.rgb *= Daylight(place, i.light.a);
                if (!isThere || dot(seen, 1) < 0.001) return bed;
                float3 behind = Through(bed.rgb, max(place.y - bed.a, 0), _DeepColor.rgb * i.light.rgb, i.light.rgb);
                
                // The screen blends the values that it shows, not light.
                if (_Encoded == 0) return float4(seen.rgb + behind * saturate(1 - seen.a), place.y);
                float cover = seen.a > 0 ? min(seen.a, 1) : 1;
                float3 blended = Encode(seen.rgb / cover) * cover + Encode(behind) * saturate(1 - seen.a);
                return float4(ToLight(saturate(blended)), place.y);
            }
            ENDCG
        }

        Pass
        {
            Name "Shafts"
            ZWrite Off

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag

            #define STEPS 14

            // The sunlight that the water along a ray scatters to the eye, beyond what level water would.
            float4 frag(Varyings i) : SV_Target
            {
                bool isThere;
                float3 place = Seen(i.uv, isThere);
                float3 start = i.start;
                float3 ray = normalize(i.ray);
                float reach = min(_Clarity * 1.1, 14 / max(_CausticShape.x, 1e-6));
                float stride = (isThere ? min(distance(place, start), reach) : reach) / STEPS;
                // Each square of four pixels shares out the stride, and is averaged when it is read.
                float2 parity = fmod(floor(i.pos.xy), 2);
                float jitter = frac(parity.x * 0.5 + parity.y * 0.75) + 0.125;
                float sum = 0;
                for (int step = 0; step < STEPS; step++)
                {
                    float along = (step + jitter) * stride;
                    float3 at = start + ray * along;
                    float beam = tex2Dlod(_CausticTex, float4(CausticUv(Entry(at)) * 0.375, 0, 2.6)).r;
                    beam = _CausticShape.x > 0 ? lerp(1, beam, _Caustics) : 1;
                    sum += (beam * Sunlit(at) - 1) * exp(-Murkiness() * (0.5 * along + 0.5 * max(-at.y, 0)));
                }
                float forward = 0.45 + pow(0.5 + 0.5 * dot(ray, SunBeneath()), 4) * 1.5;
                return sum * stride * Murkiness() * forward * i.light.a;
            }
            ENDCG
        }

        Pass
        {
            Name "Under water"

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag

            sampler2D _Shafts;
            float4 _Shafts_TexelSize;

            float4 frag(Varyings i) : SV_Target
            {
                float3 haze;
                float4 seen = Submerged(i, haze);
                float4 box = i.uv.xyxy + _Shafts_TexelSize.xyxy * float4(-0.5, -0.5, 0.5, 0.5);
                float shafts = (tex2Dlod(_Shafts, float4(box.xy, 0, 0)).r + tex2Dlod(_Shafts, float4(box.zw, 0, 0)).r
                    + tex2Dlod(_Shafts, float4(box.xw, 0, 0)).r + tex2Dlod(_Shafts, float4(box.zy, 0, 0)).r) / 4;
                float3 color = seen.rgb + haze * (1 - seen.a);
                color += shafts > 0 ? (_ShallowColor.rgb * i.light.rgb * 0.5 + haze) * shafts : min(color, haze) * max(shafts, -0.6);
                return float4(color * Meniscus(i.uv), 1);
            }
            ENDCG
        }

        Pass
        {
            Name "Transparent under water"
            Blend SrcAlpha OneMinusSrcAlpha

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag

            float4 frag(Varyings i) : SV_Target
            {
                float3 haze;
                float4 seen = Submerged(i, haze);
                // Light that is only added covers nothing, but blending has to give it some share of the pixel.
                float share = saturate(max(seen.a, max(seen.r, max(seen.g, seen.b))));
                return float4((seen.rgb + haze * (share - seen.a)) * Meniscus(i.uv) / max(share, 1e-4), share);
            }
            ENDCG
        }

        Pass
        {
            Name "Behind glass"
            ZWrite Off

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag

            float _Side; // 1 if the picture looks up from the surface, and −1 if it looks down

            // A tilted far plane can turn a ray about, so the side sets its sense.
            float4 frag(Varyings i) : SV_Target
            {
                float4 seen = Decode(tex2Dlod(_Picture, float4(i.uv, 0, 0)));
                float3 ray = normalize(Ray(i.uv));
                ray *= ray.y * _Side < 0 ? -1 : 1;
                float3 beyond = _Side > 0 ? Sky(ray, 0) : Haze(ray, 0, i.light.rgb);
                return float4(seen.rgb + beyond * saturate(1 - seen.a), 1);
            }
            ENDCG
        }
    }
}
