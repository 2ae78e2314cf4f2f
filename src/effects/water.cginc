// What the effects on a picture share: where its water is, how that water lies, and how a slope is shaded.
// A mask and a horizon count only with the keyword _CONFINED.

#if _CONFINED

sampler2D _Mask;  // white moves
float4 _Mask_ST;
float4 _Plane;    // one over the horizon's v, the scale of u and of v on the water

// The size of things at this row, against their size at the bottom edge.
float Nearness(float2 uv)
{
    return max(1 - uv.y * _Plane.x, 0.001);
}

// Where a point of the picture lies on the water. With no horizon, that is its own uv.
float2 OnPlane(float2 uv)
{
    return (uv - float2(0.5, 0)) / Nearness(uv) * _Plane.yz + float2(0.5, 0);
}

// 1 for waves that are six pixels apart or more, and 0 at three, below which they would shimmer.
float2 Resolved(float2 wavesInPixel)
{
    return saturate(2 - wavesInPixel * 6 * sign(_Plane.x));
}

// The ends of the range are cut off, since a JPEG's black and white are not quite so.
float Coverage(float4 mask)
{
    return saturate(mask.g * mask.a * 1.06 - 0.03);
}

// 1 on the water, and 0 on land, in the sky, or beside the photo.
float Water(float2 uv)
{
    float2 inPhoto = uv * _Mask_ST.xy + _Mask_ST.zw;
    return all(inPhoto == saturate(inPhoto)) && uv.y * _Plane.x < 1 ? Coverage(tex2Dlod(_Mask, inPhoto.xyyy * float4(1, 1, 0, 0))) : 0;
}

// Shortens an offset with distance and toward the shore, and drops one that would fetch a colour from beyond it.
float2 Confine(float2 uv, float2 offset, float water)
{
    float around = Coverage(tex2Dbias(_Mask, float4(uv * _Mask_ST.xy + _Mask_ST.zw, 0, 4)));
    offset = saturate(uv + offset * Nearness(uv) * clamp(2 * around - water, 0, water)) - uv;
    return Water(saturate(uv + offset + sign(offset) * fwidth(uv))) > water / 2 ? offset : 0;
}

#else

#define OnPlane(uv) (uv)
#define Resolved(wavesInPixel) float2(1, 1)
#define Water(uv) 1
#define Confine(uv, offset, water) (offset)

#endif

// Light and shade in the picture's own colours, as a tilted mirror gives them: paler where `light` is positive, and
// deeper where it is negative. Colours are premultiplied.
fixed4 Brighten(fixed4 color, float light)
{
    color.rgb += color.rgb * (1.15 * color.a - color.rgb) * light;
    return color;
}

// The same on a slope, which also enriches the hue, so that its shade is never grey. A glint is white, and so is a
// faint sheen of sky, without which rings would be lost on a dark picture.
fixed4 Shade(fixed4 color, float light, float glint)
{
    color.rgb += (color.rgb - dot(color.rgb, 1.0 / 3)) * abs(light) * 0.7;
    return lerp(Brighten(color, light), 1, saturate(glint + max(light, 0) * color.a * 0.25));
}
