#version 300 es
#ifndef HOST_VIEW
uniform mat4 unity_MatrixVP;
#endif
uniform vec4 _MainTex_ST;
out vec2 mainUv;

void main() {
  mainUv = in_TEXCOORD0.xy * _MainTex_ST.xy + _MainTex_ST.zw;
  gl_Position = unity_MatrixVP * (unity_ObjectToWorld * in_POSITION);
}
