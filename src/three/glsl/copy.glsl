uniform int conversion; // 1 to sRGB, 2 to linear

#ifdef CUBE
uniform highp samplerCube source;
uniform int face;

vec4 read() {
  vec2 p = uv * 2.0 - 1.0;
  vec3 directions[6] = vec3[](
    vec3(1, -p.y, -p.x), vec3(-1, -p.y, p.x), vec3(p.x, 1, p.y),
    vec3(p.x, -1, -p.y), vec3(p.x, -p.y, 1), vec3(-p.x, -p.y, -1));
  return textureLod(source, directions[face] * vec3(1, 1, -1), 0.0);
}
#else
uniform highp sampler2D source;
uniform vec4 region;

vec4 read() {
  return textureLod(source, uv * region.xy + region.zw, 0.0);
}
#endif

void main() {
  result = read();
  if (conversion == 1) result.rgb = host_toSrgb(result.rgb);
  if (conversion == 2) result.rgb = host_toLinear(result.rgb);
#ifdef host_TONE_MAP
  result.rgb = host_undoToneMapping(result.rgb);
#endif
}
