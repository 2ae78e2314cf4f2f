// The look of water's surface from above and from beneath, whatever moves it.
#ifndef WATER_SURFACE_INCLUDED
#define WATER_SURFACE_INCLUDED

#include "Optics.cginc"

float _Refraction, _Reflection, _Highlights;

// What lies in the water, as volume.shader lights it, with its height in alpha. From beneath, that is seen mirrored.
Texture2D _SeaBed;
SamplerState sampler_SeaBed;
float4 _SeaBed_TexelSize;
// What stands above the water: mirrored from above, and as it is from beneath. A mirror is turned left to right.
sampler2D _MirrorTex;
float2 _Pictures; // 1 for each of the two that has anything in it

#if UNITY_REVERSED_Z
    #define FARTHEST 0
    #define NEARER max
#else
    #define FARTHEST 1
    #define NEARER min
#endif

struct Water
{
    float3 place;
    float2 uv; // on the screen
    float3 toEye;
    float away;
    float2 slope;
    float2 smoothSlope; // with less of the smallest waves, which would only tear the pictures that it bends
    float roughness; // the mean square of the slopes that are too small to see
    float crest;     // 1 where the water is thin enough for the sun to shine through
    float shoreReach; // how deep a bed still matters to the foam
    float shadow;
    float4 skyLight; // with its `Headroom`
};

float3 ToPlace(float4 vertex)
{
    return mul((float3x3)unity_ObjectToWorld, vertex.xyz) + (unity_ObjectToWorld._m03_m13_m23 - _Origin);
}

float4 ToClip(float3 place)
{
    return mul(UNITY_MATRIX_P, float4(mul((float3x3)UNITY_MATRIX_V, place - _Eye), 1));
}

float EyeDepth(float3 place)
{
    return dot(UNITY_MATRIX_V[2].xyz, _Eye - place);
}

float3 ToScreen(float4 clipPlace)
{
    return float3((clipPlace.xy + clipPlace.w) / 2, clipPlace.w);
}

float4 SkyLightAndHeadroom()
{
    float3 light = SkyLight();
    return float4(light, Headroom(light));
}

Water Look(float3 place, float3 screen, float4 skyLight)
{
    Water water = (Water)0;
    water.place = place;
    water.uv = screen.xy / screen.z;
    water.toEye = unity_OrthoParams.w > 0 ? UNITY_MATRIX_V[2].xyz : normalize(_Eye - place);
    water.away = dot(_Eye - place, water.toEye);
    water.shadow = Sunlit(place);
    water.skyLight = skyLight;
    return water;
}

float3 Normal(Water water)
{
    return normalize(float3(-water.slope.x, 1, -water.slope.y));
}

// The bed's colour at a place on the screen, and how far the eye's ray goes on to meet it: below zero if it is all in
// front of the water. The picture is small, so its four nearest texels are blended by hand, each by as much as it shows.
float4 BedAt(Water water, float2 uv, float slant)
{
    float2 texel = clamp(uv * _SeaBed_TexelSize.zw - 0.5, 0, _SeaBed_TexelSize.zw - 1.001);
    int3 corner = int3(texel, 0);
    float4x4 texels = float4x4(_SeaBed.Load(corner), _SeaBed.Load(corner + int3(1, 0, 0)),
        _SeaBed.Load(corner + int3(0, 1, 0)), _SeaBed.Load(corner + int3(1, 1, 0)));
    float4 paths = (water.place.y - texels._m03_m13_m23_m33) * slant;
    float4 across = float4(1 - frac(texel), frac(texel));
    float4 weights = paths > -0.001 * water.away ? across.xzxz * across.yyww + 1e-4 : 0;
    paths = max(paths, 0);
    float4 shown = weights / (1 + paths * paths * (Murkiness() * Murkiness()));
    float total = dot(shown, 1);
    if (total == 0) return -1;
    return float4(mul(shown, texels).rgb * (1 / total), sqrt(dot(shown, paths * paths) / total));
}

// The light that comes up through the surface, and the bed's depth.
float3 Body(Water water, float3 deep, float3 light, out float depth)
{
    depth = 1e9;
    UNITY_BRANCH if (_Pictures.x == 0) return deep;

    // A ray bends toward the vertical, so at a slant it crosses less water than a straight one would.
    float steep = abs(water.toEye.y) + 1e-4;
    float bent = rsqrt(1 - (1 - steep * steep) / (WATER_INDEX * WATER_INDEX));
    float slant = lerp(bent, 1 / steep, 0.12) * (water.toEye.y < 0 ? -1 : 1);
    float below = water.place.y - _SeaBed.SampleLevel(sampler_SeaBed, water.uv, 0).a;
    UNITY_BRANCH if (below > max(_Clarity * 2.4, water.shoreReach)) return deep;
    float straight = below * slant;

    float2 shift = water.smoothSlope * (clamp(straight, 0, min(_Clarity * 0.3, water.away * 0.5)) * 0.4 * _Refraction);
    float3 screen = ToScreen(ToClip(water.place + float3(shift.x, 0, shift.y)));
    float4 bed = BedAt(water, screen.xy / screen.z, slant);
    UNITY_BRANCH if (bed.a < 0) bed = BedAt(water, water.uv, slant);
    if (bed.a < 0) return deep;
    depth = max(bed.a, straight) / bent;
    return lerp(Through(bed.rgb, bed.a, deep, light), deep, saturate(bed.a / _Clarity * 2 - 1.8));
}

