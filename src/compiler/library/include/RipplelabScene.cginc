// The host's lights, shadows and fog. Uniforms choose the case, so that one program serves every scene.
// With all of them zero there is no fog, no shadow, no falloff and no further light.
#ifndef RIPPLELAB_SCENE_INCLUDED
#define RIPPLELAB_SCENE_INCLUDED

#define RIPPLELAB_MAX_EXTRA_LIGHTS 8

// A light is three vectors:
//   position, 1; or the direction toward it, 0
//   the direction back along a spot's axis, and the cosine of its outer angle
//   1 / range, the power of distance that it fades with, the cosine of the inner angle, and 1 for a spot
float4 ripplelab_Light[3];
float4 ripplelab_ExtraLights[3 * RIPPLELAB_MAX_EXTRA_LIGHTS];
float4 ripplelab_ExtraLightColors[RIPPLELAB_MAX_EXTRA_LIGHTS];
float ripplelab_ExtraLightTotal;

float4x4 ripplelab_WorldToShadow;
float4 ripplelab_ShadowParams; // strength, depth bias, filter radius in uv, 1 for a cube map
float2 ripplelab_ShadowDepth;  // A cube map holds x + y / (distance along the face's axis).
float3 ripplelab_ShadowEncoding; // 1 if depth is reversed, the scale of logarithmic depth, 1 for a variance map
Texture2D ripplelab_ShadowMoments; // A variance map holds the mean depth and its standard deviation.
SamplerState sampler_ripplelab_ShadowMoments;
Texture2D ripplelab_ShadowMap;
SamplerComparisonState sampler_ripplelab_ShadowMap;
TextureCube ripplelab_ShadowCube;
SamplerState sampler_ripplelab_ShadowCube;

float3 ripplelab_Fog; // start, 1 / (end - start), density

float ripplelab_Falloff(float4 place, float4 axis, float4 shape, float3 worldPos)
{
    if (place.w == 0) return 1;
    float3 toLight = place.xyz - worldPos;
    float dist = max(length(toLight), 1e-6);
    float reach = dist * shape.x;
    float window = saturate(1 - reach * reach * reach * reach);
    float cone = shape.w == 0 ? 1 : smoothstep(axis.w, shape.z, dot(toLight / dist, axis.xyz));
    return cone * window * window / max(pow(dist, shape.y), 0.01);
}

float ripplelab_LightAttenuation(float3 worldPos)
{
    return ripplelab_Falloff(ripplelab_Light[0], ripplelab_Light[1], ripplelab_Light[2], worldPos);
}

int ripplelab_ExtraLightCount()
{
    return (int)ripplelab_ExtraLightTotal;
}

void ripplelab_ExtraLight(int i, float3 worldPos, out float3 direction, out float3 color, out float attenuation)
{
    float4 place = ripplelab_ExtraLights[3 * i];
    direction = normalize(place.xyz - worldPos * place.w);
    color = ripplelab_ExtraLightColors[i].rgb;
    attenuation = ripplelab_Falloff(place, ripplelab_ExtraLights[3 * i + 1], ripplelab_ExtraLights[3 * i + 2], worldPos);
}

// Between ordinary depth and the map's, either way.
float ripplelab_StoredDepth(float depth)
{
    return ripplelab_ShadowEncoding.x != 0 ? 1 - depth : depth;
}

// Chebyshev's bound, with its tail cut where three.js cuts it, so that light does not bleed through.
float ripplelab_VarianceShadow(float3 coord)
{
    float2 moments = ripplelab_ShadowMoments.SampleLevel(sampler_ripplelab_ShadowMoments, coord.xy, 0).xy;
    float behind = max(coord.z - ripplelab_StoredDepth(moments.x), 0);
    float variance = max(moments.y * moments.y, 1e-7);
    return saturate((variance / (variance + behind * behind) - 0.3) / 0.65);
}

float ripplelab_ShadowTap(float3 coord, float x, float y)
{
    float2 uv = coord.xy + float2(x, y) * ripplelab_ShadowParams.z;
    return ripplelab_ShadowMap.SampleCmpLevelZero(sampler_ripplelab_ShadowMap, uv, coord.z);
}

