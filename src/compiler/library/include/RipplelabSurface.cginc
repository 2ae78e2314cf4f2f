// What comes before a surface shader's own code, and the parts of its generated passes that never vary.
#ifndef RIPPLELAB_SURFACE_INCLUDED
#define RIPPLELAB_SURFACE_INCLUDED

#include "UnityCG.cginc"
#include "Lighting.cginc"
#include "AutoLight.cginc"

struct RipplelabSurfacePoint {
  float3 worldPos;
  float3 normal;
  float3 viewDir;
  float3 lightDir;
};

// The surface function works in tangent space if it writes the normal, and otherwise in world space.
static float3x3 ripplelab_SurfaceToWorld;
static float3 ripplelab_EyeRay;

#define INTERNAL_DATA float3 internalSurfaceTtoW0; float3 internalSurfaceTtoW1; float3 internalSurfaceTtoW2;
#define WorldNormalVector(input, normal) mul(ripplelab_SurfaceToWorld, (float3)(normal))
#define WorldReflectionVector(input, normal) reflect(ripplelab_EyeRay, mul(ripplelab_SurfaceToWorld, (float3)(normal)))

float4 ripplelab_WorldTangent(float4 tangent) {
  return float4(UnityObjectToWorldDir(tangent.xyz), tangent.w * unity_WorldTransformParams.w);
}

RipplelabSurfacePoint ripplelab_BeginSurface(float3 worldPos, float3 normal) {
  RipplelabSurfacePoint at;
  at.worldPos = worldPos;
  at.normal = normal;
  at.viewDir = normalize(UnityWorldSpaceViewDir(worldPos));
  at.lightDir = Unity_SafeNormalize(UnityWorldSpaceLightDir(worldPos));
  ripplelab_SurfaceToWorld = float3x3(1, 0, 0, 0, 1, 0, 0, 0, 1);
  ripplelab_EyeRay = -at.viewDir;
  return at;
}

void ripplelab_UseTangentSpace(float3 normal, float4 tangent) {
  ripplelab_SurfaceToWorld = transpose(float3x3(tangent.xyz, tangent.w * cross(normal, tangent.xyz), normal));
}

UnityGI ripplelab_DirectLight(RipplelabSurfacePoint at, float attenuation) {
  UnityGI gi = (UnityGI)0;
  gi.light.color = _LightColor0.rgb * attenuation;
  gi.light.dir = at.lightDir;
  return gi;
}

UnityGIInput ripplelab_GIInput(RipplelabSurfacePoint at, UnityLight light, float attenuation) {
  UnityGIInput scene = (UnityGIInput)0;
  scene.light = light;
  scene.worldPos = at.worldPos;
  scene.worldViewDir = at.viewDir;
  scene.atten = attenuation;
  scene.probeHDR[0] = unity_SpecCube0_HDR;
  return scene;
}

// With `noforwardadd`, the further lights are diffuse only.
float3 ripplelab_ExtraDiffuse(RipplelabSurfacePoint at) {
  float3 total = 0;
  for (int i = 0; i < ripplelab_ExtraLightCount(); i++) {
    float3 toLight, tint;
    float falloff;
    ripplelab_ExtraLight(i, at.worldPos, toLight, tint, falloff);
    total += tint * falloff * saturate(dot(normalize(at.normal), toLight));
  }
  return total;
}

float ripplelab_SurfaceFog(RipplelabSurfacePoint at) {
  return ripplelab_FogVisibility(-UnityWorldToViewPos(at.worldPos).z);
}

#endif
