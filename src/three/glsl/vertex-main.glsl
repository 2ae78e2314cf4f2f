#ifdef host_CLIPPED
uniform mat4 projectionMatrix;
out vec4 host_viewPosition;
#endif

void main() {
  host_readVertex();
  host_shaderMain();
#ifdef host_CLIPPED
  host_viewPosition = inverse(projectionMatrix) * gl_Position;
#endif
}
