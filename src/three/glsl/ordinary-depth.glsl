// A reversed or logarithmic depth buffer as the ordinary one would hold it.
uniform highp sampler2D depth;
uniform vec3 lens; // near, far, 1 if orthographic
uniform bool isReversed;

void main() {
  float stored = texture(depth, uv).r;
  float eye = exp2(stored * log2(lens.y + 1.0)) - 1.0;
  float fromLogarithmic = stored == 1.0 ? 1.0 : (1.0 - lens.x / eye) * lens.y / (lens.y - lens.x);
  result = vec4(isReversed ? 1.0 - stored : fromLogarithmic, 0, 0, 1);
}