float Schlick(float cosine)
{
    float grazing = 1 - saturate(cosine);
    float squared = grazing * grazing;
    return 0.02 + 0.98 * squared * squared * grazing;
}

// The sea's slopes are Gaussian, as Cox and Munk measured, so its glitter follows Beckmann's distribution.
float Glitter(Water water, float3 normal, float3 toLight, float facing)
{
    float3 halfway = water.toEye + toLight;
    float squared = dot(halfway, halfway);
    float aligned = max(dot(normal, halfway), 1e-4);
    float secant = squared / (aligned * aligned); // squared, of the angle from the normal to the facets that glitter
    float roughness = water.roughness + 0.0004;
    float facets = exp((1 - secant) / roughness) * min(secant * secant, 1e4) / (roughness * (4 * facing + 0.08));
    return min(facets * Schlick(sqrt(squared) / 2), 48) * saturate(toLight.y * 40 + 0.5) * _Highlights;
}

// Point and spot lights, where the host can list them.
float3 Lamps(Water water, float3 normal, float facing)
{
    float3 sum = 0;
#if defined(WATER_EXTRAS) && defined(RIPPLELAB_SCENE_INCLUDED)
    for (int lamp = 0; lamp < ripplelab_ExtraLightCount(); lamp++)
    {
        float3 toLamp, color;
        float attenuation;
        ripplelab_ExtraLight(lamp, _Origin + water.place, toLamp, color, attenuation);
        sum += color * (attenuation * UNITY_INV_PI * Glitter(water, normal, toLamp, facing));
    }
#endif
    return sum;
}

// How far the slope moves a picture on the screen.
float2 Wobble(Water water)
{
    float2 turned = mul((float3x3)UNITY_MATRIX_V, float3(water.smoothSlope.x, 0, water.smoothSlope.y)).xz;
    return turned * float2(0.07, 0.22) * saturate(abs(water.toEye.y) * 4);
}

float3 WaterLight(Water water)
{
    // Light is scattered in from all around, so a shadow on water is never as dark as one on land.
    return (water.skyLight.rgb + SunLight() * (0.45 + 0.55 * water.shadow)) * water.skyLight.a;
}

float3 FoamLight(Water water)
{
    float facing = saturate(dot(Normal(water), _Sun) * 0.8 + 0.2 * saturate(_Sun.y * 4 + 0.5));
    return 0.86 * (water.skyLight.rgb + _SunColor * (facing * water.shadow));
}

float3 FromAbove(Water water, out float depth)
{
    float3 normal = Normal(water);
    float3 light = WaterLight(water);
    float facing = saturate(dot(normal, water.toEye));

    // The sun shines through a crest toward the eye, and the sky through any face that leans to it.
    float behind = saturate(0.5 - 0.5 * dot(water.toEye.xz, _Sun.xz));
    float leaning = saturate(0.25 - 2.2 * dot(water.slope, water.toEye.xz));
    float3 backlight = _SunColor * (water.shadow * water.skyLight.a * saturate(_Sun.y * 20 + 0.5));
    backlight *= behind * behind * behind * 0.2;
    float3 glow = (_ShallowColor.rgb * (backlight.g + light * 0.13) + backlight * (_ShallowColor.g * 0.2)) * (water.crest * leaning);
    float3 body = Body(water, _DeepColor.rgb * light * (0.62 + 0.38 * facing) + glow, light, depth);

    // From afar, the faces that lean toward the eye hide the rest, and they mirror a higher part of the sky.
    float spread = sqrt(water.roughness);
    float seen = facing + spread * (1 - facing) * (1 - facing) * 0.6;
    float3 bounce = 2 * facing * normal - water.toEye;
    bounce.y = abs(bounce.y) + 0.015 + spread * 0.6 * (1 - facing);
    float3 mirrored = Sky(bounce, min(spread * 22, 3));
    float3 glitter = _SunColor * (Glitter(water, normal, _Sun, seen) * water.shadow);
    UNITY_BRANCH if (_Pictures.y > 0)
    {
        float2 uv = water.uv + Wobble(water);
        float4 objects = Decode(tex2Dlod(_MirrorTex, float4(1 - uv.x, uv.y, 0, 0)));
        mirrored = mirrored * saturate(1 - objects.a) + objects.rgb;
        glitter *= saturate(1 - objects.a);
    }
    glitter += Lamps(water, normal, seen);

    // With no tone mapping, glitter would be cut off at white, in blots with hard edges.
    glitter /= 1 + glitter.g * 0.9 * _Encoded;
    return lerp(body, mirrored, saturate(Schlick(seen) * _Reflection)) + glitter;
}

