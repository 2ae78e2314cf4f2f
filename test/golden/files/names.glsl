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
uniform float depth_scale;
uniform float xgl_Gain;
uniform vec4 input_1;

float mix_1(float texture_1, float smooth_1) {
  return mix(texture_1, smooth_1, 0.25);
}

vec4 frag() {
  vec4 output_1 = input_1 * xgl_Gain;
  float vec2_1 = mix_1(output_1.x, depth_scale);
  return output_1 * vec2_1;
}

void main() {
  vec4 result = frag();
  out_Target0 = result;
}
