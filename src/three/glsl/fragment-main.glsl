#ifdef host_MODEL_VARYING
flat in mat3x4 host_modelRows;
#endif

#ifdef host_LOG_DEPTH
uniform float logDepthBufFC;
uniform bool isOrthographic;
uniform mat4 projectionMatrix;

float host_logDepth(float ordinary) {
  if (isOrthographic) return ordinary;
#ifdef host_WRITES_DEPTH
  float eye = projectionMatrix[3].z / (2.0 * ordinary - 1.0 + projectionMatrix[2].z);
#else
  float eye = 1.0 / gl_FragCoord.w;
#endif
  return log2(1.0 + eye) * logDepthBufFC * 0.5;
}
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
  return least < 1.0 ? 0.0 : float(host_is(host_OPAQUE));
}
#else
float host_leastCoverage() {
  return float(host_is(host_OPAQUE));
}
#endif

vec3 host_encode(vec4 shaded) {
#ifdef host_LINEAR_BLEND
  if (host_is(host_BLENDS_ITSELF)) return host_blend(shaded);
#endif
  vec3 rgb = shaded.rgb;
#ifdef host_TONE_MAP
  if (!host_is(host_MULTIPLIES)) rgb = host_TONE_MAP(rgb);
#endif
#ifdef host_LINEAR
  return host_is(host_CONVERTS) ? host_toSrgb(rgb) : rgb;
#else
  return host_is(host_CONVERTS) ? host_toLinear(rgb) : rgb;
#endif
}

void main() {
  host_readFragment();
#ifdef host_MODEL_VARYING
  host_setTransform(transpose(mat4(host_modelRows)));
#else
  host_setTransform(modelMatrix);
#endif
#if defined(host_LOG_DEPTH) && !defined(host_WRITES_DEPTH)
  gl_FragDepth = host_logDepth(gl_FragCoord.z);
  // Polygon offset does not reach a depth that a shader writes.
  if (host_is(host_CASTS_SHADOW)) gl_FragDepth += host_SHADOW_SLOPE_BIAS * fwidth(gl_FragDepth) + 1e-6;
#endif
  host_shaderMain();
#if defined(host_WRITES_DEPTH) && defined(host_LOG_DEPTH)
  gl_FragDepth = host_logDepth(gl_FragDepth);
#elif defined(host_WRITES_DEPTH) && defined(host_REVERSED_DEPTH)
  gl_FragDepth = 1.0 - gl_FragDepth;
#endif
#ifdef host_CLIPPED
  if (host_isClipped()) discard;
#endif
#ifdef host_WRITES_COLOR
  out_Target0.rgb = host_encode(out_Target0);
#endif
  if (host_is(host_COVERAGE)) out_Target0.a = clamp(out_Target0.a, host_leastCoverage(), 1.0);
}
