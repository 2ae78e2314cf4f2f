uniform sampler2D _MainTex, _WaterNormal, _FoamTex;
uniform vec4 _Time, _Extent, _ShallowColor, _DeepColor;
uniform float _Scale, _Choppiness, _Highlights, _Foam, _Clarity;

#define PAN(u, v) fract(vec2(u, v) * _Time.y)
#define NORMAL(at) (texture(_WaterNormal, at).xyz * 2. - 1.)
#define UNIT(x) clamp(x, 0., 1.)

vec4 fragment() {
  const mat2 turn = mat2(.8, -.6, .6, .8);
  const vec3 sunlight = vec3(1, .98, .9);
  vec2 view = (uv - .5) * _Extent.xy;
  vec2 place = view * _Scale;
  vec3 swell = NORMAL(place * .7 + PAN(.008, .026));
  vec3 chop = NORMAL(turn * place * 1.3 + PAN(-.021, -.017));
  vec3 normal = normalize(vec3((swell.xy + chop.xy * turn) * _Choppiness, swell.z * chop.z));

  vec2 below = place + normal.xy * .03;
  float depth = smoothstep(.05, .85, texture(_FoamTex, below * .24).r);
  float caustics = pow(texture(_FoamTex, (place + swell.xy * .035) * 1.3 + PAN(.011, .014)).g, 5.) * .6
    + pow(texture(_FoamTex, turn * below * 1.7 + PAN(-.013, .006)).g, 5.) * .4;
  vec4 bed = texture(_MainTex, uv + normal.xy * .02 / _Extent.xy);
  float shallow = 1. - depth;
  vec3 color = mix(_ShallowColor.rgb, _DeepColor.rgb, depth);
  color += (bed.rgb - color * bed.a) * _Clarity * mix(_Clarity, 1., shallow * shallow);
  color += sunlight * (caustics - .15) * (.03 + .36 * shallow * shallow) * _Highlights;

  float facing = dot(normal.xy, vec2(-.5, .85));
  color = mix(color * (1. + facing * .22), vec3(.62, .83, .96), smoothstep(.1, .9, facing) * .25 * _Highlights);
  vec3 halfway = normalize(vec3(vec2(-.55, .7) - view * .3, 1));
  vec2 fine = NORMAL(place * 4.3 + PAN(.03, -.05)).xy * .5 * _Choppiness;
  float mirror = UNIT(dot(normalize(normal + vec3(fine, 0)), halfway));
  color += sunlight * (pow(mirror, 900.) * .9 + pow(mirror, 40.) * .1) * _Highlights;

  vec2 afloat = place + swell.xy * .012;
  float gathered = texture(_FoamTex, afloat * .45 + PAN(.004, .009)).b;
  float lace = texture(_FoamTex, afloat * 3.1 + PAN(.02, .05)).g * .6 + texture(_FoamTex, turn * afloat * 6.7 + PAN(.06, .06)).g * .4;
  float cover = UNIT((gathered + shallow * .22 + swell.y * .1 - 1.06 + _Foam) * 2.2) * UNIT(_Foam * 20.);
  return vec4(mix(color, vec3(.92, .99, .99), smoothstep(.85 - cover, 1.6 - cover * .7, lace) * UNIT(cover * 4.) * .9), 1);
}
