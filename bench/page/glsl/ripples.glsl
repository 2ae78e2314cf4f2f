uniform sampler2D _MainTex, _WaveTex;
uniform vec4 _WaveTex_TexelSize;
uniform float _Refraction, _Highlights, _Caustics;

vec4 fragment() {
  vec3 wave = texture(_WaveTex, uv).rgb - 512. / 1023.;
  wave /= .04 + length(wave);
  vec2 offset = wave.xy * _WaveTex_TexelSize.xy * (-6. * _Refraction);
  offset.y *= 1. + 11. * abs(wave.y);
  vec3 miss = wave - vec3(-.1, .19, .3);
  float glint = max(1. - dot(miss * miss, vec3(190, 190, 22)), 0.);
  float light = dot(wave, vec3(-.3 * _Highlights, 1.2 * _Highlights, .28 * _Caustics));
  return shade(texture(_MainTex, uv + offset), light, glint * glint * 1.4 * _Highlights);
}
