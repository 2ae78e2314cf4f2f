// Turns three.js's attributes into Unity's: morphed, skinned, mirrored, and with defaults for those that are missing.
vec4 in_POSITION, in_NORMAL, in_TANGENT, in_COLOR;
vec4 in_TEXCOORD0, in_TEXCOORD1, in_TEXCOORD2, in_TEXCOORD3, in_TEXCOORD4, in_TEXCOORD5, in_TEXCOORD6, in_TEXCOORD7;

in vec3 position;
in vec3 normal;
in vec4 tangent;
in vec4 host_tangent;
in vec4 color;
in vec4 uv, uv1, uv2, uv3;

#ifdef host_LINEAR
#define host_fromLinear(color) (color)
#else
#define host_fromLinear host_toSrgb
#endif

#ifdef host_MODEL_VARYING
flat out mat3x4 host_modelRows;
#endif

#if defined(host_SKINNED) || defined(host_BATCHED)
ivec2 host_texel(int index, int width) {
  return ivec2(index % width, index / width);
}

mat4 host_fetchMatrix(highp sampler2D matrices, int index) {
  ivec2 at = host_texel(4 * index, textureSize(matrices, 0).x);
  return mat4(
    texelFetch(matrices, at, 0),
    texelFetch(matrices, at + ivec2(1, 0), 0),
    texelFetch(matrices, at + ivec2(2, 0), 0),
    texelFetch(matrices, at + ivec2(3, 0), 0));
}
#endif

#ifdef host_MORPHS
uniform highp sampler2DArray morphTargetsTexture;
uniform ivec2 morphTargetsTextureSize;

// Influence 0 is the base shape's.
#ifdef host_INSTANCE_MORPHS
uniform highp sampler2D morphTexture;
float host_influence(int i) {
  return texelFetch(morphTexture, ivec2(i, gl_InstanceID), 0).r;
}
#else
uniform float morphTargetBaseInfluence;
uniform float morphTargetInfluences[host_MORPHS];
float host_influence(int i) {
  return i == 0 ? morphTargetBaseInfluence : morphTargetInfluences[max(i - 1, 0)];
}
#endif

vec4 host_morph(vec4 base, int slot) {
  int index = gl_VertexID * host_MORPH_STRIDE + slot;
  ivec2 at = ivec2(index % morphTargetsTextureSize.x, index / morphTargetsTextureSize.x);
  vec4 sum = base * host_influence(0);
  for (int i = 0; i < host_MORPHS; i++) {
    float influence = host_influence(i + 1);
    if (influence != 0.0) sum += texelFetch(morphTargetsTexture, ivec3(at, i), 0) * influence;
  }
  return sum;
}
#endif

#ifdef host_SKINNED
in vec4 skinIndex;
in vec4 skinWeight;
uniform mat4 bindMatrix;
uniform mat4 bindMatrixInverse;
uniform highp sampler2D boneTexture;

mat4 host_skin() {
  mat4 sum = mat4(0);
  for (int i = 0; i < 4; i++) sum += skinWeight[i] * host_fetchMatrix(boneTexture, int(skinIndex[i]));
  return bindMatrixInverse * sum * bindMatrix;
}
#endif

#ifdef host_INSTANCED
in mat4 instanceMatrix;
in vec3 instanceColor;
#endif

#ifdef host_BATCHED
#ifndef GL_ANGLE_multi_draw
#define gl_DrawID _gl_DrawID
uniform int _gl_DrawID;
#endif
uniform highp sampler2D batchingTexture;
uniform highp usampler2D batchingIdTexture;
uniform highp sampler2D batchingColorTexture;
#endif

// The transform of this instance within the object.
mat4 host_instance = mat4(1);

vec4 host_uv(vec4 given) {
  return vec4(given.x, host_is(host_FLIP_V) ? 1.0 - given.y : given.y, given.zw);
}

// Flags say which attributes the geometry has, so that one program serves every geometry.
void host_readVertex() {
  vec3 p = position;
  vec3 n = vec3(0, 0, 1);
  vec4 t = vec4(1, 0, 0, 1);
  in_COLOR = vec4(1);
#ifdef host_READS_NORMAL
  if (host_is(host_HAS_NORMAL)) n = normal;
#endif
#ifdef host_READS_TANGENT
  if (host_is(host_HAS_TANGENT)) t = tangent;
  if (host_is(host_HAS_MADE_TANGENT)) t = vec4(host_tangent.xyz, host_is(host_FLIP_V) ? -host_tangent.w : host_tangent.w);
#endif
#ifdef host_READS_COLOR
  if (host_is(host_HAS_COLOR)) in_COLOR = color;
#endif

  // A missing set of uvs repeats the one before it.
#if host_UV_SETS > 0
  in_TEXCOORD0 = host_is(host_HAS_UV0) ? host_uv(uv) : vec4(0, 0, 0, 1);
#endif
#if host_UV_SETS > 1
  in_TEXCOORD1 = host_is(host_HAS_UV1) ? host_uv(uv1) : in_TEXCOORD0;
#endif
#if host_UV_SETS > 2
  in_TEXCOORD2 = host_is(host_HAS_UV2) ? host_uv(uv2) : in_TEXCOORD1;
#endif
#if host_UV_SETS > 3
  in_TEXCOORD3 = host_is(host_HAS_UV3) ? host_uv(uv3) : in_TEXCOORD2;
  in_TEXCOORD4 = in_TEXCOORD5 = in_TEXCOORD6 = in_TEXCOORD7 = in_TEXCOORD3;
#endif

#ifdef host_MORPH_POSITION
  p = host_morph(vec4(p, 0), 0).xyz;
#endif
#ifdef host_MORPH_NORMAL
  n = normalize(host_morph(vec4(n, 0), 1).xyz);
#endif
#ifdef host_MORPH_COLOR
  in_COLOR = host_morph(in_COLOR, 2);
#endif
#ifdef host_SKINNED
  mat4 skin = host_skin();
  p = (skin * vec4(p, 1)).xyz;
  n = normalize(mat3(skin) * n);
  t.xyz = normalize(mat3(skin) * t.xyz);
#endif
  in_POSITION = vec4(p.xy, -p.z, 1);
  in_NORMAL = vec4(n.xy, -n.z, 1);
  in_TANGENT = vec4(t.xy, -t.zw);

#ifdef host_INSTANCED
  host_instance = instanceMatrix;
#endif
#ifdef host_INSTANCE_COLOR
  in_COLOR.rgb *= host_fromLinear(instanceColor);
#endif
#ifdef host_BATCHED
  int item = int(texelFetch(batchingIdTexture, host_texel(gl_DrawID, textureSize(batchingIdTexture, 0).x), 0).r);
  host_instance = host_fetchMatrix(batchingTexture, item);
#endif
#ifdef host_BATCH_COLOR
  vec4 tint = texelFetch(batchingColorTexture, host_texel(item, textureSize(batchingColorTexture, 0).x), 0);
  in_COLOR *= vec4(host_fromLinear(tint.rgb), tint.a);
#endif
}

void host_placeObject(mat4 model) {
#if defined(host_INSTANCED) || defined(host_BATCHED)
  model *= host_instance;
#endif
#ifdef host_MODEL_VARYING
  host_modelRows = mat3x4(transpose(model));
#endif
  host_setTransform(model);
}
