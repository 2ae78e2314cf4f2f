// ---- pass 1 (base): vertex
#version 300 es
precision highp float;
precision highp int;

#ifndef HOST_INPUTS
in vec4 in_POSITION;
in vec4 in_TEXCOORD0;
uniform mat4 unity_ObjectToWorld;
#endif

#ifndef HOST_VIEW
uniform mat4 unity_MatrixVP;
#endif

out vec2 v_TEXCOORD0;
out vec4 v_TEXCOORD1;
uniform vec4 _Bumps_ST;
uniform vec4 _Time;

struct appdata_base {
  vec4 vertex;
  vec3 normal;
  vec4 texcoord;
};

struct v2f {
  vec4 pos;
  vec2 uv;
  vec4 grab;
};

vec4 UnityObjectToClipPos_1(vec3 place) {
  return unity_MatrixVP * (unity_ObjectToWorld * vec4(place, 1.0));
}

vec4 UnityObjectToClipPos(vec4 place) {
  return UnityObjectToClipPos_1(place.xyz);
}

vec4 ComputeGrabScreenPos(vec4 clipPos) {
  return vec4(0.5 * (clipPos.xy + clipPos.w), clipPos.zw);
}

v2f vert(appdata_base v) {
  v2f o;
  o.pos = UnityObjectToClipPos(v.vertex);
  o.uv = v.texcoord.xy * _Bumps_ST.xy + _Bumps_ST.zw + _Time.x;
  o.grab = ComputeGrabScreenPos(o.pos);
  return o;
}

void main() {
  appdata_base v;
  v.vertex = in_POSITION;
  v.texcoord = in_TEXCOORD0;
  v2f result = vert(v);
  gl_Position = result.pos;
  v_TEXCOORD0 = result.uv;
  v_TEXCOORD1 = result.grab;
}

// ---- pass 1 (base): fragment
#version 300 es
precision highp float;
precision highp int;

in vec2 v_TEXCOORD0;
in vec4 v_TEXCOORD1;
layout(location = 0) out vec4 out_Target0;
uniform highp sampler2D _Bumps;
uniform highp sampler2D _GrabTexture;

struct v2f {
  vec4 pos;
  vec2 uv;
  vec4 grab;
};

vec3 UnpackNormal(vec4 texel) {
  return 2.0 * texel.xyz - 1.0;
}

vec4 frag(v2f i) {
  i.grab.xy += UnpackNormal(texture(_Bumps, i.uv)).xy * 0.1;
  return texture(_GrabTexture, i.grab.xy / i.grab.w);
}

void main() {
  v2f i;
  i.uv = v_TEXCOORD0;
  i.grab = v_TEXCOORD1;
  vec4 result = frag(i);
  out_Target0 = result;
}
