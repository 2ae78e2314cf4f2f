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
uniform vec2 _Value;

void split(float value, out float whole, inout float sum) {
  whole = floor(value);
  sum += value - whole;
}

float scale(float value, float by) {
  return value * by;
}

vec2 scale_1(vec2 value) {
  return value * 3.0;
}

vec4 frag() {
  int whole;
  vec2 sums = vec2(0.0);
  float t;
  split(scale(_Value.x, 2.0), t, sums.y);
  whole = int(t);
  return vec4(scale_1(_Value), float(whole), sums.y);
}

void main() {
  vec4 result = frag();
  out_Target0 = result;
}
