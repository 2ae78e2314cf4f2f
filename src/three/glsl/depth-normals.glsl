// Unity's packing: a stereographic normal, then linear depth in two bytes.
uniform highp sampler2D normals;
uniform highp sampler2D depth;
uniform vec3 lens; // near, far, 1 if orthographic

void main() {
  float z = texture(depth, uv).r;
  vec3 normal = normalize(texture(normals, uv).xyz * 2.0 - 1.0);
  float eye = lens.z == 1.0 ? mix(lens.x, lens.y, z) : lens.x * lens.y / mix(lens.y, lens.x, z);
  float scaled = eye / lens.y * 255.0;
  result = vec4(normal.xy / (normal.z + 1.0) / 1.7777 * 0.5 + 0.5, floor(scaled) / 255.0, fract(scaled));
  if (z == 1.0) result = vec4(0.5, 0.5, 1, 1);
}
