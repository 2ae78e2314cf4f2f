uniform sampler2D _MainTex;
uniform vec4 _Time, _Extent, _Color;
uniform vec4 _Emitter0, _Emitter1, _Emitter2, _Emitter3, _Emitter4, _Emitter5, _Emitter6, _Emitter7, _Emitter8;
uniform float _Amplitude, _Highlights, _Tint;

vec4 rings(vec4 emitter) {
  vec2 away = (uv - emitter.xy) * _Extent.xy;
  float d = length(away), count = d * emitter.z;
  float crest = .5 + .5 * sin(TAU * (count - fract(_Time.y * .8)));
  float group = abs(fract(count / 9. - fract(_Time.y * .06) + dot(emitter.xy, vec2(3.1, 7.7))) * 2. - 1.);
  float light = dot(away, vec2(-24, 66)) * (.12 + group * group * group * 1.3);
  return vec4(away, d, light) * ((crest * crest - .375) * emitter.w / (.01 + d * (.5 + 4. * d)));
}

vec4 fragment() {
  vec4 water = rings(_Emitter0) + rings(_Emitter1) + rings(_Emitter2) + rings(_Emitter3) + rings(_Emitter4)
    + rings(_Emitter5) + rings(_Emitter6) + rings(_Emitter7) + rings(_Emitter8);
  vec4 color = texture(_MainTex, uv + water.xy * _Amplitude / _Extent.xy);
  color = shade(color, water.w * _Amplitude * _Highlights, 0.);
  color.rgb *= 1. + min(water.z, 0.) * .3 * _Tint;
  return mix(color, _Color, clamp(water.z * .55, 0., 1.) * _Tint);
}
