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
        _Clarity ("Clarity (distance)", Float) = 8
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
            float4 _Wind, _RippleArea, _CameraDepthTexture_TexelSize;
            float4 _Wave0, _Wave1, _Wave2, _Wave3, _Wave4, _Wave5, _Wave6, _Wave7;
            sampler2D _WaterNormal, _FoamTex, _WaveTex, _SeaBed;
            UNITY_DECLARE_DEPTH_TEXTURE(_CameraDepthTexture);

            // A script may set these. At zero, each does nothing.
            float4 _Grid;         // An endless grid: its centre in x and z, its scale, and its cells' size over distance.
            float4 _BedY, _BedW;  // Two rows of the matrix from uv and depth to the world, if the bed has its own camera.
            float _LogFar;        // log2(far + 1), if depth is logarithmic.
            float _Exposure;      // Maps the tones of reflections, where nothing later will.
            float _Mirror;        // 1 if _MirrorTex holds the scene as seen from beneath the water's level.
            sampler2D _MirrorTex;

            // Waves are worked four at a time. The rows are radians for each x and each z, amplitude, and rate.
            #define LONG_WAVES transpose(float4x4(_Wave0, _Wave1, _Wave2, _Wave3))
            #define SHORT_WAVES transpose(float4x4(_Wave4, _Wave5, _Wave6, _Wave7))

        #if UNITY_REVERSED_Z
            #define FARTHEST 0
        #else
            #define FARTHEST 1
        #endif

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
                float2 flow : TEXCOORD5;    // the water's place at rest, across and along the wind
                nointerpolation float4 ambient : TEXCOORD6;
                UNITY_FOG_COORDS(7)
                SHADOW_COORDS(8)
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

            float Brightest(float3 color)
            {
                return max(1, max(color.r, max(color.g, color.b)));
            }

            float3 Sunlight()
            {
                return _LightColor0.rgb / Brightest(_LightColor0.rgb) * sqrt(saturate(_WorldSpaceLightPos0.y));
            }

            // w scales all light to white at most, so that the water keeps its colour under a sun of any strength.
            float4 Ambient()
            {
                float3 ambient = ShadeSH9(float4(0, 1, 0, 1));
                if (!any(ambient + _LightColor0.rgb)) return 1; // A scene with no lights at all is not meant as night.
                float exposure = _Exposure > 0 ? sqrt(_Exposure) : 1;
                return float4(ambient, exposure / Brightest((ambient + Sunlight()) * exposure));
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
                o.flow = AlongWind(rest.xz);
                o.layers = float4(o.flow * 0.83 - Pan(0.003, 0.037), mul(TURN, o.flow) * 3.7 - Pan(0.043, 0.081));
                o.ambient = Ambient();
                UNITY_TRANSFER_FOG(o, o.pos);
                TRANSFER_SHADOW(o)

                // An endless sea runs on past the far plane, to the horizon.
                float limit = o.pos.w * lerp(FARTHEST, 0.5, 2e-6);
                if (_Grid.z > 0 && o.pos.w > 0) o.pos.z = FARTHEST ? min(o.pos.z, limit) : max(o.pos.z, limit);
                return o;
            }

            float2 WaveSlope(float4x4 waves, float4 phases)
            {
                float4 rise = waves[2] * cos(phases);
                return float2(dot(waves[0], rise), dot(waves[1], rise));
            }

            // The rise for each unit of x and of z. Waves fade as they become too short for the pixels.
            float2 Slope(Varyings i, float footprint)
            {
                float2 atRest = WaveSlope(LONG_WAVES, i.longPhases) * saturate(1.1 - footprint * 4)
                    + WaveSlope(SHORT_WAVES, i.shortPhases) * saturate(1.1 - footprint * 14);
                float2 slope = float2(dot(i.squeeze.xy, atRest), dot(i.squeeze.yz, atRest));

                float2 broad = UnpackNormal(tex2Dbias(_WaterNormal, float4(i.layers.xy, 0, -1))).xy;
                float2 fine = mul(UnpackNormal(tex2Dbias(_WaterNormal, float4(i.layers.zw, 0, -1))).xy, TURN);
                float2 tilt = (broad * 0.32 + fine * 0.24) * _Detail;
                float2 wind = normalize(_Wind.xy);
                slope -= tilt.x * float2(wind.y, -wind.x) + tilt.y * wind;

                UNITY_BRANCH if (_RippleArea.y > 0)
                {
                    float2 place = (i.world.xz - unity_ObjectToWorld._m03_m23) * _RippleArea.x;
                    float2 downhill = tex2Dlod(_WaveTex, float4(place + 0.5, 0, 0)).rg - 512.0 / 1023.0;
                    if (all(abs(place) < 0.5)) slope -= downhill * _RippleArea.y;
                }
                return slope;
            }

            // How far beneath the surface the thing at this place on the screen lies. Negative if it is in front.
            float Depth(Varyings i, float2 uv)
            {
                float raw = SAMPLE_DEPTH_TEXTURE_LOD(_CameraDepthTexture, float4(uv, 0, 0));
                if (raw == FARTHEST) return 1e20;
                float4 texel = float4((floor(uv * _CameraDepthTexture_TexelSize.zw) + 0.5) * _CameraDepthTexture_TexelSize.xy, raw, 1);
                UNITY_BRANCH if (any(_BedW)) return i.world.y - dot(_BedY, texel) / dot(_BedW, texel);

                float fall = (_WorldSpaceCameraPos.y - i.world.y) / i.world.w;
                float eye = _LogFar > 0 ? exp2(raw * _LogFar) - 1 : LinearEyeDepth(raw);
                if (unity_OrthoParams.w > 0)
                {
                    fall = UNITY_MATRIX_V[2].y;
                    eye = lerp(_ProjectionParams.z, _ProjectionParams.y, abs(raw - FARTHEST));
                }
                return (eye - i.world.w) * abs(fall);
            }

            // Where on the screen the bed is seen, and its depth there.
            float3 Refract(Varyings i, float2 slope, float2 uv, float depth)
            {
                float2 shift = slope * min(depth, _Clarity * 0.2) * (0.5 * _Refraction);
                float4 bent = ComputeGrabScreenPos(mul(UNITY_MATRIX_VP, float4(i.world.xyz + float3(shift.x, 0, shift.y), 1)));
                float2 bentUv = bent.xy / bent.w;
                float bentDepth = Depth(i, bentUv);
                return bentDepth > 0 ? float3(bentUv, bentDepth) : float3(uv, depth);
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
                float lace = tex2Dlod(_FoamTex, float4(place * 3.9 - Pan(0.004, 0.02), 0, blur)).g * 0.55
                    + tex2Dlod(_FoamTex, float4(mul(TURN, place) * 11.3 + Pan(0.03, 0.01), 0, blur + 1.4)).g * 0.45;
                return smoothstep(0.8 - cover, 1.4 - cover, lace) * saturate(cover * 4);
            }

            float3 Sky(float3 direction, float3 light)
            {
                UNITY_BRANCH if (_Horizon.a == 0)
                {
                    return DecodeHDR(UNITY_SAMPLE_TEXCUBE_LOD(unity_SpecCube0, direction, 2), unity_SpecCube0_HDR);
                }
                float low = saturate(1 - direction.y);
                return lerp(_Zenith.rgb, _Horizon.rgb, low * low * low * low) * lerp(light, 1, _Zenith.a);
            }

            // Colours are squared to mix them, which is near enough to linear light.
            float3 Reflection(float3 direction, float2 slope, float2 uv, float3 light)
            {
                float3 seen = Sky(direction, light);
                seen *= seen;
                UNITY_BRANCH if (_Mirror > 0)
                {
                    uv += mul((float3x3)UNITY_MATRIX_V, float3(slope.x, 0, slope.y)).xz * float2(0.04, 0.12);
                    float4 mirrored = tex2Dlod(_MirrorTex, float4(1 - uv.x, uv.y, 0, 0));
                    seen = seen * (1 - mirrored.a) + mirrored.rgb;
                }
                return seen;
            }

            // Narkowicz's fit of the filmic curve.
            float3 MapTones(float3 x)
            {
                return x * (2.51 * x + 0.03) / (x * (2.43 * x + 0.59) + 0.14);
            }

            float Fresnel(float cosine)
            {
                float grazing = 1 - saturate(cosine);
                float squared = grazing * grazing;
                return 0.02 + 0.98 * squared * squared * grazing;
            }

            // GGX, with the square of its alpha as `roughness`.
            float Glitter(float3 normal, float3 toEye, float3 toLight, float roughness)
            {
                float3 halfway = normalize(toEye + toLight);
                float aligned = saturate(dot(normal, halfway));
                float spread = aligned * aligned * (roughness - 1) + 1;
                float lobe = roughness / (spread * spread) * Fresnel(dot(halfway, toEye));
                return lobe * saturate(toLight.y * 20) * 0.022 * _Highlights;
            }

            fixed4 frag(Varyings i) : SV_Target
            {
                // The share of the longest wave that a pixel covers.
                float footprint = length(fwidth(i.flow));
                float far = saturate(footprint * 8);
                float2 slope = Slope(i, footprint);
                float3 normal = normalize(float3(-slope.x, 1, -slope.y));
                float3 toEye = unity_OrthoParams.w > 0 ? UNITY_MATRIX_V[2].xyz : normalize(_WorldSpaceCameraPos - i.world.xyz);

                UNITY_LIGHT_ATTENUATION(shadow, i, i.world.xyz);
                float3 sun = _LightColor0.rgb / Brightest(_LightColor0.rgb) * shadow;
                float3 light = (i.ambient.rgb + Sunlight() * shadow) * i.ambient.w;

                // Crests are thin, and glow with the light that passes through them.
                float glow = saturate(i.squeeze.w * 0.4 + 0.3 - dot(slope, toEye.xz));
                float3 water = lerp(_DeepColor.rgb, _ShallowColor.rgb, glow * glow * 0.4) * light;

                // At an object's edge the depth may be of the thing in front, which is no shore.
                float2 uv = i.pos.xy / _ScreenParams.xy;
                float depth = abs(Depth(i, uv));
                float slant = 1 / (abs(toEye.y) + 1e-3);
                float murkiness = (0.7 + 0.3 * slant) / _Clarity;
                UNITY_BRANCH if (depth * murkiness < 1)
                {
                    float3 seen = Refract(i, slope, uv, depth);
                    float clear = saturate(1 - seen.z * murkiness);
                    float2 onBed = AlongWind(i.world.xz - toEye.xz * seen.z * 1.2) + slope * 0.02;
                    float3 bed = tex2Dlod(_SeaBed, float4(seen.xy, 0, 0)).rgb;
                    bed *= 1 + sun * Caustics(onBed, log2(footprint * 300)) * saturate((1 - clear) * 12) * _Caustics;
                    bed *= lerp(_ShallowColor.rgb, 1, pow(clear, 7));
                    water = lerp(lerp(water, _ShallowColor.rgb * light, clear * clear), bed, clear * clear * clear);
                }

                // Distant water is rougher, as a pixel holds many small waves.
                float roughness = 0.0003 + 0.02 * far;
                float3 glitter = sun * sun * Glitter(normal, toEye, _WorldSpaceLightPos0.xyz, roughness);
            #ifdef RIPPLELAB_SCENE_INCLUDED
                for (int lamp = 0; lamp < ripplelab_ExtraLightCount(); lamp++)
                {
                    float3 toLamp, color;
                    float attenuation;
                    ripplelab_ExtraLight(lamp, i.world.xyz, toLamp, color, attenuation);
                    glitter += color * attenuation * Glitter(normal, toEye, toLamp, roughness);
                }
            #endif

                // From afar, the faces that lean toward the eye hide the rest. No ray meets a second wave.
                float facing = max(dot(normal, toEye), 0) + far * 0.1;
                float3 bounce = 2 * facing * normal - toEye;
                bounce.y = abs(bounce.y) + 0.02;
                float share = saturate(Fresnel(facing) * _Reflection);
                float3 shine = Reflection(bounce, slope, uv, light) * share + glitter;
                UNITY_BRANCH if (_Exposure > 0) shine = MapTones(shine * _Exposure);
                float3 color = sqrt(water * water * (1 - share) + shine);

                // Foam gathers on crests, and runs up to shores in bands.
                float nearShore = saturate(1 - depth * (0.9 + 0.1 * slant) / max(_ShoreFoam, 1e-9));
                float onCrest = saturate(i.squeeze.w - 1 + _Foam * 1.6) * saturate(_Foam * 20);
                UNITY_BRANCH if (nearShore + onCrest > 0)
                {
                    float blur = log2(footprint * 300);
                    float patch = tex2Dlod(_FoamTex, float4(i.flow * 0.67 - Pan(0.002, 0.011), 0, blur - 2.2)).b;
                    float band = 0.5 + 0.5 * sin(UNITY_TWO_PI * (nearShore * 2 + patch * 2 - frac(_Time.y * 0.23)));
                    float cover = nearShore * (0.15 + band * 0.45) + pow(nearShore, 6) * 0.55
                        + saturate(onCrest * 3) * saturate(patch * 2.4 - 0.7) * (0.25 + _Foam * 0.6);
                    color = lerp(color, lerp(light, dot(light, 0.34), 0.5), Foam(i.flow + slope * 0.015, saturate(cover), blur) * 0.95);
                }

                UNITY_APPLY_FOG(i.fogCoord, color);
                return fixed4(color, 1);
            }
            ENDCG
        }
    }
}
