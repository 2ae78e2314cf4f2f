#if defined(host_CLIPPED) || defined(host_REVERSED_DEPTH)
uniform mat4 projectionMatrix;
#endif
#ifdef host_CLIPPED
out vec4 host_viewPosition;
#endif

#ifdef host_REVERSED_DEPTH
uniform vec3 cameraPosition;

// Shaders project in the ordinary way. Turning their z round would lose the precision that a reversed buffer is for, so
// z comes from w wherever the two agree.
float host_reverse(vec4 clip) {
  float turned = 0.5 * (clip.w - clip.z);
  float exact = projectionMatrix[3].z - projectionMatrix[2].z * clip.w;
  float rounding = 1e-6 * (abs(clip.w) + length(cameraPosition));
  return projectionMatrix[2].w != 0.0 && abs(turned - exact) < rounding ? exact : turned;
}
#endif

void main() {
  gl_PointSize = 1.0;
  host_readVertex();
#ifdef host_FAR
  host_useLocalWorld();
  host_shaderMain();
  vec4 inLocal = gl_Position;
  host_useTrueWorld();
  host_shaderMain();
  gl_Position = host_choosePosition(gl_Position, inLocal);
#else
  host_placeObject(modelMatrix);
  host_shaderMain();
#endif
#ifdef host_REVERSED_DEPTH
  gl_Position.z = host_reverse(gl_Position);
#endif
#ifdef host_CLIPPED
  host_viewPosition = inverse(projectionMatrix) * gl_Position;
#endif
}
