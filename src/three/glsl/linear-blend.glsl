// Linear blending on a target that holds sRGB, where WebGL would blend the encoded values. The shader blends with a copy
// of the target, and writes what WebGL must add to its own share of the target to get that result. So overlapping
// triangles, which the copy does not show, still blend.
#ifdef host_LINEAR_BLEND
uniform highp sampler2D host_beneath;

// In the order of BLEND_FACTORS.
vec3 host_factor(int index, vec4 src, vec4 dst) {
  vec3 factors[11] = vec3[](
    vec3(0), vec3(1), dst.rgb, src.rgb, 1.0 - dst.rgb, src.aaa, 1.0 - src.rgb, dst.aaa, 1.0 - dst.aaa,
    vec3(min(src.a, 1.0 - dst.a)), 1.0 - src.aaa);
  return factors[index];
}

// `host_draw.w` has four bits each for the source's factor, the target's, the operation, and the factor that WebGL uses.
vec3 host_blend(vec4 src) {
  ivec4 modes = (ivec4(host_draw.w) >> ivec4(0, 4, 8, 12)) & 15;
  vec4 dst = texelFetch(host_beneath, ivec2(gl_FragCoord.xy), 0);
  vec3 encoded = dst.rgb;
  src.a = clamp(src.a, 0.0, 1.0);
  dst.rgb = host_toLinear(dst.rgb);
#ifdef host_TONE_MAP
  // Light adds up before tone mapping. Any other blend comes after it, as it does for three.js's materials.
  bool addsLight = modes.y == 1;
  if (addsLight) {
    dst.rgb = host_undoToneMapping(dst.rgb);
    encoded = host_toSrgb(host_TONE_MAP(dst.rgb));
  } else {
    src.rgb = host_TONE_MAP(src.rgb);
  }
#endif
  vec3 above = src.rgb * host_factor(modes.x, src, dst);
  vec3 below = dst.rgb * host_factor(modes.y, src, dst);
  vec3 blended = modes.z == 0 ? above + below : modes.z == 1 ? above - below : below - above;
#ifdef host_TONE_MAP
  if (addsLight) blended = host_TONE_MAP(max(blended, 0.0));
#endif
  return host_toSrgb(blended) - encoded * host_factor(modes.w, src, dst);
}
#endif
