#ifdef host_MODEL_VARYING
flat in mat3x4 host_modelRows;
#endif
#ifdef host_LOG_DEPTH
uniform float logDepthBufFC;
uniform bool isOrthographic;
#endif

#ifdef host_CLIPPED
uniform vec4 clippingPlanes[NUM_CLIPPING_PLANES];
in vec4 host_viewPosition;

// Any one of the first planes clips. The rest, those of `clipIntersection`, clip only together.
bool host_isClipped() {
  bool byRest = UNION_CLIPPING_PLANES < NUM_CLIPPING_PLANES;
  for (int i = 0; i < NUM_CLIPPING_PLANES; i++) {
    bool isBehind = dot(host_viewPosition, clippingPlanes[i]) < 0.0;
    if (i >= UNION_CLIPPING_PLANES) byRest = byRest && isBehind;
    else if (isBehind) return true;
  }
  return byRest;
}
#endif

#ifdef host_SEE_THROUGH
uniform highp sampler2D host_picture;

// Image effects are careless with alpha, so an opaque picture stays opaque. Its corners tell whether it is one.
float host_leastCoverage() {
  ivec2 last = textureSize(host_picture, 0) - 1;
  float least = texelFetch(host_picture, min(ivec2(gl_FragCoord.xy), last), 0).a;
  for (int i = 0; i < 4; i++) least = min(least, texelFetch(host_picture, last * ivec2(i & 1, i >> 1), 0).a);
  return least < 1.0 ? 0.0 : host_switches.w;
}
#else
float host_leastCoverage() {
  return host_switches.w;
}
#endif

void main() {
#ifdef host_MODEL_VARYING
  host_setTransform(transpose(mat4(host_modelRows)));
#else
  host_setTransform(modelMatrix);
#endif
#ifdef host_LOG_DEPTH
  gl_FragDepth = isOrthographic ? gl_FragCoord.z : log2(1.0 + 1.0 / gl_FragCoord.w) * logDepthBufFC * 0.5;
#endif
  host_shaderMain();
#ifdef host_CLIPPED
  if (host_isClipped()) discard;
#endif
#ifdef host_WRITES_COLOR
  if (host_switches.y != 0.0) out_Target0.rgb = host_toLinear(out_Target0.rgb);
  if (host_switches.z != 0.0) out_Target0.a = clamp(out_Target0.a, host_leastCoverage(), 1.0);
#endif
}
