// A cube map as cells of equal area: across is the angle round Y, and up is Y itself.
uniform highp samplerCube source;
uniform float level;

void main() {
  float y = uv.y * 2.0 - 1.0;
  float angle = uv.x * 6.283185307;
  result = textureLod(source, vec3(cos(angle), 0, sin(angle)) * sqrt(1.0 - y * y) + vec3(0, y, 0), level);
}
