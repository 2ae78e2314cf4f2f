// How light behaves in water. Colours are linear, and places are measured from `_Origin`, a point of the water's level
// near the camera, so that they stay precise anywhere in the world.
#ifndef WATER_OPTICS_INCLUDED
#define WATER_OPTICS_INCLUDED

#include "UnityCG.cginc"
#include "AutoLight.cginc"

float4 _ShallowColor, _DeepColor;
float _Clarity;
float3 _Absorption; // for each colour, over that of the clearest
float3 _Origin, _Eye;
float3 _Sun;      // The way to the sun.
float4 _Shadowed; // The centre of a sphere that holds its shadows, and the square of its radius.
float3 _SunColor; // What a white surface that faces it shows.
float4 _Ambient;  // The light from above; and how much of the sky's own to add.
float4 _Horizon;  // A plain sky at the horizon, with an alpha of 0 to use the reflection probe;
float4 _Zenith;   // and overhead, with the most light that the water's colours take.

static const float WATER_INDEX = 1.333;

float3 Probe(float3 direction, float blur)
{
    return DecodeHDR(UNITY_SAMPLE_TEXCUBE_LOD(unity_SpecCube0, direction, blur), unity_SpecCube0_HDR);
}

float3 Sky(float3 direction, float blur)
{
    UNITY_BRANCH if (_Horizon.a == 0) return Probe(direction, blur);
    float low = saturate(1 - normalize(direction).y);
    return lerp(_Zenith.rgb, _Horizon.rgb, low * low * low * low);
}

float3 SkyLight()
{
    UNITY_BRANCH if (_Ambient.a == 0) return _Ambient.rgb;
    float3 toward = normalize(float3(_Sun.x + 1e-3, 0, _Sun.z));
    float3 across = float3(toward.z, 0, -toward.x);
    float3 up = float3(0, 0.55, 0);
    float3 around = Sky(up + toward, 4) + Sky(up - toward, 4) + Sky(up + across, 4) + Sky(up - across, 4);
    return _Ambient.rgb + (Sky(up, 5) * 0.4 + around * 0.15) * _Ambient.a;
}

float3 SunLight()
{
    return _SunColor * saturate(_Sun.y);
}

// Scales light to white at most, so that the water keeps its colours under a sun of any strength. Dim light is
// lifted a little, as the eye would.
float Headroom(float3 skyLight)
{
    float3 light = skyLight + SunLight();
    float level = max(light.r, max(light.g, light.b)) / _Zenith.a;
    return level > 1 ? 1 / level : pow(max(level, 0.05), -0.35);
}

float Sunlit(float3 place)
{
#ifdef RIPPLELAB_SCENE_INCLUDED
    UNITY_BRANCH if (dot(place - _Shadowed.xyz, place - _Shadowed.xyz) < _Shadowed.w) return ripplelab_Shadow(_Origin + place);
#endif
    return 1;
}

// The way to the sun, as it is seen from under level water.
float3 SunBeneath()
{
    float2 level = _Sun.xz / WATER_INDEX;
    return float3(level.x, sqrt(1 - dot(level, level)), level.y);
}

// Of the clearest colour. A bed at the depth `_Clarity` shows with a fiftieth of its strength.
float Murkiness()
{
    return 2.6 / _Clarity;
}

// Beer and Lambert's law.
float3 Transmittance(float path)
{
    return exp(-_Absorption * (Murkiness() * path));
}

// What is seen through water that deepens from `near` to `far`. Over a bed it glows with the shallow colour.
float3 Through(float3 seen, float path, float3 deep, float3 light)
{
    float clear = exp(-Murkiness() * path);
    return seen * Transmittance(path) + lerp(deep, _ShallowColor.rgb * light, clear * 0.6) * (1 - clear);
}

// The colour of endless water, seen from within it at some depth.
float3 Haze(float3 direction, float depth, float3 light)
{
    float daylight = exp(-0.25 * Murkiness() * depth);
    float upward = saturate(0.42 + 0.58 * direction.y);
    float sunward = saturate(dot(direction, SunBeneath()));
    float glow = (upward * upward * 0.62 + pow(sunward, 6) * 0.25) * daylight;
    return (_DeepColor.rgb * (0.55 + 1.5 * upward) + _ShallowColor.rgb * glow) * light * (0.25 + 0.75 * daylight);
}

// 1 on a screen with no tone mapping. The pictures of the scene are then stored as it shows them.
float _Encoded;

float3 Encode(float3 light)
{
    return light < 0.0031308 ? light * 12.92 : 1.055 * pow(light, 1 / 2.4) - 0.055;
}

float3 ToLight(float3 encoded)
{
    return encoded < 0.04045 ? encoded / 12.92 : pow((encoded + 0.055) / 1.055, 2.4);
}

// A picture's texel as light. Its colour is multiplied by its alpha, before and after.
float4 Decode(float4 texel)
{
    UNITY_BRANCH if (_Encoded == 0) return texel;
    float cover = texel.a > 0 ? min(texel.a, 1) : 1;
    return float4(ToLight(texel.rgb / cover) * cover, texel.a);
}

#endif
