// Shaders that update a texture. Here there is one update zone: the mesh that is drawn, such as a blit's.
#ifndef UNITY_CUSTOM_TEXTURE_INCLUDED
#define UNITY_CUSTOM_TEXTURE_INCLUDED

#include "UnityCG.cginc"

sampler2D _SelfTexture2D;
samplerCUBE _SelfTextureCube;
sampler3D _SelfTexture3D;

#define _CustomRenderTextureInfo float4(_ScreenParams.xy, 1, 0)
#define _CustomRenderTextureWidth _ScreenParams.x
#define _CustomRenderTextureHeight _ScreenParams.y
#define _CustomRenderTextureDepth 1.0
#define _CustomRenderTextureCubeFace 0.0
#define _CustomRenderTexture3DSlice 0.0

struct appdata_customrendertexture {
  float4 vertex : POSITION;
  float2 texcoord : TEXCOORD0;
};
#define appdata_init_customrendertexture appdata_customrendertexture

struct v2f_customrendertexture {
  float4 vertex : SV_POSITION;
  float3 localTexcoord : TEXCOORD0;
  float3 globalTexcoord : TEXCOORD1;
  uint primitiveID : TEXCOORD2;
  float3 direction : TEXCOORD3;
};

struct v2f_init_customrendertexture {
  float4 vertex : SV_POSITION;
  float3 texcoord : TEXCOORD0;
  float3 direction : TEXCOORD1;
};

// Through the cube's +X face.
float3 CustomRenderTextureComputeCubeDirection(float2 uv) { return normalize(float3(1, 1 - 2 * uv.yx)); }

v2f_init_customrendertexture InitCustomRenderTextureVertexShader(appdata_customrendertexture v) {
  v2f_init_customrendertexture o;
  o.vertex = UnityObjectToClipPos(v.vertex);
  o.texcoord = float3(v.texcoord, 0);
  o.direction = CustomRenderTextureComputeCubeDirection(v.texcoord);
  return o;
}

v2f_customrendertexture CustomRenderTextureVertexShader(appdata_customrendertexture v) {
  v2f_init_customrendertexture whole = InitCustomRenderTextureVertexShader(v);
  v2f_customrendertexture o = { whole.vertex, whole.texcoord, whole.texcoord, 0, whole.direction };
  return o;
}

#endif
