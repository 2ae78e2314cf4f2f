// Part of UnityCG.cginc: colour spaces, and values packed into textures.

#ifdef UNITY_COLORSPACE_GAMMA
#define unity_ColorSpaceGrey float4(0.5, 0.5, 0.5, 0.5)
#define unity_ColorSpaceDouble float4(2, 2, 2, 2)
#define unity_ColorSpaceDielectricSpec float4(0.220916301, 0.220916301, 0.220916301, 0.779083699)
#define unity_ColorSpaceLuminance float4(0.22, 0.707, 0.071, 0)
bool IsGammaSpace() { return true; }
#else
#define unity_ColorSpaceGrey float4(0.214041144, 0.214041144, 0.214041144, 0.5)
#define unity_ColorSpaceDouble float4(4.5947938, 4.5947938, 4.5947938, 2)
#define unity_ColorSpaceDielectricSpec float4(0.04, 0.04, 0.04, 0.96)
#define unity_ColorSpaceLuminance float4(0.0396819152, 0.45802179, 0.00609653955, 1)
bool IsGammaSpace() { return false; }
#endif

float Luminance(float3 color) { return dot(color, unity_ColorSpaceLuminance.rgb); }
float LinearRgbToLuminance(float3 color) { return dot(color, float3(0.2126729, 0.7151522, 0.072175)); }

float GammaToLinearSpaceExact(float value) {
  if (value >= 1) return pow(value, 2.2);
  return value > 0.04045 ? pow((value + 0.055) / 1.055, 2.4) : value / 12.92;
}
float LinearToGammaSpaceExact(float value) {
  if (value >= 1) return pow(value, 1 / 2.2);
  return value > 0.0031308 ? 1.055 * pow(value, 1 / 2.4) - 0.055 : 12.92 * max(value, 0);
}
// Ian Taylor's fits to the sRGB curve.
float3 GammaToLinearSpace(float3 color) { return ((0.305306011 * color + 0.682171111) * color + 0.012522878) * color; }
float3 LinearToGammaSpace(float3 color) { return max(1.055 * pow(max(color, 0), 1 / 2.4) - 0.055, 0); }

// Normal maps are plain RGB. The two-channel forms are for shaders that ask for them by name.
float3 ripplelab_CompleteNormal(float2 xy) { return float3(xy, sqrt(1 - saturate(dot(xy, xy)))); }
float3 UnpackNormal(float4 texel) { return 2 * texel.xyz - 1; }
float3 UnpackNormalWithScale(float4 texel, float scale) {
  return ripplelab_CompleteNormal(scale * UnpackNormal(texel).xy);
}
float3 UnpackNormalDXT5nm(float4 texel) { return ripplelab_CompleteNormal(2 * texel.wy - 1); }
float3 UnpackNormalmapRGorAG(float4 texel) {
  return ripplelab_CompleteNormal(2 * float2(texel.x * texel.w, texel.y) - 1);
}
float3 BlendNormals(float3 a, float3 b) { return normalize(float3(a.xy + b.xy, a.z * b.z)); }

// A number in [0, 1) as digits in base 255.
float4 EncodeFloatRGBA(float value) {
  float4 digits = frac(value * float4(1, 255, 65025, 16581375));
  return digits - digits.yzww / 255;
}
float DecodeFloatRGBA(float4 digits) { return dot(digits, 1 / float4(1, 255, 65025, 16581375)); }
float2 EncodeFloatRG(float value) {
  float2 digits = frac(value * float2(1, 255));
  return float2(digits.x - digits.y / 255, digits.y);
}
float DecodeFloatRG(float2 digits) { return digits.x + digits.y / 255; }

// A view-space normal by stereographic projection.
float2 EncodeViewNormalStereo(float3 normal) { return 0.5 + 0.5 * normal.xy / (1.7777 * (normal.z + 1)); }
float3 DecodeViewNormalStereo(float4 texel) {
  float2 projected = 1.7777 * (2 * texel.xy - 1);
  float scale = 2 / (1 + dot(projected, projected));
  return float3(scale * projected, scale - 1);
}
float4 EncodeDepthNormal(float depth, float3 normal) {
  return float4(EncodeViewNormalStereo(normal), EncodeFloatRG(depth));
}
void DecodeDepthNormal(float4 texel, out float depth, out float3 normal) {
  depth = DecodeFloatRG(texel.zw);
  normal = DecodeViewNormalStereo(texel);
}

// `decode` is a texture's `_HDR` vector: x scales, and w says whether alpha does too. Unset, it changes nothing.
float3 DecodeHDR(float4 texel, float4 decode, int isGamma = 1) {
  return decode.x == 0 ? texel.rgb : texel.rgb * decode.x * lerp(1, texel.a, decode.w);
}
#define DecodeHDR_NoLinearSupportInSM2 DecodeHDR
float4 UnityEncodeRGBM(float3 color, float range) {
  float3 scaled = color / range;
  float multiplier = ceil(255 * max(max(scaled.r, scaled.g), max(scaled.b, 0.02))) / 255;
  return float4(scaled / multiplier, multiplier);
}
float3 DecodeLightmap(float4 texel) { return 2 * texel.rgb; }
float3 DecodeLightmap(float4 texel, float4 decode) { return decode.x * texel.rgb; }
float3 DecodeLightmapDoubleLDR(float4 texel, float4 decode) { return decode.x * texel.rgb; }
float3 DecodeLightmapRGBM(float4 texel, float4 decode) { return decode.x * texel.a * texel.rgb; }
float3 DecodeRealtimeLightmap(float4 texel) { return DecodeLightmap(texel); }
float3 DecodeDirectionalLightmap(float3 color, float4 direction, float3 normal) {
  return color * (0.5 + dot(normal, direction.xyz - 0.5)) / max(direction.w, 1e-4);
}

float4 PackHeightmap(float height) { return height; }
float UnpackHeightmap(float4 texel) { return texel.r; }

float4 UnityEncodeCubeShadowDepth(float depth) { return depth; }
float UnityDecodeCubeShadowDepth(float4 texel) { return texel.r; }
