uniform sampler2D _MainTex, _WaveTex;
uniform vec4 _WaveTex_TexelSize;
uniform float _Refraction, _Highlights, _Caustics;

vec4 fragment() {
  vec3 wave = texture(_WaveTex, uv).rgb - 512. / 1023.;
  wave /= .04 + length(wave);
  vec4 color = texture(_MainTex, uv - wave.xy * _WaveTex_TexelSize.xy * (6. * _Refraction));
  float facing = dot(wave.xy, vec2(-1.5, 2));
  float sun = clamp(facing, 0., 1.);
  color.rgb *= 1. + (wave.z * .45 + facing * .14) * _Caustics;
  return mix(color, vec4(1), clamp(sun * (.08 + sun * sun * .32) * _Highlights, 0., 1.));
}
