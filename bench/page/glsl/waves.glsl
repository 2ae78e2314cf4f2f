uniform sampler2D _MainTex;
uniform vec4 _Time, _Extent, _Center, _MainTex_ST;
uniform float _Amplitude, _Frequency, _RingAmplitude, _RingFrequency, _RingRadius, _Highlights;

float sine(float cycles, float rate) {
  return sin(TAU * (cycles - fract(_Time.y * rate)));
}

vec2 wave(vec2 p, vec2 heading, float rate) {
  return normalize(heading) * sine(dot(p, heading) * _Frequency, rate);
}

vec4 fragment() {
  vec2 p = (uv - _Center.xy) * _Extent.xy;
  vec2 swell = wave(p, vec2(.28, .96), .29) * .6 + wave(p, vec2(-.7, .35), .23) * .45 + wave(p, vec2(1.2, 1.05), .37) * .25;
  float d = length(p);
  vec2 rings = p / (d + .03) * sine(d * _RingFrequency, .6) * clamp(1. - d / max(_RingRadius, 1e-5), 0., 1.);
  swell *= _Amplitude;
  rings *= _RingAmplitude;
  vec4 color = texture(_MainTex, (uv + (swell + rings) / _Extent.xy) * _MainTex_ST.xy + _MainTex_ST.zw);
  return shade(color, clamp(dot(swell * _Frequency + rings * _RingFrequency, vec2(-.8, 2.6)), -.4, .4) * _Highlights, 0.);
}
