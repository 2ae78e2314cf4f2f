// In one vector, to be one upload: the bits of draw-flags.ts, the viewport's corner, and the blend of linear-blend.glsl.
uniform ivec4 host_draw;
uniform mat4 modelMatrix;
mat4 unity_ObjectToWorld;
mat4 unity_WorldToObject;

// three.js writes the numbers of planes into the text.
#if NUM_CLIPPING_PLANES > 0 && !defined(host_SCREEN)
#define host_CLIPPED
#endif

bool host_is(int flag) {
  return (host_draw.x & flag) != 0;
}

// Unity's world is three.js's with Z mirrored. Mirroring both ends of the transform leaves the picture as it was.
void host_setTransform(mat4 model) {
  const vec4 mirror = vec4(1, 1, -1, 1);
  mat4 m = mat4(model[0] * mirror, model[1] * mirror, -model[2] * mirror, model[3] * mirror);
  unity_ObjectToWorld = m;
#ifdef host_INVERSE
  mat3 cofactors = mat3(cross(m[1].xyz, m[2].xyz), cross(m[2].xyz, m[0].xyz), cross(m[0].xyz, m[1].xyz));
  float volume = dot(m[0].xyz, cofactors[0]);
  mat3 inverted = transpose(cofactors) / (volume == 0.0 ? 1.0 : volume);
  unity_WorldToObject = mat4(inverted);
  unity_WorldToObject[3].xyz = -(inverted * m[3].xyz);
#endif
}
