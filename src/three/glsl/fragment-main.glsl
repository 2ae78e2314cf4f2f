#ifdef host_MODEL_VARYING
flat in mat3x4 host_modelRows;
#endif
#ifdef host_LOG_DEPTH
uniform float logDepthBufFC;
uniform bool isOrthographic;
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
#ifdef host_WRITES_COLOR
  if (host_switches.y != 0.0) out_Target0.rgb = host_toLinear(out_Target0.rgb);
  if (host_switches.z != 0.0) out_Target0.a = clamp(out_Target0.a, host_switches.w, 1.0);
#endif
}
