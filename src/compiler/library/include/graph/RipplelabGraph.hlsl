// What a graph's generated code stands on in any pipeline: its inputs, its outputs, and the scene.
#ifndef RIPPLELAB_GRAPH_INCLUDED
#define RIPPLELAB_GRAPH_INCLUDED

#define REQUIRE_DEPTH_TEXTURE
#define REQUIRE_OPAQUE_TEXTURE
#include "ShaderGraphFunctions.hlsl"
#include "DeclareNormalsTexture.hlsl"
#include "ShaderPass.hlsl"
#include "RipplelabGraphColor.hlsl"
#include "RipplelabGraphPatterns.hlsl"
#include "RipplelabGraphSampling.hlsl"

#ifndef GRAPH_INTERPOLATORS
#define GRAPH_INTERPOLATORS
#endif

#define RIPPLELAB_CHANNELS \
  float4 color : COLOR; \
  float4 uv0 : TEXCOORD0, uv1 : TEXCOORD1, uv2 : TEXCOORD2, uv3 : TEXCOORD3; \
  float4 uv4 : TEXCOORD4, uv5 : TEXCOORD5, uv6 : TEXCOORD6, uv7 : TEXCOORD7;

struct GraphMesh {
  float3 position : POSITION;
  float3 normal : NORMAL;
  float4 tangent : TANGENT;
  uint vertexID : SV_VertexID;
  uint instanceID : SV_InstanceID;
  RIPPLELAB_CHANNELS
};

// What nodes read, at a vertex or at a pixel. Only the fields that a graph names pass between the stages.
struct GraphPoint {
  float4 positionCS : SV_POSITION;
  float3 positionOS : OBJECT_POSITION;
  float3 positionWS : WORLD_POSITION;
  float3 normalWS : WORLD_NORMAL;
  float4 tangentWS : WORLD_TANGENT;
  float2 screenUV : SCREEN_UV;
  float vertexID : VERTEX_ID;
  nointerpolation float instanceID : INSTANCE_ID;
  float facing : VFACE;
  RIPPLELAB_CHANNELS
  GRAPH_INTERPOLATORS
};

// What the blocks of the fragment stage give.
struct GraphSurface {
  float3 BaseColor, Normal, Specular, Emission;
  float4 SpriteColor;
  float Metallic, Smoothness, Occlusion, Alpha, AlphaClipThreshold, CoatMask, CoatSmoothness;
};

GraphSurface Graph_DefaultSurface() {
  GraphSurface surface = (GraphSurface)0;
  surface.BaseColor = surface.Specular = Graph_FromSrgb((float3)0.5);
  surface.SpriteColor = surface.Occlusion = surface.Alpha = surface.CoatSmoothness = 1;
  surface.Smoothness = surface.AlphaClipThreshold = 0.5;
  return surface;
}

void Graph_Place(GraphMesh mesh, inout GraphPoint IN) {
  IN.positionOS = mesh.position;
  IN.positionWS = TransformObjectToWorld(mesh.position);
  IN.positionCS = TransformWorldToHClip(IN.positionWS);
  IN.normalWS = TransformObjectToWorldNormal(mesh.normal);
}

void Graph_PlaceTangent(GraphMesh mesh, inout GraphPoint IN) {
  IN.tangentWS = float4(TransformObjectToWorldDir(mesh.tangent.xyz), mesh.tangent.w * GetOddNegativeScale());
}

// The rows are the tangent, the bitangent and the normal, all scaled alike as MikkTSpace asks.
float3x3 Graph_TangentFrame(GraphPoint IN) {
  float3 bitangent = FastSign(IN.tangentWS.w) * cross(IN.normalWS, IN.tangentWS.xyz);
  return float3x3(IN.tangentWS.xyz, bitangent, IN.normalWS) / length(IN.normalWS);
}

float3 Graph_ViewVector(GraphPoint IN) {
  float3 toCamera = _WorldSpaceCameraPos - IN.positionWS;
  return IsPerspectiveProjection() ? toCamera : GetViewForwardDir() * dot(toCamera, GetViewForwardDir());
}

float3 Graph_WorldToScreen(float3 place) { return ComputeNormalizedDeviceCoordinatesWithZ(place, UNITY_MATRIX_VP); }
float3 Graph_ScreenToWorld(float3 place) { return ComputeWorldSpacePosition(place.xy, place.z, UNITY_MATRIX_I_VP); }

#ifdef GRAPH_FULLSCREEN
float4 Graph_ScreenPosition(GraphPoint IN) { return float4(IN.screenUV, 0, 1); }
#else
float4 Graph_ScreenPosition(GraphPoint IN) { return ComputeScreenPos(TransformWorldToHClip(IN.positionWS)); }
#endif

float2 Graph_ScreenUV(GraphPoint IN) {
  float4 raw = Graph_ScreenPosition(IN);
  return raw.xy / raw.w;
}

