// ---- pass 0 (base): vertex
#version 300 es
precision highp float;
precision highp int;

#ifndef HOST_INPUTS
in vec4 in_POSITION;
in vec4 in_TEXCOORD1;
#endif

flat out int v_TEXCOORD1;
out vec3 v_TEXCOORD0;

struct Varyings {
  vec4 position;
  vec3 uv;
  int id;
};

Varyings vert(vec4 position, vec2 uv, uint id) {
  Varyings result = Varyings(position, vec3(uv, 0.0), int(id));
  return result;
}

void main() {
  vec4 position;
  vec2 uv;
  uint id;
  position = in_POSITION;
  uv = in_TEXCOORD1.xy;
  id = uint(gl_VertexID);
  Varyings result = vert(position, uv, id);
  gl_Position = result.position;
  v_TEXCOORD1 = result.id;
  v_TEXCOORD0 = result.uv;
}

// ---- pass 0 (base): fragment
#version 300 es
precision highp float;
precision highp int;

flat in int v_TEXCOORD1;
in vec3 v_TEXCOORD0;
layout(location = 0) out vec4 out_Target0;

vec4 frag(int index, vec2 st, float side, out float depth) {
  depth = st.x;
  return vec4(st, float(index), side);
}

void main() {
  int index;
  vec2 st;
  float side;
  float depth;
  index = v_TEXCOORD1;
  st = v_TEXCOORD0.xy;
  side = gl_FrontFacing ? 1.0 : -1.0;
  vec4 result = frag(index, st, side, depth);
  out_Target0 = result;
  gl_FragDepth = depth;
}
