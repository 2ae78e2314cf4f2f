// ---- pass 0 (base): vertex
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
out vec2 v_TEXCOORD1;
out vec3 v_COLOR1;
out vec4 v_COLOR0;
uniform mat4 unity_MatrixInvP;
uniform vec4 _Color;
uniform vec4 _Foam_ST;
uniform vec4 _MainTex_ST;

struct appdata_full {
  vec4 vertex;
  vec4 tangent;
  vec3 normal;
  vec4 texcoord;
  vec4 texcoord1;
  vec4 texcoord2;
  vec4 texcoord3;
  vec4 color;
};

struct FixedVaryings {
  vec4 pos;
  vec4 primary;
  vec3 highlight;
  float fogCoord;
  vec2 uv0;
  vec2 uv1;
};

vec4 UnityObjectToClipPos_1(vec3 place) {
  return unity_MatrixVP * (unity_ObjectToWorld * vec4(place, 1.0));
}

vec4 UnityObjectToClipPos(vec4 place) {
  return UnityObjectToClipPos_1(place.xyz);
}

float ripplelab_EyeDepth(vec4 clipPos) {
  return -dot(transpose(unity_MatrixInvP)[2], clipPos);
}

FixedVaryings ripplelab_vertex(appdata_full v) {
  FixedVaryings o = FixedVaryings(vec4(0.0), vec4(0.0), vec3(0.0), 0.0, vec2(0.0), vec2(0.0));
  o.pos = UnityObjectToClipPos(v.vertex);
  o.fogCoord = ripplelab_EyeDepth(o.pos);
  o.primary = clamp(_Color, 0.0, 1.0);
  o.uv0 = v.texcoord.xy * _MainTex_ST.xy + _MainTex_ST.zw;
  o.uv1 = v.texcoord.xy * _Foam_ST.xy + _Foam_ST.zw;
  return o;
}

void main() {
  appdata_full v;
  v.vertex = in_POSITION;
  v.texcoord = in_TEXCOORD0;
  FixedVaryings result = ripplelab_vertex(v);
  gl_Position = result.pos;
  v_COLOR0 = result.primary;
  v_COLOR1 = result.highlight;
  v_TEXCOORD0 = result.uv0;
  v_TEXCOORD1 = result.uv1;
}

// ---- pass 0 (base): fragment
#version 300 es
precision highp float;
precision highp int;

in vec2 v_TEXCOORD0;
in vec2 v_TEXCOORD1;
in vec3 v_COLOR1;
in vec4 v_COLOR0;
layout(location = 0) out vec4 out_Target0;
uniform float _Fade;
uniform highp sampler2D _Foam;
uniform highp sampler2D _MainTex;

struct FixedVaryings {
  vec4 pos;
  vec4 primary;
  vec3 highlight;
  float fogCoord;
  vec2 uv0;
  vec2 uv1;
};

vec4 ripplelab_fragment(FixedVaryings i) {
  vec4 primary = i.primary;
  vec4 previous = primary;
  vec4 texel;
  vec4 constant = vec4(0.0);
  texel = texture(_MainTex, i.uv0);
  constant = vec4(1.0, 1.0, 1.0, 1.0);
  previous = vec4((texel * primary * 2.0).xyz, (texel * 1.0).w);
  texel = texture(_Foam, i.uv1);
  constant = vec4(0.0, 0.0, 0.0, _Fade);
  previous = mix(previous, texel, vec4(constant.w)) * 1.0;
  previous.xyz += i.highlight;
  if (!(previous.w > 0.5)) {
    discard;
  }
  return previous;
}

void main() {
  FixedVaryings i;
  i.primary = v_COLOR0;
  i.highlight = v_COLOR1;
  i.uv0 = v_TEXCOORD0;
  i.uv1 = v_TEXCOORD1;
  vec4 result = ripplelab_fragment(i);
  out_Target0 = result;
}
