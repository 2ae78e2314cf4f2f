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
uniform highp sampler2D _Map;
uniform highp sampler2D _Map_point_clamp;
uniform highp sampler2D _Old;
uniform highp samplerCube _Sky;

struct Layer {
  float tiling;
};

vec4 read(Layer layer, vec2 uv) {
  return texture(_Map, uv * layer.tiling);
}

vec4 frag(vec4 pixel) {
  Layer layer = Layer(4.0);
  ivec3 t = ivec3(ivec2(pixel.xy), 0);
  return read(layer, pixel.xy) + textureLod(_Map_point_clamp, pixel.xy, 2.0) + texelFetch(_Map, t.xy, t.z) + texture(_Old, pixel.xy / pixel.w) + textureLod(_Sky, pixel.xyz, pixel.w);
}

void main() {
  vec4 pixel;
  pixel = vec4(gl_FragCoord.xyz, 1.0 / gl_FragCoord.w);
  vec4 result = frag(pixel);
  out_Target0 = result;
}
