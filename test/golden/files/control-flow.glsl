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
uniform int _Mode;
uniform int _Steps;

int hlsl_remainder(int a, int b) {
  return a - b * (a / b);
}

vec4 frag() {
  float sum = 0.0;
  int i = 0;
  for (; i < _Steps; i += 1) {
    if (bool(hlsl_remainder(i, 2))) {
      continue;
    }
    sum += float(i);
  }
  int t = 0;
  while (t < 4 && sum > 1.0) {
    t += 1;
    sum /= 2.0;
  }
  switch (_Mode) {
    case 0:
    case 1:
      sum = -sum;
      break;
    default:
      discard;
  }
  return vec4(sum, float(i), 0.0, 1.0);
}

void main() {
  vec4 result = frag();
  out_Target0 = result;
}
