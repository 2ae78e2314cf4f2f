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
uniform vec4 _A;
uniform vec4 _B;

float hlsl_fmod(float a, float b) {
  return a - b * trunc(a / b);
}

float hlsl_atan2(float y, float x) {
  return atan(y + min(sign(x), 0.0) * (abs(sign(y)) - 1.0) * 1e-30, x);
}

vec4 frag() {
  float remainder = hlsl_fmod(_A.x, _B.x) + hlsl_fmod(_A.y, 2.0);
  float angle = hlsl_atan2(_A.y, _A.x);
  float sine;
  float cosine;
  float t = angle;
  sine = sin(t);
  cosine = cos(t);
  vec3 mixed = mix(clamp(_A.xyz, 0.0, 1.0), fract(_B.xyz), vec3(inversesqrt(_A.w)));
  if (any(lessThan(mixed - 0.5, vec3(0.0)))) {
    discard;
  }
  return vec4(mixed * (log2(_B.w) * 0.30103), remainder + dFdy(sine) * cosine);
}

void main() {
  vec4 result = frag();
  out_Target0 = result;
}
