uniform sampler2D _MainTex;
uniform vec4 _Time, _MainTex_TexelSize;
uniform float _Columns, _Rows, _Fps;
varying vec2 sheetUv;
varying vec4 bounds;

void vertex() {
  vec2 grid = vec2(_Columns, _Rows);
  float frame = mod(floor(_Time.y * _Fps + .001), _Columns * _Rows);
  vec2 corner = vec2(mod(frame, _Columns), _Rows - 1. - floor(frame / _Columns));
  sheetUv = (corner + uv) / grid;
  bounds = vec4(corner / grid + _MainTex_TexelSize.xy / 2., (corner + 1.) / grid - _MainTex_TexelSize.xy / 2.);
}

vec4 fragment() {
  return texture(_MainTex, clamp(sheetUv, bounds.xy, bounds.zw));
}
