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
uniform vec4 _Foam_ST;

vec4 frag(vec4 pixel) {
  return (pixel.xy * _Foam_ST.xy + _Foam_ST.zw).xyxy * 2.0;
}

void main() {
  vec4 pixel;
  pixel = vec4(gl_FragCoord.xyz, 1.0 / gl_FragCoord.w);
  vec4 result = frag(pixel);
  out_Target0 = result;
}
