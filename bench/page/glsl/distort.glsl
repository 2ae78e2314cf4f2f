uniform sampler2D _GrabTexture, _DistortTex;
uniform vec4 _Time, _Extent, _Flow, _ScreenParams;
uniform float _Amplitude, _Scale, _Turbulence;
varying vec4 layers;

void vertex() {
  vec2 tile = uv * _Extent.xy * _Scale;
  layers = vec4(tile, tile * 1.7 + .37) - fract(_Flow.xyxy * vec4(1, 1, -1, 3) * _Time.y);
}

vec4 fragment() {
  vec2 push = mix(texture(_DistortTex, layers.xy).rg, texture(_DistortTex, layers.zw).rg, _Turbulence / 2.);
  vec2 shorterSide = min(_ScreenParams.x, _ScreenParams.y) / _ScreenParams.xy;
  return texture(_GrabTexture, uv + (push - 128. / 255.) * 2. * _Amplitude * shorterSide);
}
