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
uniform int _Start;

int calls;

bool visit(int value) {
  calls += 1;
  return value > 0;
}

vec4 frag() {
  bool t = visit(_Start);
  bool t_1 = visit(_Start - 1);
  bool both = t && t_1;
  int counts[2] = int[2](0, 0);
  int t_2 = counts[0];
  counts[t_2] += 1;
  int raised = counts[t_2];
  int at = _Start & 1;
  int t_3 = at;
  at += 1;
  counts[t_3] += 5;
  return vec4(float(both), float(calls), float(raised), float(counts[1] + at));
}

void main() {
  calls = 0;
  vec4 result = frag();
  out_Target0 = result;
}
