// The sea, for a level, finely divided mesh. In Unity, the camera must render a depth texture.
// Eight Gerstner waves move the vertices, and two panned normal layers add the small ones. All are laid out in world
// space, so neighbouring meshes join. Every rate has three decimals, so the sea repeats after 1,000 seconds.
Shader "Ripplelab/Ocean"
{
    Properties
    {
        [Header(Colour)]
        _ShallowColor ("Shallow colour", Color) = (0.12, 0.82, 0.77, 1)
        _DeepColor ("Deep colour", Color) = (0.02, 0.26, 0.43, 1)
        _Clarity ("Clarity (distance)", Float) = 9
        _Refraction ("Refraction", Range(0, 4)) = 1
        _Caustics ("Caustics", Range(0, 4)) = 1

        [Header(Light)]
        _Reflection ("Reflection", Range(0, 4)) = 1
        _Highlights ("Highlights", Range(0, 4)) = 1
        _Horizon ("Plain sky at the horizon (alpha 0 uses the probe)", Color) = (0.75, 0.86, 0.95, 0)
        _Zenith ("Plain sky overhead", Color) = (0.25, 0.5, 0.85, 1)

        [Header(Foam)]
        [NoScaleOffset] _FoamTex ("Lace (G) and patches (B)", 2D) = "gray" {}
        _Foam ("On crests", Range(0, 1)) = 0.35
        _ShoreFoam ("On shores (depth)", Float) = 0.6

        [Header(Small waves)]
        [NoScaleOffset] [Normal] _WaterNormal ("Normal map", 2D) = "bump" {}
        _Detail ("Steepness", Range(0, 4)) = 1
        _Wind ("Wind (direction over the longest wave's length)", Vector) = (0.03, -0.047, 0, 0)
        [NoScaleOffset] _WaveTex ("Ripples", 2D) = "gray" {}
        _RippleArea ("Ripples (tiles a unit, strength)", Vector) = (0, 0, 0, 0)

        [Header(Large waves)]
        _Pinch ("Choppiness", Range(0, 3)) = 1.2
        _Wave0 ("Wave 1 (radians along x and z, amplitude, rate)", Vector) = (0.203, -0.284, 0.135, 0.295)
        _Wave1 ("Wave 2", Vector) = (0.046, -0.451, 0.108, 0.336)
        _Wave2 ("Wave 3", Vector) = (0.547, -0.225, 0.083, 0.383)
        _Wave3 ("Wave 4", Vector) = (0.302, -0.754, 0.067, 0.449)
        _Wave4 ("Wave 5", Vector) = (1.055, 0.074, 0.04, 0.513)
        _Wave5 ("Wave 6", Vector) = (-0.477, -1.272, 0.034, 0.581)
        _Wave6 ("Wave 7", Vector) = (1.432, -1.135, 0.027, 0.674)
        _Wave7 ("Wave 8", Vector) = (-0.022, -2.343, 0.017, 0.763)
    }
    SubShader
    {
        Tags { "Queue" = "Transparent" "IgnoreProjector" = "True" }
        GrabPass { "_SeaBed" }

        Pass
        {
            Tags { "LightMode" = "ForwardBase" }

            CGPROGRAM
            #pragma vertex vert
            #pragma fragment frag
            #pragma target 3.5
            #pragma multi_compile_fwdbase
            #pragma multi_compile_fog
            #include "UnityCG.cginc"
            #include "Lighting.cginc"
            #include "AutoLight.cginc"

            fixed4 _ShallowColor, _DeepColor, _Horizon, _Zenith;
            float _Clarity, _Refraction, _Caustics, _Reflection, _Highlights, _Foam, _ShoreFoam, _Detail, _Pinch;
            float4 _Wind, _RippleArea;
            float4 _Wave0, _Wave1, _Wave2, _Wave3, _Wave4, _Wave5, _Wave6, _Wave7;
            sampler2D _WaterNormal, _FoamTex, _WaveTex, _SeaBed;
            UNITY_DECLARE_DEPTH_TEXTURE(_CameraDepthTexture);

            // A script may set these. At zero, each does nothing.
            float4 _Grid;        // An endless grid: its centre in x and z, its scale, and its cells' size over distance.
            float _Exposure;     // Maps the probe's tones, where nothing later will.
            sampler2D _MirrorTex; // The scene, drawn upside down about the water's level.
            float _Mirror;

            // Waves are worked four at a time. The rows are radians for each x and each z, amplitude, and rate.
            #define LONG_WAVES transpose(float4x4(_Wave0, _Wave1, _Wave2, _Wave3))
            #define SHORT_WAVES transpose(float4x4(_Wave4, _Wave5, _Wave6, _Wave7))

            static const float HEAD_START = 37;
            static const float2x2 TURN = float2x2(0.8, 0.6, -0.6, 0.8);

            struct Varyings
            {
                float4 pos : SV_POSITION;
                float4 world : TEXCOORD0;   // w is the eye depth
                float4 longPhases : TEXCOORD1;
                float4 shortPhases : TEXCOORD2;
                float4 squeeze : TEXCOORD3; // xyz turn slopes at rest into slopes in the world; w is 1 on a high crest
                float4 layers : TEXCOORD4;
                float4 flow : TEXCOORD5;    // the water's place at rest along the wind, and among the ripples
                float4 screen : TEXCOORD6;
                float3 ambient : TEXCOORD7;
                UNITY_FOG_COORDS(8)
                SHADOW_COORDS(9)
            };

            float2 Pan(float u, float v)
            {
                return frac(float2(u, v) * _Time.y);
            }

            float2 AlongWind(float2 place)
            {
                return float2(dot(place, float2(_Wind.y, -_Wind.x)), dot(place, _Wind.xy));
            }

            // Adds four waves, and returns their phases. One that is too short for the mesh's cells moves no vertex.
            float4 AddWaves(float4x4 waves, float2 rest, float cell, inout float3 offset, inout float3 stretch)
            {
                float4 phases = waves[0] * rest.x + waves[1] * rest.y - UNITY_TWO_PI * frac(waves[3] * (_Time.y + HEAD_START));
                float4 number = sqrt(waves[0] * waves[0] + waves[1] * waves[1]);
                float4 amplitude = waves[2] * saturate(2 - number * cell);
                float4 sine = amplitude * sin(phases);
                float4 cosine = amplitude * cos(phases);
                float4 alongX = waves[0] * _Pinch / number;
                float4 alongZ = waves[1] * _Pinch / number;
                offset += float3(dot(alongX, cosine), dot(sine, 1), dot(alongZ, cosine));
                stretch -= float3(dot(alongX * waves[0], sine), dot(alongX * waves[1], sine), dot(alongZ * waves[1], sine));
                return phases;
            }

            Varyings vert(float4 vertex : POSITION)
            {
                float3 origin = mul(unity_ObjectToWorld, float4(0, 0, 0, 1)).xyz;
                float3 rest = mul(unity_ObjectToWorld, vertex).xyz;
                if (_Grid.z > 0) rest = float3(_Grid.x, origin.y, _Grid.y) + vertex.xyz * _Grid.z;
                float cell = length(vertex.xz) * _Grid.z * _Grid.w;

                Varyings o;
                float3 offset = 0;
                float3 stretch = float3(1, 0, 1);
                o.longPhases = AddWaves(LONG_WAVES, rest.xz, cell, offset, stretch);
                o.shortPhases = AddWaves(SHORT_WAVES, rest.xz, cell, offset, stretch);
                float area = stretch.x * stretch.z - stretch.y * stretch.y;
                o.squeeze = float4(float3(stretch.z, -stretch.y, stretch.x) / area, offset.y / (_Wave0.z * 3 + 1e-6));

                float3 world = rest + offset;
                o.world = float4(world, -mul(UNITY_MATRIX_V, float4(world, 1)).z);
                o.pos = mul(UNITY_MATRIX_VP, float4(world, 1));
                o.screen = ComputeGrabScreenPos(o.pos);
                o.flow = float4(AlongWind(rest.xz), (world.xz - origin.xz) * _RippleArea.x + 0.5);
                o.layers = float4(o.flow.xy * 0.61 - Pan(0.003, 0.031), mul(TURN, o.flow.xy) * 2.3 - Pan(0.027, 0.058));
                o.ambient = ShadeSH9(float4(0, 1, 0, 1));
                UNITY_TRANSFER_FOG(o, o.pos);
                TRANSFER_SHADOW(o)

                // An endless sea runs on past the far plane, to the horizon.
            #if UNITY_REVERSED_Z
                if (_Grid.z > 0 && o.pos.w > 0) o.pos.z = max(o.pos.z, o.pos.w * 1e-6);
            #else
                if (_Grid.z > 0 && o.pos.w > 0) o.pos.z = min(o.pos.z, o.pos.w * 0.999999);
            #endif
                return o;
            }

            // A wave fades as it becomes too short for the pixels.
            float2 WaveSlope(float4x4 waves, float4 phases)
            {
                float4 rise = waves[2] * cos(phases) * saturate(1.5 - fwidth(phases));
                return float2(dot(waves[0], rise), dot(waves[1], rise));
            }

            // The rise for each unit of x and of z.
            float2 Slope(Varyings i)
            {
                float2 atRest = WaveSlope(LONG_WAVES, i.longPhases) + WaveSlope(SHORT_WAVES, i.shortPhases);
                float2 slope = float2(dot(i.squeeze.xy, atRest), dot(i.squeeze.yz, atRest));

                float2 broad = UnpackNormal(tex2D(_WaterNormal, i.layers.xy)).xy;
                float2 fine = mul(UnpackNormal(tex2D(_WaterNormal, i.layers.zw)).xy, TURN);
                float2 tilt = (broad * 0.34 + fine * 0.3) * _Detail;
                float2 wind = normalize(_Wind.xy);
                slope -= tilt.x * float2(wind.y, -wind.x) + tilt.y * wind;

                if (_RippleArea.y > 0 && all(i.flow.zw == saturate(i.flow.zw)))
                {
                    slope -= (tex2Dlod(_WaveTex, float4(i.flow.zw, 0, 0)).rg - 512.0 / 1023.0) * _RippleArea.y;
                }
                return slope;
            }

            // The eye depth of what is drawn at this place on the screen. The sky is endlessly far.
            float SceneDepth(float2 uv)
            {
                float raw = SAMPLE_DEPTH_TEXTURE_LOD(_CameraDepthTexture, float4(uv, 0, 0));
                float perspective = LinearEyeDepth(raw);
            #if UNITY_REVERSED_Z
                raw = 1 - raw;
            #endif
                if (raw == 1) return 1e20;
                return unity_OrthoParams.w > 0 ? lerp(_ProjectionParams.y, _ProjectionParams.z, raw) : perspective;
            }

            // Where the bed is seen, and how much eye depth lies between the surface and it.
            float3 Refract(Varyings i, float2 slope, float2 uv, float behind)
            {
                // The bent place is on the water too, so whatever is nearer than that is in front of the water.
                float2 shift = slope * min(behind, _Clarity * 0.25) * 0.5 * _Refraction;
                float4 bent = i.screen + ComputeGrabScreenPos(mul(UNITY_MATRIX_VP, float4(shift.x, 0, shift.y, 0)));
                float surface = i.world.w - mul(UNITY_MATRIX_V, float4(shift.x, 0, shift.y, 0)).z;
                float2 pixel = 1 / _ScreenParams.xy;
                float2 bentUv = (floor(bent.xy / bent.w * _ScreenParams.xy) + 0.5) * pixel;

                // Its neighbours count too, as an antialiased edge has some of their colour.
                float depth = SceneDepth(bentUv);
                float nearest = min(min(depth, SceneDepth(bentUv + pixel * float2(0, 2))),
                    min(SceneDepth(bentUv + pixel * float2(-2, -1)), SceneDepth(bentUv + pixel * float2(2, -1))));
                return nearest > surface ? float3(bentUv, depth - surface) : float3(uv, behind);
            }

            // Two nets of light slide over each other, and are brightest where they cross.
            float Caustics(float2 place, float blur)
            {
                float first = tex2Dlod(_FoamTex, float4(place * 2.3 + Pan(0.021, -0.043), 0, blur)).g;
                float second = tex2Dlod(_FoamTex, float4(mul(TURN, place) * 2.9 + Pan(-0.037, 0.017), 0, blur)).g;
                float net = first * first + second * second;
                return net * net * 0.3 - 0.08;
            }

            // Foam fills in from the walls of its lace as `cover` rises from 0 to 1.
            float Foam(float2 place, float cover, float blur)
            {
                float lace = tex2Dlod(_FoamTex, float4(place * 3.1 - Pan(0.004, 0.02), 0, blur)).g * 0.55
                    + tex2Dlod(_FoamTex, float4(mul(TURN, place) * 8.3 + Pan(0.03, 0.01), 0, blur + 1.4)).g * 0.45;
                return smoothstep(0.85 - cover, 1.3 - cover, lace) * saturate(cover * 4);
            }

            // Colours are squared to mix them, which is near enough to linear light.
            float3 Sky(float3 direction, float3 light)
            {
                if (_Horizon.a > 0)
                {
                    float low = 1 - direction.y;
                    float3 plain = lerp(_Zenith.rgb, _Horizon.rgb, low * low * low * low) * lerp(light, 1, _Zenith.a);
                    return plain * plain;
                }
                float3 sky = DecodeHDR(UNITY_SAMPLE_TEXCUBE_LOD(unity_SpecCube0, direction, 0), unity_SpecCube0_HDR);
                return sky * sky;
            }

            float3 Reflection(Varyings i, float3 direction, float2 slope, float3 light)
            {
                // A ray that would meet the next wave is taken to skim over it.
                float3 seen = Sky(normalize(float3(direction.x, abs(direction.y) + 0.02, direction.z)), light);
                if (_Mirror > 0)
                {
                    float2 sway = mul((float3x3)UNITY_MATRIX_V, float3(slope.x, 0, slope.y)).xz;
                    float2 uv = i.screen.xy / i.screen.w + sway * float2(0.04, 0.12);
                    float4 mirrored = tex2Dlod(_MirrorTex, float4(1 - uv.x, uv.y, 0, 0));
                    seen = seen * (1 - mirrored.a) + mirrored.rgb;
                }
                if (_Exposure == 0) return seen;
                seen *= _Exposure;
                return seen * (2.51 * seen + 0.03) / (seen * (2.43 * seen + 0.59) + 0.14);
            }

            float Fresnel(float cosine)
            {
                float grazing = 1 - saturate(cosine);
                float squared = grazing * grazing;
                return 0.02 + 0.98 * squared * squared * grazing;
            }

            // GGX. Distant water is rougher, as a pixel holds many small waves.
            float Glitter(float3 normal, float3 toEye, float3 toLight, float roughness)
            {
                float3 halfway = normalize(toEye + toLight);
                float aligned = saturate(dot(normal, halfway));
                float spread = aligned * aligned * (roughness - 1) + 1;
                float lobe = roughness / (spread * spread) * Fresnel(dot(halfway, toEye));
                return lobe * saturate(toLight.y * 20) * 0.05 * _Highlights;
            }

            fixed4 frag(Varyings i) : SV_Target
            {
                float2 slope = Slope(i);
                float3 normal = normalize(float3(-slope.x, 1, -slope.y));
                // Along the line of sight, for each unit of eye depth.
                float3 ray = unity_OrthoParams.w > 0 ? -UNITY_MATRIX_V[2].xyz : (i.world.xyz - _WorldSpaceCameraPos) / i.world.w;
                float reach = length(ray);
                float3 toEye = -ray / reach;
                float footprint = length(fwidth(i.flow.xy));
                float blur = log2(footprint * 300 + 1e-6);

                // Light is capped at white, so that the water keeps its colour under a sun of any strength.
                float3 toSun = _WorldSpaceLightPos0.xyz;
                float3 sun = _LightColor0.rgb / max(1, max(_LightColor0.r, max(_LightColor0.g, _LightColor0.b)));
                float shadow = SHADOW_ATTENUATION(i);
                float3 ambient = any(sun + i.ambient) ? i.ambient : 1;
                float3 open = ambient + sun * sqrt(saturate(toSun.y));
                float3 light = (ambient + sun * shadow * sqrt(saturate(dot(normal, toSun)))) / max(1, max(open.r, max(open.g, open.b)));
                sun *= shadow;

                // At an antialiased edge the depth may be of the thing in front, which is no shore.
                float2 uv = i.screen.xy / i.screen.w;
                float behind = abs(SceneDepth(uv) - i.world.w);
                float path = (reach + abs(ray.y)) / (2 * _Clarity);

                // Crests are thin, and glow with the light that passes through them.
                float glow = saturate(i.squeeze.w * 0.5 + 0.25 - dot(slope, toEye.xz) * 0.9);
                float3 water = lerp(_DeepColor.rgb, _ShallowColor.rgb, glow * glow * 0.45) * light;
                if (behind * path < 1)
                {
                    float3 seen = Refract(i, slope, uv, behind);
                    float murk = saturate(seen.z * path);
                    float clear = 1 - murk;
                    float3 bed = tex2Dlod(_SeaBed, float4(seen.xy, 0, 0)).rgb;
                    float2 onBed = AlongWind(i.world.xz + ray.xz * seen.z * 0.6) + slope * 0.02;
                    bed *= 1 + sun * Caustics(onBed, blur) * saturate(murk * 12) * _Caustics;
                    bed *= lerp(_ShallowColor.rgb, 1, pow(clear, 7));
                    water = lerp(lerp(water, _ShallowColor.rgb * light, clear * clear), bed, clear * clear * clear);
                }

                float roughness = 0.0006 + 0.02 * saturate(footprint * 6);
                float3 glitter = sun * sun * Glitter(normal, toEye, toSun, roughness);
            #ifdef RIPPLELAB_SCENE_INCLUDED
                for (int lamp = 0; lamp < ripplelab_ExtraLightCount(); lamp++)
                {
                    float3 toLamp, color;
                    float attenuation;
                    ripplelab_ExtraLight(lamp, i.world.xyz, toLamp, color, attenuation);
                    glitter += color * attenuation * Glitter(normal, toEye, toLamp, roughness);
                }
            #endif

                // From afar, the faces of the waves that lean toward the eye hide the rest.
                float mirrored = saturate(Fresnel(max(dot(normal, toEye), 0) + saturate(footprint * 4) * 0.12) * _Reflection);
                float3 color = sqrt(lerp(water * water, Reflection(i, reflect(-toEye, normal), slope, light), mirrored) + glitter);

                // Foam gathers on crests, and runs up to shores in bands.
                float nearShore = saturate(1 - behind * lerp(abs(ray.y), reach, 0.15) / max(_ShoreFoam, 1e-9));
                float onCrest = (i.squeeze.w - 1.1 + _Foam * 1.4) * saturate(_Foam * 20);
                if (nearShore > 0 || onCrest > 0)
                {
                    float patch = tex2Dlod(_FoamTex, float4(i.flow.xy * 0.43 - Pan(0.002, 0.011), 0, blur - 2.8)).b;
                    float band = 0.5 + 0.5 * sin(UNITY_TWO_PI * (nearShore * 2 + patch * 2 - frac(_Time.y * 0.23)));
                    float cover = nearShore * (0.15 + band * 0.45) + pow(nearShore, 6) * 0.55 + saturate(onCrest * 2) * patch;
                    color = lerp(color, light * 0.97, Foam(i.flow.xy + slope * 0.015, saturate(cover), blur) * 0.92);
                }

                UNITY_APPLY_FOG(i.fogCoord, color);
                return fixed4(color, 1);
            }
            ENDCG
        }
    }
}
