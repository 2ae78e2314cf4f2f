uniform sampler2D _GrabTexture, _DistortTex;
uniform vec4 _Time, _Extent, _Flow, _ScreenParams;
uniform float _Amplitude, _Scale, _Turbulence, _Highlights;

vec2 push(vec2 tile) {
  vec4 layers = vec4(tile, tile * 1.7 + .37) - fract(_Flow.xyxy * vec4(1, 1, -1, 3) * _Time.y);
  vec2 mixed = mix(texture(_DistortTex, layers.xy).rg, texture(_DistortTex, layers.zw).rg, _Turbulence / 2.);
  return (mixed - 128. / 255.) * 2. * _Amplitude;
}

vec4 fragment() {
  vec2 tile = uv * _Extent.xy * _Scale, here = push(tile);
  float light = (push(tile + vec2(0, .012)).y - here.y) * _Scale * _Highlights / max(_Amplitude, .04);
  vec2 shorterSide = min(_ScreenParams.x, _ScreenParams.y) / _ScreenParams.xy;
  return brighten(texture(_GrabTexture, uv + here * shorterSide), clamp(light, -.5, .5));
}