float ripplelab_FlatShadow(float4 projected)
{
    float3 coord = projected.xyz / projected.w;
    coord.z += ripplelab_ShadowParams.y;
    if (projected.w <= 0 || coord.z > 1 || any(coord.xy != saturate(coord.xy))) return 1;
    if (ripplelab_ShadowEncoding.y != 0)
        coord.z = log2(1 + projected.w) * ripplelab_ShadowEncoding.y + ripplelab_ShadowParams.y;
    if (ripplelab_ShadowEncoding.z != 0) return ripplelab_VarianceShadow(coord);
    coord.z = ripplelab_StoredDepth(coord.z);
    return 0.25 * (ripplelab_ShadowTap(coord, -0.5, -0.5) + ripplelab_ShadowTap(coord, 0.5, -0.5)
        + ripplelab_ShadowTap(coord, -0.5, 0.5) + ripplelab_ShadowTap(coord, 0.5, 0.5));
}

float ripplelab_CubeTap(float3 fromLight, float3 offset)
{
    // The map is not filtered, so a tap is drawn toward the light by about as much as it strays from the point.
    float3 extent = abs(fromLight);
    float along = max(extent.x, max(extent.y, extent.z));
    float nearer = along * (1 - 4 * ripplelab_ShadowParams.z);
    float depth = ripplelab_ShadowDepth.x + ripplelab_ShadowDepth.y / nearer + ripplelab_ShadowParams.y;
    float3 direction = fromLight + offset * along * ripplelab_ShadowParams.z;
    float stored = ripplelab_ShadowCube.SampleLevel(sampler_ripplelab_ShadowCube, direction, 0).r;
    return step(min(depth, 1), ripplelab_StoredDepth(stored));
}

// The corners of a tetrahedron spread over the face, whichever face it is.
float ripplelab_CubeShadow(float3 fromLight)
{
    return 0.25 * (ripplelab_CubeTap(fromLight, float3(1, 1, 1)) + ripplelab_CubeTap(fromLight, float3(1, -1, -1))
        + ripplelab_CubeTap(fromLight, float3(-1, 1, -1)) + ripplelab_CubeTap(fromLight, float3(-1, -1, 1)));
}

float ripplelab_Shadow(float3 worldPos)
{
    if (ripplelab_ShadowParams.x == 0) return 1;
    float4 projected = mul(ripplelab_WorldToShadow, float4(worldPos, 1));
#ifdef UNITY_PASS_FORWARDADD
    // The main light is directional, so only these passes spend a texture unit on the cube.
    if (ripplelab_ShadowParams.w != 0) return lerp(1, ripplelab_CubeShadow(projected.xyz), ripplelab_ShadowParams.x);
#endif
    return lerp(1, ripplelab_FlatShadow(projected), ripplelab_ShadowParams.x);
}

#ifdef UNITY_COLORSPACE_GAMMA
#define ripplelab_MixFog(fog, color, visibility) lerp(fog, color, visibility)
#else
// The scene's fog colour; then the light that tone mapping shows as that colour, and the light that it shows as middle
// grey, which is 0 if there is no tone mapping.
float4 ripplelab_MappedFog[2];

// On a canvas three.js adds fog after tone mapping, so that full fog matches a background of the same colour.
float3 ripplelab_MixFog(float3 fog, float3 color, float visibility)
{
    float grey = ripplelab_MappedFog[1].w;
    if (grey == 0 || any(fog != ripplelab_MappedFog[0].rgb)) return lerp(fog, color, visibility);
    // light / (light + grey) is close to a tone curve and the sRGB curve together.
    float3 light = max(color, 0), fogLight = ripplelab_MappedFog[1].rgb;
    float3 shown = lerp(fogLight / (fogLight + grey), light / (light + grey), visibility);
    return grey * shown / max(1 - shown, 1e-6);
}
#endif

// The curves are three.js's, so that a surface fades with those around it.
float ripplelab_FogVisibility(float eyeDepth)
{
    float thickness = ripplelab_Fog.z * eyeDepth;
    return exp(-thickness * thickness) * (1 - smoothstep(0, 1, (eyeDepth - ripplelab_Fog.x) * ripplelab_Fog.y));
}

#endif
