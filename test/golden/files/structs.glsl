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
uniform float _Swell_height;
uniform vec2 _Swell_direction;

struct Sample {
  float height;
  vec2 slope;
};

struct Wave {
  vec2 direction;
  float height;
};

const Wave WAVES[2] = Wave[2](Wave(vec2(1.0, 0.0), 0.5), Wave(vec2(0.0, 1.0), 0.25));
Wave _Swell_copy;

void add(inout Sample sum, Wave wave) {
  sum.height += wave.height;
  sum.slope += wave.direction * wave.height;
}

vec4 frag() {
  Sample sum = Sample(0.0, vec2(0.0));
  for (int i = 0; i < 2; i += 1) {
    add(sum, WAVES[i]);
  }
  add(sum, _Swell_copy);
  return vec4(sum.slope, sum.height, 1.0);
}

void main() {
  _Swell_copy = Wave(_Swell_direction, _Swell_height);
  vec4 result = frag();
  out_Target0 = result;
}
