// ---- pass 0 (base): vertex
#version 300 es
precision highp float;
precision highp int;

#ifndef HOST_INPUTS
in vec4 in_POSITION;
uniform mat4 unity_ObjectToWorld;
#endif

#ifndef HOST_VIEW
uniform mat4 unity_MatrixVP;
#endif

out vec4 v_TEXCOORD0;

vec4 TransformWorldToHClip(vec3 place) {
  return unity_MatrixVP * vec4(place, 1.0);
}

vec3 TransformObjectToWorld(vec3 place) {
  return (unity_ObjectToWorld * vec4(place, 1.0)).xyz;
}

vec4 TransformObjectToHClip(vec3 place) {
  return TransformWorldToHClip(TransformObjectToWorld(place));
}

vec4 ComputeScreenPos(vec4 clipPos, float flip) {
  return vec4(0.5 * (clipPos.xy * vec2(1.0, flip) + clipPos.w), clipPos.zw);
}

vec4 vert(vec3 position, out vec4 screen) {
  vec4 clipPosition = TransformObjectToHClip(position);
  screen = ComputeScreenPos(clipPosition, 1.0);
  return clipPosition;
}

void main() {
  vec3 position;
  vec4 screen;
  position = in_POSITION.xyz;
  vec4 result = vert(position, screen);
  gl_Position = result;
  v_TEXCOORD0 = screen;
}

// ---- pass 0 (base): fragment
#version 300 es
precision highp float;
precision highp int;

in vec4 v_TEXCOORD0;
layout(location = 0) out vec4 out_Target0;
uniform highp sampler2D _CameraDepthTexture;
uniform vec4 _Color;
uniform vec4 _ZBufferParams;

float LinearEyeDepth(float stored, vec4 params) {
  return 1.0 / (stored * params.z + params.w);
}

float SampleSceneDepth(vec2 uv) {
  return texture(_CameraDepthTexture, uv).x;
}

vec4 frag(vec4 screen) {
  float bed = LinearEyeDepth(SampleSceneDepth(screen.xy / screen.w), _ZBufferParams);
  return vec4(_Color.xyz, clamp(bed - screen.w, 0.0, 1.0));
}

void main() {
  vec4 screen;
  screen = v_TEXCOORD0;
  vec4 result = frag(screen);
  out_Target0 = result;
}
