// Indirect light: the scene's ambient and its environment map. Nothing is baked.
#ifndef UNITY_GLOBAL_ILLUMINATION_INCLUDED
#define UNITY_GLOBAL_ILLUMINATION_INCLUDED

#include "UnityImageBasedLighting.cginc"
#include "UnityShadowLibrary.cginc"

void ResetUnityLight(out UnityLight light) {
  light = (UnityLight)0;
  light.dir.y = 1;
}

void ResetUnityGI(out UnityGI gi) {
  gi = (UnityGI)0;
  gi.light.dir.y = 1;
}

UnityGI UnityGI_Base(UnityGIInput scene, float occlusion, float3 normal) {
  UnityGI gi = (UnityGI)0;
  gi.light = scene.light;
  gi.light.color *= scene.atten;
  gi.indirect.diffuse = occlusion * ShadeSHPerPixel(normal, scene.ambient, scene.worldPos);
  return gi;
}

float3 UnityGI_IndirectSpecular(UnityGIInput scene, float occlusion, Unity_GlossyEnvironmentData glossy) {
#ifdef _GLOSSYREFLECTIONS_OFF
  return occlusion * unity_IndirectSpecColor.rgb;
#else
  return occlusion * Unity_GlossyEnvironment(UNITY_PASS_TEXCUBE(unity_SpecCube0), scene.probeHDR[0], glossy);
#endif
}

float3 UnityGI_IndirectSpecular(UnityGIInput scene, float occlusion, float3 normal,
                                Unity_GlossyEnvironmentData glossy) {
  return UnityGI_IndirectSpecular(scene, occlusion, glossy);
}

UnityGI UnityGlobalIllumination(UnityGIInput scene, float occlusion, float3 normal) {
  return UnityGI_Base(scene, occlusion, normal);
}

UnityGI UnityGlobalIllumination(UnityGIInput scene, float occlusion, float3 normal,
                                Unity_GlossyEnvironmentData glossy) {
  UnityGI gi = UnityGI_Base(scene, occlusion, normal);
  gi.indirect.specular = UnityGI_IndirectSpecular(scene, occlusion, glossy);
  return gi;
}

UnityGI UnityGlobalIllumination(UnityGIInput scene, float occlusion, float smoothness, float3 normal,
                                bool reflections = true) {
  Unity_GlossyEnvironmentData glossy = UnityGlossyEnvironmentSetup(smoothness, scene.worldViewDir, normal, 0);
  UnityGI gi = UnityGlobalIllumination(scene, occlusion, normal, glossy);
  gi.indirect.specular *= reflections;
  return gi;
}

#endif