// Within 48.6° of the normal is Snell's window, which holds the whole sky. Beyond it the surface is a perfect mirror.
float3 FromBeneath(Water water)
{
    water.slope = lerp(water.slope, water.smoothSlope, 0.6);
    float3 normal = Normal(water);
    float3 light = WaterLight(water);
    float2 uv = water.uv + Wobble(water);
    float inside = max(-dot(normal, water.toEye), 0.001);

    float3 bounce = -water.toEye - 2 * inside * normal;
    bounce.y = -abs(bounce.y);
    float3 mirrored = Haze(bounce, 0, light);
    UNITY_BRANCH if (_Pictures.x > 0)
    {
        float4 bed = _SeaBed.SampleLevel(sampler_SeaBed, float2(1 - uv.x, uv.y), 0);
        float path = max(-bed.a, 0) / max(-bounce.y, 0.02);
        mirrored = lerp(bed.rgb * Transmittance(path) + mirrored * (1 - exp(-Murkiness() * path)), mirrored, saturate(path / _Clarity - 1));
    }

    // Slopes too small to see blur the window's edge.
    float opening = 1 - WATER_INDEX * WATER_INDEX * (1 - inside * inside);
    float blur = 1.5 * sqrt(water.roughness) + fwidth(opening);
    float outside = sqrt(max(opening, 0) + 0.25 * blur * saturate(1 - abs(opening) / (blur + 1e-6)));
    float2 amplitudes = float2(WATER_INDEX * inside - outside, inside - WATER_INDEX * outside)
        / float2(WATER_INDEX * inside + outside, inside + WATER_INDEX * outside);

    float3 onward = normalize(normal * (outside - WATER_INDEX * inside) - WATER_INDEX * water.toEye);
    float3 sky = Sky(float3(onward.x, abs(onward.y), onward.z), 0.5);
    sky /= 1 + 0.5 * max(sky.g / _Zenith.a - 0.6, 0);
    float width = 0.002 + water.roughness * 0.4;
    float offSun = 1 - dot(onward, _Sun);
    sky += _SunColor * (water.shadow * _Highlights * (0.03 * exp(-offSun / width) / width + 0.5 * exp(-offSun * 20)));
    UNITY_BRANCH if (_Pictures.y > 0)
    {
        float4 objects = Decode(tex2Dlod(_MirrorTex, float4(uv, 0, 0)));
        sky = sky * saturate(1 - objects.a) + objects.rgb;
    }

    // The window gathers the sky's light into a narrower cone, which brightens it.
    return lerp(sky * (WATER_INDEX * WATER_INDEX), mirrored, saturate(dot(amplitudes, amplitudes) / 2));
}

// On a screen, three.js's materials mix their fog with the values that it shows.
float3 Fogged(float3 color, float fogCoord)
{
    UNITY_CALC_FOG_FACTOR(fogCoord);
    UNITY_BRANCH if (unityFogFactor >= 1) return color;
    UNITY_BRANCH if (_Encoded > 0) return ToLight(lerp(Encode(unity_FogColor.rgb), Encode(saturate(color)), unityFogFactor));
    UNITY_FOG_LERP_COLOR(color, unity_FogColor, unityFogFactor);
    return color;
}

// Up to eight hulls are kept dry. Each has a tile of `_HullTex` that holds the height of its bottom, and three rows of
// the matrix to its box, which runs from 0 to 1.
float _HullCount;
float4 _Hulls[24];
sampler2D _HullTex;

void ClipHulls(float3 place)
{
#if defined(WATER_EXTRAS) || defined(WATER_ENLARGED)
    for (int hull = 0; hull < (int)_HullCount; hull++)
    {
        float3 inBox = mul(float3x4(_Hulls[3 * hull], _Hulls[3 * hull + 1], _Hulls[3 * hull + 2]), float4(place, 1));
        if (any(inBox != saturate(inBox))) continue;
        if (inBox.y > tex2Dlod(_HullTex, float4(inBox.x, (inBox.z + hull) / 8, 0, 0)).r) discard;
    }
#endif
}

// volume.shader knows the surface by this alpha, and does not light it again.
static const float UNDERSIDE = 2;

// Counts a pixel's ray going into the water in red, and coming out in green, which tells where it started. The nearest
// crossing alone would not do: seen edge on, rounding turns thin triangles over.
float4 Side(float facing : VFACE) : SV_Target
{
    return (facing > 0 ? float4(1, 0, 0, 0) : float4(0, 1, 0, 0)) / 255;
}

#endif
