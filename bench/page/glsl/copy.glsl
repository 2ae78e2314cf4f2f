uniform sampler2D _MainTex;

vec4 fragment() {
  return texture(_MainTex, uv);
}
