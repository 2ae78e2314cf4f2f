// Far from the origin, a 32-bit world position is too coarse for a smooth outline. The vertex shader then runs twice:
// in the true world for its varyings, and in a world whose origin is near the camera for its position.
#ifdef host_FAR
#define HOST_VIEW
uniform mat4 unity_MatrixV, unity_MatrixVP;
uniform mat4 host_localView, host_localViewProjection;
uniform vec4 host_localEye; // the camera in the moved world, and the rounding error of the true one
uniform mat4 viewMatrix, modelViewMatrix;
mat4 host_view, host_viewProjection;

void host_useTrueWorld() {
  host_view = unity_MatrixV;
  host_viewProjection = unity_MatrixVP;
  host_placeObject(modelMatrix);
}

void host_useLocalWorld() {
  host_view = host_localView;
  host_viewProjection = host_localViewProjection;
  // three.js works out `modelViewMatrix` in 64 bits.
  mat4 model = modelMatrix;
  model[3].xyz = inverse(mat3(viewMatrix)) * modelViewMatrix[3].xyz + host_localEye.xyz;
  host_placeObject(model);
}

// If the two differ by more than rounding, the shader depends on where it is in the world, and the true one is kept.
vec4 host_choosePosition(vec4 inTrue, vec4 inLocal) {
  mat4 m = host_localViewProjection;
  vec4 rounding = host_localEye.w * (abs(m[0]) + abs(m[1]) + abs(m[2]));
  return all(lessThanEqual(abs(inTrue - inLocal), rounding)) ? inLocal : inTrue;
}

#define unity_MatrixV host_view
#define unity_MatrixVP host_viewProjection
#endif
