vec4 brighten(vec4 color, float light) {
  color.rgb += color.rgb * (1.15 * color.a - color.rgb) * light;
  return color;
}

vec4 shade(vec4 color, float light, float glint) {
  color.rgb += (color.rgb - dot(color.rgb, vec3(1. / 3.))) * abs(light) * .7;
  return mix(brighten(color, light), vec4(1), min(glint + max(light, 0.) * color.a * .25, 1.));
}
