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
uniform int _Count;
uniform vec4 _Value;

vec4 frag() {
  vec3 spread = vec3(_Value.x);
  vec2 cut = _Value.xy;
  int whole = int(_Value.y);
  bool isSet = bool(_Value.z);
  float halved = float(_Count / 2);
  uint mask = uint(_Count & 3);
  return vec4(spread.xy * cut, float(whole + int(isSet)), halved + float(mask));
}

void main() {
  vec4 result = frag();
  out_Target0 = result;
}
