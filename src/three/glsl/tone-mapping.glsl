#ifdef host_TONE_MAP
#include <tonemapping_pars_fragment>

// The root makes a step of the result about as visible in the dark as in the light.
vec3 host_toneAt(vec3 stops) {
  return sqrt(max(host_TONE_MAP(exp2(stops)), 0.0) + 1e-4);
}

// The light that the renderer's curve shows as `mapped`. Damped Newton steps serve any curve, a custom one too.
vec3 host_undoToneMapping(vec3 mapped) {
  const vec2 h = vec2(0.05, 0);
  float exposure = log2(max(toneMappingExposure, 1e-9));
  vec3 wanted = sqrt(mapped + 1e-4);
  vec3 stops = log2(max(mapped, 0.02)) - exposure;
  for (int i = 0; i < 16; i++) {
    vec3 shown = host_toneAt(stops);
    vec3 miss = wanted - shown;
    if (dot(miss, miss) < 1e-6) break;
    mat3 slope = mat3(
      shown - host_toneAt(stops - h.xyy), shown - host_toneAt(stops - h.yxy), shown - host_toneAt(stops - h.yyx)) / h.x;
    vec3 change = inverse(transpose(slope) * slope + mat3(1e-5)) * (miss * slope);
    stops = clamp(stops + clamp(change, -1.5, 1.5), -16.0 - exposure, 5.0 - exposure);
  }
  return exp2(stops);
}
#endif