float Graph_RawDepth(float3 place) { return 0.5 + 0.5 * Graph_WorldToScreen(place).z; }
float Graph_EyeDepth(float raw) {
  return IsPerspectiveProjection() ? LinearEyeDepth(raw, _ZBufferParams) : LinearDepthToEyeDepth(raw);
}

// The host draws a mesh whose uv spans the picture.
void Graph_PlaceFullscreen(GraphMesh mesh, inout GraphPoint IN) {
  IN.screenUV = mesh.uv0.xy;
  IN.positionCS = float4(2 * IN.screenUV - 1, 0, 1);
  IN.normalWS = -GetViewForwardDir();
}

// On the whole screen, a pixel's position is that of the scene behind it.
void Graph_FindScenePoint(inout GraphPoint IN) {
  IN.positionOS = IN.positionWS = Graph_ScreenToWorld(float3(IN.screenUV, 2 * SampleSceneDepth(IN.screenUV) - 1));
}

Texture2D _BlitTexture;
SamplerState sampler_BlitTexture;
float4 Graph_BlitSource(float2 uv) { return _BlitTexture.SampleLevel(sampler_BlitTexture, uv, 0); }

float4 unity_RendererBounds_Min, unity_RendererBounds_Max;

float3 Graph_ObjectScale() {
  float3x3 axes = transpose((float3x3)UNITY_MATRIX_M);
  return float3(length(axes[0]), length(axes[1]), length(axes[2]));
}

float Graph_FogDensity(float3 positionOS) {
  return 1 - ComputeFogIntensity(-TransformWorldToView(TransformObjectToWorld(positionOS)).z);
}

float3 Graph_ReflectionProbe(float3 direction, float lod) {
  return DecodeHDREnvironment(unity_SpecCube0.SampleLevel(samplerunity_SpecCube0, direction, lod), unity_SpecCube0_HDR);
}

// Mikkelsen's surface gradient, from how the height and the position change between pixels.
float3 Graph_NormalFromHeight(GraphPoint IN, float height, float strength) {
  float3 normal = normalize(IN.normalWS), dx = ddx(IN.positionWS);
  float3 acrossX = cross(normal, dx), acrossY = cross(ddy(IN.positionWS), normal);
  float area = dot(dx, acrossY);
  float3 slope = (ddx(height) * acrossY + ddy(height) * acrossX) * FastSign(area) / max(abs(area), 1.192093e-15);
  return SafeNormalize(normal - strength * slope);
}

// Rodrigues's formula.
float3 Graph_RotateAboutAxis(float3 v, float3 axis, float angle) {
  return lerp(axis * dot(axis, v), v, cos(angle)) + cross(axis, v) * sin(angle);
}

float Graph_NoiseSineOffset(float x, float2 range) {
  return lerp(range.x, range.y, Graph_SineHash(sin(x) - sin(x + 1)));
}
#define Graph_NoiseSineWave(x, range) (sin(x) + Graph_NoiseSineOffset(x, range))

// The bent ray, and its intensity: what passes into a denser medium, and what is reflected inside one.
float4 Graph_Refract(float3 incident, float3 normal, float source, float medium, bool safe) {
  float ratio = max(source, 1) / max(medium, 1), cosine = -dot(incident, normal);
  float bentSquared = 1 - Sq(ratio) * (1 - Sq(cosine)), bent = SafeSqrt(bentSquared);
  float3 ray = ratio * incident + (ratio * cosine - bent) * normal;
  if (bentSquared < 0) return safe ? float4(ray, 0) : float4(reflect(incident, normal), 1);
  if (ratio <= 1) return float4(ray, saturate(1 - F_Schlick(Sq((1 - ratio) / (1 + ratio)), cosine)));
  float2 amplitudes = float2(ratio * cosine - bent, cosine - ratio * bent) / float2(ratio * cosine + bent, cosine + ratio * bent);
  return float4(ray, 0.5 * dot(amplitudes, amplitudes));
}

float Graph_Alpha(GraphSurface surface) {
  AlphaDiscard(surface.Alpha, surface.AlphaClipThreshold);
#ifdef _SURFACE_TYPE_TRANSPARENT
  return surface.Alpha;
#else
  return 1;
#endif
}

float4 Graph_Caster(GraphPoint IN, GraphSurface surface) { return Graph_Alpha(surface); }

float4 Graph_Unlit(GraphPoint IN, GraphSurface surface) {
  float alpha = Graph_Alpha(surface);
  return float4(AlphaPremultiply(AlphaModulate(surface.BaseColor, alpha), alpha), alpha);
}

// There are no 2D lights, so a lit sprite is as under a white global one.
float4 Graph_Sprite(GraphPoint IN, GraphSurface surface) {
  return Graph_Unlit(IN, surface) * surface.SpriteColor * IN.color;
}

float4 Graph_Fullscreen(GraphPoint IN, GraphSurface surface) { return float4(surface.BaseColor, surface.Alpha); }

#endif
