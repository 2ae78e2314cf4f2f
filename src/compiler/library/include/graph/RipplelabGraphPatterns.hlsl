// Noise, shapes and warps of uv.
#ifndef RIPPLELAB_GRAPH_PATTERNS_INCLUDED
#define RIPPLELAB_GRAPH_PATTERNS_INCLUDED

#include "Hashes.hlsl"
#include "RipplelabMaths.hlsl"

// Corners are in the order (0, 0), (1, 0), (0, 1), (1, 1).
float Graph_Bilinear(float4 corners, float2 t) {
  float2 rows = lerp(corners.xz, corners.yw, t.x);
  return lerp(rows.x, rows.y, t.y);
}

float Graph_Slope(float hash, float2 offset) {
  return dot(normalize(float2(hash - floor(hash + 0.5), abs(hash) - 0.5)), offset);
}

// Value noise in three octaves, Perlin's noise, and the distance to the nearest of a point in each cell.
#define RIPPLELAB_NOISES(suffix, valueHash, slopeHash, pointHash) \
  float Graph_ValueNoise##suffix(float2 p) { \
    float2 cell = floor(p); \
    float4 corners = float4(valueHash(cell).x, valueHash(cell + float2(1, 0)).x, valueHash(cell + float2(0, 1)).x, \
                            valueHash(cell + 1).x); \
    return Graph_Bilinear(corners, smoothstep(0, 1, p - cell)); \
  } \
  float Graph_SimpleNoise##suffix(float2 p) { \
    return Graph_ValueNoise##suffix(p) / 8 + Graph_ValueNoise##suffix(p / 2) / 4 + Graph_ValueNoise##suffix(p / 4) / 2; \
  } \
  float Graph_GradientNoise##suffix(float2 p) { \
    float2 cell = floor(p), t = p - cell, across = float2(1, 0), up = float2(0, 1); \
    float4 corners = float4(Graph_Slope(slopeHash(cell).x, t), Graph_Slope(slopeHash(cell + across).x, t - across), \
                            Graph_Slope(slopeHash(cell + up).x, t - up), Graph_Slope(slopeHash(cell + 1).x, t - 1)); \
    return 0.5 + Graph_Bilinear(corners, t * t * t * (t * (6 * t - 15) + 10)); \
  } \
  float4 Graph_Voronoi##suffix(float2 p, float angle) { \
    float4 nearest = 8; \
    for (int i = 0; i < 9; i++) { \
      float2 neighbour = float2(i % 3, i / 3) - 1; \
      float2 phase = angle * pointHash(floor(p) + neighbour); \
      float2 site = 0.5 + 0.5 * float2(sin(phase.y), cos(phase.x)); \
      float reach = distance(neighbour + site, frac(p)); \
      if (reach < nearest.x) nearest.xyz = float3(reach, site); \
    } \
    return nearest; \
  }
RIPPLELAB_NOISES(, Graph_LatticeHash, Graph_LatticeHash, Graph_LatticeHash)
RIPPLELAB_NOISES(Legacy, Graph_SineHash, Graph_PermutationHash, Graph_SineHash2)

// The squares fade to grey as they near the size of a pixel.
float Graph_Checkerboard(float2 p) {
  float2 pixel = sqrt(Sq(ddx(p)) + Sq(ddy(p)));
  float2 side = clamp(0.35 * (4 * abs(frac(p + 0.25) - 0.5) - 1) / pixel, -1, 1);
  return saturate(0.5 + 0.5 * side.x * side.y * sqrt(saturate(1.1 - max(pixel.x, pixel.y))));
}

// One where `reach` is under 1, with an edge a pixel wide.
float Graph_Inside(float reach) { return saturate((1 - reach) / max(fwidth(reach), 1e-5)); }

float Graph_Polygon(float2 p, float sides) {
  float sector = TWO_PI / sides, angle = atan2(p.x, -p.y);
  return Graph_Inside(length(p) * cos(angle - sector * floor(0.5 + angle / sector)) / abs(cos(sector / 2)));
}

float Graph_Rectangle(float2 p, float2 size) {
  float2 outside = abs(p) - size, cover = 1 - outside / fwidth(outside);
  return saturate(min(cover.x, cover.y));
}

float Graph_SmoothRectangle(float2 p, float2 size) {
  float2 pixel = min(fwidth(p), 0.5), cover = min(saturate(0.5 + (size - abs(p)) / pixel), 2 * size / pixel);
  return cover.x * cover.y;
}

float Graph_RoundedRectangle(float2 p, float2 size, float radius) {
  float corner = max(Min3(abs(2 * radius), abs(size.x), abs(size.y)), 1e-5);
  return Graph_Inside(length(max(abs(p) - size + corner, 0)) / corner);
}

// Folded into half of one side's sector, which is flat up to `flat` radians from its middle and an arc beyond.
float Graph_RoundedPolygon(float2 p, float2 size, float sides, float roundness) {
  float halfSector = PI / floor(abs(sides));
  float flat = halfSector * (1 - clamp(roundness, 1e-6, 1));
  float2 scaled = p / (size == 0 ? 1e-6 : size) / cos(halfSector);
  float angle = abs(fmod(atan2(scaled.y, scaled.x) + 2.5 * PI + halfSector, 2 * halfSector) - halfSector);

  float inset = tan(flat) / tan(halfSector);
  float toCentre = inset / cos(halfSector), radius = 1 - inset;
  float turn = halfSector * (halfSector - angle) / (halfSector - flat);
  float toArc = sqrt(Sq(toCentre) + Sq(radius) + 2 * toCentre * radius * cos(turn));
  return Graph_Inside(length(scaled) * (angle > flat ? 1 / toArc : cos(angle)));
}

float2 Graph_Turn(float2 v, float angle) { return v * cos(angle) + float2(-v.y, v.x) * sin(angle); }
// Unity divides by 6.28, not by two pi.
float2 Graph_Polar(float2 v) { return float2(2 * length(v), atan2(v.x, v.y) / 6.28); }
float2 Graph_RadialShear(float2 v) { return float2(v.y, -v.x) * dot(v, v); }
float2 Graph_Spherize(float2 v) { return v * Sq(dot(v, v)); }

float2 Graph_Flipbook(float2 uv, float2 grid, float tile, bool2 inverted) {
  float index = floor(fmod(tile + 1e-5, grid.x * grid.y));
  float row = floor((index + 0.5) / grid.x);
  float2 cell = float2(index - row * grid.x, row);
  return (uv + (inverted ? grid - 1 - cell : cell)) / grid;
}

#endif
