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
uniform mat4 _Transform;
uniform vec4 _Point;

vec4 frag() {
  mat2x3 wide = mat2x3(vec3(1.0, 2.0, 3.0), vec3(4.0, 5.0, 6.0));
  vec2 column = _Point.xyz * wide;
  vec3 row = wide * _Point.xy;
  mat3 rotation = mat3(transpose(_Transform));
  mat3 squares = mat3(rotation[0] * rotation[0], rotation[1] * rotation[1], rotation[2] * rotation[2]);
  vec2 t = column;
  wide[0].y = t.x;
  wide[1].z = t.y;
  return _Transform * _Point + vec4(row + wide[1], squares[0].y);
}

void main() {
  vec4 result = frag();
  out_Target0 = result;
}
