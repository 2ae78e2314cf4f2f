// ---- pass 0 (base) FOAM: vertex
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

// ---- pass 0 (base) FOAM: fragment
#version 300 es
precision highp float;
precision highp int;

layout(location = 0) out vec4 out_Target0;

vec4 frag() {
  return vec4(1.0);
}

void main() {
  vec4 result = frag();
  out_Target0 = result;
}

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

vec4 frag() {
  return vec4(0.0, 0.4, 0.8, 1.0);
}

void main() {
  vec4 result = frag();
  out_Target0 = result;
}
