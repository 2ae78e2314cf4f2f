in vec2 uv;
out vec4 result;

#if defined(CUBE_FACE) || defined(PANORAMA)
uniform highp samplerCube source;
#else
uniform highp sampler2D source;
#endif
uniform highp sampler2D depth;
uniform vec4 region; // scale and offset of uv
uniform vec4 params; // for each kind of copy, as below
uniform int conversion; // 1 to gamma, 2 to linear

vec4 read() {
#if defined(CUBE_FACE)
  // params.x is the face. Z is mirrored, so that the copy is read with Unity's directions.
  vec2 p = uv * 2.0 - 1.0;
  vec3 faces[6] = vec3[](
    vec3(1, -p.y, -p.x), vec3(-1, -p.y, p.x), vec3(p.x, 1, p.y),
    vec3(p.x, -1, -p.y), vec3(p.x, -p.y, 1), vec3(-p.x, -p.y, -1));
  return textureLod(source, faces[int(params.x)] * vec3(1, 1, -1), 0.0);
#elif defined(PANORAMA)
  // Cells of equal area: across is the angle round Y, and up is Y itself. params.x is the mip level.
  float y = uv.y * 2.0 - 1.0;
  float angle = uv.x * 6.283185307;
  return textureLod(source, vec3(cos(angle), 0, sin(angle)) * sqrt(1.0 - y * y) + vec3(0, y, 0), params.x);
#elif defined(DEPTH_NORMALS)
  // Unity's packing: a stereographic normal, then linear depth in two bytes. params is near, far, 1 if orthographic.
  float z = texture(depth, uv).r;
  if (z == 1.0) return vec4(0.5, 0.5, 1, 1);
  vec3 normal = normalize(texture(source, uv).xyz * 2.0 - 1.0);
  float eye = params.z == 1.0 ? mix(params.x, params.y, z) : params.x * params.y / mix(params.y, params.x, z);
  float scaled = eye / params.y * 255.0;
  return vec4(normal.xy / (normal.z + 1.0) / 1.7777 * 0.5 + 0.5, floor(scaled) / 255.0, fract(scaled));
#else
  return textureLod(source, uv * region.xy + region.zw, 0.0);
#endif
}

void main() {
  result = read();
  if (conversion == 1) result.rgb = host_toGamma(result.rgb);
  if (conversion == 2) result.rgb = host_toLinear(result.rgb);
}
