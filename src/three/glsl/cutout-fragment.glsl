#version 300 es
uniform sampler2D _MainTex;
uniform vec4 _Color;
uniform float _Cutoff;
in vec2 mainUv;
out vec4 out_Target0;

void main() {
  // A shader with no _Color reads zero here, and is cut by its texture alone.
  float tint = _Color == vec4(0) ? 1.0 : _Color.a;
  if (texture(_MainTex, mainUv).a * tint < _Cutoff) discard;
  out_Target0 = vec4(0);
}
