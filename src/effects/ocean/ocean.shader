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
        _Wind ("Wind (direction in x and z, length of the longest wave)", Vector) = (0.54, -0.84, 18, 0)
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
            #pragma multi_compile _ _ADDITIONAL_LIGHTS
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
            float _Mirror;        // 1 if _MirrorTex holds the scene as level water reflects it, turned left to right.
            sampler2D _MirrorTex;
            float4 _Lighting;
            #define HAS_LIGHTS _Lighting.x   // 1 if the scene has any, even dark ones.
            #define IS_SPARE_SUN _Lighting.y // 1 if the main light stands in for a sun, and only glitters.
            #define SHADOW_END _Lighting.z   // One over the eye depth beyond which no shadow falls.
            #define EXPOSURE _Lighting.w     // Maps the tones of reflections, where nothing later will.

            // Waves are worked four at a time. The rows are radians for each x and each z, amplitude, and rate.
            #define LONG_WAVES transpose(float4x4(_Wave0, _Wave1, _Wave2, _Wave3))
            #define SHORT_WAVES transpose(float4x4(_Wave4, _Wave5, _Wave6, _Wave7))

        #if UNITY_REVERSED_Z
            #define FARTHEST 0
            #define NEARER max
        #else
            #define FARTHEST 1
            #define NEARER min
        #endif

            // A script gives a depth texture of one texel when nothing lies beneath the water.
            #define HAS_BED (_CameraDepthTexture_TexelSize.z > 1)

            static const float ENDLESS = 1e20;
            static const float HEAD_START = 37;
            static const float SWELL = 32; // How much larger the fine layer is drawn in the distance.
            static const float2x2 TURN = float2x2(0.8, 0.6, -0.6, 0.8);

            // An antialiased pixel's centre can lie past the horizon, where only `centroid` values still make sense.
            struct Varyings
            {
                float4 pos : SV_POSITION;
                float4 world : TEXCOORD0;  // w is the eye depth
                centroid float4 toEye : TEXCOORD1; // w is 1 on a high crest
                float4 phases : TEXCOORD2; // of the long waves
                float4 flow : TEXCOORD3;   // the water's place at rest, in wave lengths; the rest of its slope
                float4 layers : TEXCOORD4;
                nointerpolation float4 ambient : TEXCOORD5; // w scales the sun's light on the water
                nointerpolation float sun : TEXCOORD6;      // scales the sun's own colour
                float4 screen : TEXCOORD7; // xy over z is the uv; w rises above 0 where a crest foams
                centroid float fogCoord : TEXCOORD8;
                SHADOW_COORDS(9)
            };

            float Brightest(float3 color)
            {
                return max(1, max(color.r, max(color.g, color.b)));
            }

            float3 Probe(float3 direction, float blur)
            {
                return DecodeHDR(UNITY_SAMPLE_TEXCUBE_LOD(unity_SpecCube0, direction, blur), unity_SpecCube0_HDR);
            }

            // All light is scaled to white at most, so that the water keeps its colour under a sun of any strength.
            void Illuminate(inout Varyings o)
            {
                float3 ambient = ShadeSH9(float4(0, 1, 0, 1));
                float sunlight = sqrt(saturate(_WorldSpaceLightPos0.y)) / Brightest(_LightColor0.rgb) * (1 - IS_SPARE_SUN);

                // A scene with no lights at all is not meant as night. Its sky lights it, or else a fair day does.
                if (!any(ambient + _LightColor0.rgb * (1 - IS_SPARE_SUN) + HAS_LIGHTS))
                {
                    ambient = Probe(float3(0, 1, 0), 6) * 1.5;
                    if (!any(ambient)) ambient = 1;
                }
                float exposure = EXPOSURE > 0 ? sqrt(EXPOSURE) : 1;
                o.ambient = float4(ambient, sunlight) * exposure / Brightest((ambient + _LightColor0.rgb * sunlight) * exposure);
                o.sun = saturate(_WorldSpaceLightPos0.y * 30) / Brightest(_LightColor0.rgb);
            }

            // How far a layer has drifted, at this many tiles a second.
            float2 Pan(float2 velocity)
            {
                return frac(round(velocity * 1000) / 1000 * _Time.y);
            }

            float4 Phases(float4x4 waves, float2 rest)
            {
                return waves[0] * rest.x + waves[1] * rest.y - UNITY_TWO_PI * frac(waves[3] * (_Time.y + HEAD_START));
            }

            float2 Rise(float4x4 waves, float4 cosines)
            {
                return float2(dot(waves[0], cosines), dot(waves[1], cosines));
            }

            // Adds four waves, and returns their slope at rest. One that is too short for the mesh's cells fades out.
            float2 AddWaves(float4x4 waves, float4 phases, float cell, inout float3 offset, inout float3 stretch)
            {
                float4 number = sqrt(waves[0] * waves[0] + waves[1] * waves[1]);
                float4 amplitude = waves[2] * saturate(2 - number * cell);
                float4 sines = amplitude * sin(phases);
                float4 cosines = amplitude * cos(phases);
                float4 alongX = waves[0] * _Pinch / number;
                float4 alongZ = waves[1] * _Pinch / number;
                offset += float3(dot(alongX, cosines), dot(sines, 1), dot(alongZ, cosines));
                stretch -= float3(dot(alongX * waves[0], sines), dot(alongX * waves[1], sines), dot(alongZ * waves[1], sines));
                return Rise(waves, cosines);
            }

            Varyings vert(float4 vertex : POSITION)
            {
                float3 rest = mul(unity_ObjectToWorld, vertex).xyz;
                if (_Grid.z > 0) rest = float3(_Grid.x, unity_ObjectToWorld._m13, _Grid.y) + vertex.xyz * _Grid.z;
                float cell = length(vertex.xz) * _Grid.z * _Grid.w;

                // Water gathers under crests, which makes them steeper than they would be at rest.
                Varyings o;
                float3 offset = 0;
                float3 stretch = float3(1, 0, 1);
                o.phases = Phases(LONG_WAVES, rest.xz);
                float2 longRise = AddWaves(LONG_WAVES, o.phases, cell, offset, stretch);
                float2 rise = longRise + AddWaves(SHORT_WAVES, Phases(SHORT_WAVES, rest.xz), cell, offset, stretch);
                float2 slope = (stretch.zx * rise - stretch.y * rise.yx) / (stretch.x * stretch.z - stretch.y * stretch.y);

                // The long waves are left to the pixels, which can show them much further out.
                o.flow = float4(rest.xz / _Wind.z, slope - longRise);
                o.layers.xy = mul(TURN, o.flow.xy) * 0.83 - Pan(mul(TURN, _Wind.xy) * 0.037);
                o.layers.zw = o.flow.xy * 3.7 - Pan(mul(TURN, _Wind.xy) * 0.09 / SWELL) * SWELL;

                float3 world = rest + offset;
                o.world = float4(world, -mul(UNITY_MATRIX_V, float4(world, 1)).z);
                o.toEye.xyz = unity_OrthoParams.w > 0 ? UNITY_MATRIX_V[2].xyz : _WorldSpaceCameraPos - world;

                // From high up, the grid has crests only in the middle of the view, where they would show as a spot.
                float altitude = abs(o.toEye.y) * _Grid.w * 16 / _Wind.z;
                o.toEye.w = offset.y / (_Wave0.z * 3 + 1e-9) * saturate(2 - altitude * 0.25);
                o.pos = mul(UNITY_MATRIX_VP, float4(world, 1));
                o.screen.xyz = ComputeGrabScreenPos(o.pos).xyw;
                o.screen.w = (o.toEye.w - 1 + _Foam * 1.6) * 3 * saturate(_Foam * 20);
                Illuminate(o);
                o.fogCoord = 0;
                UNITY_TRANSFER_FOG(o, o.pos);
                TRANSFER_SHADOW(o)

                // An endless sea runs on past the far plane, to the horizon.
                if (_Grid.z > 0 && o.pos.w > 0) o.pos.z = NEARER(o.pos.z, o.pos.w * lerp(FARTHEST, 0.5, 2e-6));
                return o;
            }

            // The rise for each unit of x and of z.
            float2 Slope(Varyings i, float footprint)
            {
                float2 slope = i.flow.zw + Rise(LONG_WAVES, LONG_WAVES[2] * cos(i.phases)) * saturate(1.1 - footprint * 4);
                float2 broad = mul(UnpackNormal(tex2Dbias(_WaterNormal, float4(i.layers.xy, 0, -1))).xy, TURN * 0.34);

                // Where the fine layer would blur to nothing, it fades out and comes back as a swell.
                float beyond = footprint * 16 - 2;
                float2 fineUv = i.layers.zw * (beyond > 0 ? 1 / SWELL : 1);
                float2 fine = UnpackNormal(tex2Dbias(_WaterNormal, float4(fineUv, 0, -1))).xy * (saturate(abs(beyond)) * 0.24);
                return slope - (broad + fine) * _Detail;
            }

            // The way downhill, and the curvature. Faint ripples are made much of, so that a ring shows all through its life.
            float3 Ripples(float3 world)
            {
                float2 place = (world.xz - unity_ObjectToWorld._m03_m23) * _RippleArea.x;
                float3 wave = tex2Dlod(_WaveTex, float4(place + 0.5, 0, 0)).rgb - 512.0 / 1023.0;
                return all(abs(place) < 0.5) ? wave / (0.03 + length(wave)) * _RippleArea.y : 0;
            }

            float RawDepth(float2 uv)
            {
                return SAMPLE_DEPTH_TEXTURE_LOD(_CameraDepthTexture, float4(uv, 0, 0));
            }

            // How far beneath the surface the thing at this place on the screen lies. Negative if it is in front.
            float Depth(Varyings i, float2 uv, float raw)
            {
                if (raw == FARTHEST) return ENDLESS;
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

                // Filtering blends four texels, and none of them may be of something in front.
                float4 box = bentUv.xyxy + _CameraDepthTexture_TexelSize.xyxy * float4(-0.5, -0.5, 0.5, 0.5);
                float raw = NEARER(NEARER(RawDepth(box.xy), RawDepth(box.zy)), NEARER(RawDepth(box.xw), RawDepth(box.zw)));
                float bentDepth = Depth(i, bentUv, raw);
                return bentDepth > 0 ? float3(bentUv, bentDepth) : float3(uv, depth);
            }

            // Two nets of light slide over each other, and are brightest where they cross.
            float Caustics(float2 place, float blur)
            {
                float first = tex2Dlod(_FoamTex, float4(place * 2.3 + Pan(float2(0.021, -0.043)), 0, blur)).g;
                float second = tex2Dlod(_FoamTex, float4(mul(TURN, place) * 2.9 + Pan(float2(-0.037, 0.017)), 0, blur)).g;
                float net = first * first + second * second;
                return net * net * 0.3 - 0.08;
            }

            // The bed fades through the shallow colour into the water's own.
            float3 Shallows(float2 uv, float clear, float3 water, float3 light, float3 caustics)
            {
                float3 bed = tex2Dlod(_SeaBed, float4(uv, 0, 0)).rgb * (1 + caustics * saturate(12 - 12 * clear));
                float cubed = clear * clear * clear;
                bed *= lerp(_ShallowColor.rgb, 1, cubed * cubed * clear);
                return lerp(lerp(water, _ShallowColor.rgb * light, clear * clear), bed, cubed);
            }

            // Foam runs up to shores in bands and gathers in patches on crests. It fills in from the walls of its lace.
            float Foam(float2 place, float nearShore, float onCrest, float blur)
            {
                float patch = tex2Dlod(_FoamTex, float4(place * 0.67 - Pan(_Wind.xy * 0.011), 0, blur - 2.2)).b;
                float band = 0.5 + 0.5 * sin(UNITY_TWO_PI * (nearShore * 2 + patch * 2 - frac(_Time.y * 0.23)));
                float cover = nearShore * (0.15 + band * 0.45) + pow(nearShore, 6) * 0.6
                    + onCrest * saturate(patch * 2.4 - 0.7) * (0.4 + _Foam * 0.6);
                float2 grain = tex2Dlod(_FoamTex, float4(place * 3.9 - Pan(_Wind.xy * 0.02), 0, blur)).gb * 0.55
                    + tex2Dlod(_FoamTex, float4(mul(TURN, place) * 11.3 + Pan(0.02), 0, blur + 1.4)).gb * 0.45;

                // A crest's foam is fresh, and has not yet drained into a net.
                float lace = lerp(grain.x, grain.y * 2.2 - 0.6, 0.65 - 0.45 * nearShore);
                return smoothstep(0.8 - cover, 1.4 - cover, lace) * saturate(cover * 4) * 0.95;
            }

            float3 Sky(float3 direction, float3 light)
            {
                UNITY_BRANCH if (_Horizon.a == 0) return Probe(direction, 1);
                float low = saturate(1 - direction.y);
                return lerp(_Zenith.rgb, _Horizon.rgb, low * low * low * low) * lerp(light, 1, _Zenith.a);
            }

            // The scene's objects, where they hide the sky. The picture's colours are multiplied by its alpha.
            float3 Mirrored(float3 sky, float2 uv, float2 slope, float share)
            {
                uv += mul((float3x3)UNITY_MATRIX_V, float3(slope.x, 0, slope.y)).xz * float2(0.04, 0.12);
                float4 seen = tex2Dlod(_MirrorTex, float4(1 - uv.x, uv.y, 0, 0));
                return sky * (1 - seen.a) + seen.rgb * seen.rgb * (share / max(seen.a, 0.01));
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
                float3 halfway = toEye + toLight;
                float aligned = dot(normal, halfway);
                float spread = 1 + roughness - aligned * abs(aligned) / (dot(halfway, halfway) + 1e-9);
                return roughness / (spread * spread) * (0.04 * _Highlights);
            }

            // Point and spot lights, where the host can list them.
            float3 Lamps(float3 world, float3 normal, float3 toEye, float roughness)
            {
                float3 sum = 0;
            #if defined(_ADDITIONAL_LIGHTS) && defined(RIPPLELAB_SCENE_INCLUDED)
                for (int lamp = 0; lamp < ripplelab_ExtraLightCount(); lamp++)
                {
                    float3 toLamp, color;
                    float attenuation;
                    ripplelab_ExtraLight(lamp, world, toLamp, color, attenuation);
                    sum += color * attenuation * saturate(toLamp.y * 30) * Glitter(normal, toEye, toLamp, roughness);
                }
            #endif
                return sum;
            }

            float Sunlit(Varyings i)
            {
                UNITY_LIGHT_ATTENUATION(share, i, i.world.xyz);
                return share;
            }

            fixed4 frag(Varyings i) : SV_Target
            {
                // The share of the longest wave that a pixel covers.
                float footprint = dot(fwidth(i.flow.xy), 0.8);
                float far = saturate(footprint * 8);
                float3 ripples = 0;
                UNITY_BRANCH if (_RippleArea.y > 0) ripples = Ripples(i.world.xyz);
                float2 slope = Slope(i, footprint) - ripples.xy;
                float3 normal = normalize(float3(-slope.x, 1, -slope.y));
                float3 toEye = normalize(i.toEye.xyz);

                float shadow = 1;
                UNITY_BRANCH if (i.world.w * SHADOW_END < 1) shadow = Sunlit(i);
                float3 light = i.ambient.rgb + _LightColor0.rgb * (i.ambient.w * shadow);
                float3 sun = _LightColor0.rgb * (i.sun * shadow);

                // Crests are thin, and glow with the light that passes through them. From above, their lee sides do.
                float glow = saturate(i.toEye.w * 0.4 + 0.3 - dot(slope, toEye.xz + _Wind.xy * (toEye.y * toEye.y * 1.3)));
                float3 water = lerp(_DeepColor.rgb, _ShallowColor.rgb, glow * glow * 0.4) * light;

                float nearShore = 0;
                UNITY_BRANCH if (HAS_BED)
                {
                    float2 uv = i.screen.xy / i.screen.z;
                    // At an object's edge the depth may be of the thing in front, which is no shore.
                    float depth = abs(Depth(i, uv, RawDepth(uv)));
                    float slant = 1 / (abs(toEye.y) + 1e-3);
                    float murkiness = (0.7 + 0.3 * slant) / _Clarity;
                    nearShore = saturate(1 - depth * (0.9 + 0.1 * slant) / max(_ShoreFoam, 1e-9));
                    UNITY_BRANCH if (depth * murkiness < 1)
                    {
                        float3 seen = Refract(i, slope, uv, depth);
                        float2 onBed = i.flow.xy - toEye.xz * (seen.z * 1.2 / _Wind.z) + slope * 0.02;
                        float3 caustics = sun * (Caustics(onBed, log2(footprint * 300)) * _Caustics);
                        water = Shallows(seen.xy, saturate(1 - seen.z * murkiness), water, light, caustics);
                    }
                }

                water *= 1 + ripples.z * 0.5 - dot(slope, _WorldSpaceLightPos0.xz) * i.ambient.w;

                // From afar, the faces that lean toward the eye hide the rest, and a pixel holds many small waves.
                float facing = saturate(dot(normal, toEye)) + far * 0.045;
                float roughness = 0.0005 + 0.02 * far;
                float3 bounce = 2 * facing * normal - toEye;
                bounce.y = abs(bounce.y) + 0.02;
                float fresnel = Fresnel(facing);
                float share = saturate(fresnel * _Reflection);
                float3 glitter = sun * sun * Glitter(normal, toEye, _WorldSpaceLightPos0.xyz, roughness)
                    + Lamps(i.world.xyz, normal, toEye, roughness);

                // Colours are squared to mix them, which is near enough to linear light.
                float3 sky = Sky(bounce, light);
                float3 shine = sky * sky * share + glitter * fresnel;
                UNITY_BRANCH if (EXPOSURE > 0) shine = MapTones(shine * EXPOSURE);
                UNITY_BRANCH if (_Mirror > 0) shine = Mirrored(shine, i.screen.xy / i.screen.z, slope * saturate(toEye.y * 5), share);
                float3 color = sqrt(water * water * (1 - share) + shine);

                float onCrest = saturate(i.screen.w);
                UNITY_BRANCH if (nearShore + onCrest > 0)
                {
                    float foam = Foam(i.flow.xy + slope * 0.015, nearShore, onCrest, log2(footprint * 300));
                    color = lerp(color, lerp(light, dot(light, 1.0 / 3), 0.5), foam);
                }

                UNITY_APPLY_FOG(i.fogCoord, color);
                return fixed4(color, 1);
            }
            ENDCG
        }
    }
}
