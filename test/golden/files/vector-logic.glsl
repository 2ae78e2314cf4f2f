// ---- pass 0 (base): vertex
#version 300 es
precision highp float;
precision highp int;

#ifndef HOST_INPUTS
in vec4 in_POSITION;
#endif

vec4 vert(vec4 position) {
  return position;
}

void main() {
  vec4 position;
  position = in_POSITION;
  vec4 result = vert(position);
  gl_Position = result;
}

// ---- pass 0 (base): fragment
#version 300 es
precision highp float;
precision highp int;

layout(location = 0) out vec4 out_Target0;
uniform vec3 _A;
uniform vec3 _B;

vec4 frag() {
  bvec3 isInside = bvec3(ivec3(greaterThan(_A, vec3(0.0))) & ivec3(lessThan(_A, _B)));
  vec3 chosen = mix(-_B, _A, isInside);
  return vec4(chosen * vec3(not(isInside.zyx)), float(any(bvec3(_A)) && all(equal(_A, _B))));
}

void main() {
  vec4 result = frag();
  out_Target0 = result;
}
