// The Standard shader's forward passes, in the pieces that its many copies call.
#ifndef UNITY_STANDARD_CORE_INCLUDED
#define UNITY_STANDARD_CORE_INCLUDED

#include "AutoLight.cginc"
#include "UnityStandardInput.cginc"

#ifndef UNITY_SETUP_BRDF_INPUT
#define UNITY_SETUP_BRDF_INPUT SpecularSetup
#endif

#define IN_WORLDPOS(i) i.posWorld
#define IN_WORLDPOS_FWDADD(i) i.posWorld
#define IN_VIEWDIR4PARALLAX(i) ripplelab_TangentViewDir(i.tangentToWorldAndPackedData, i.eyeVec.xyz)
#define IN_VIEWDIR4PARALLAX_FWDADD(i) ripplelab_TangentViewDir(i.tangentToWorldAndLightDir, i.eyeVec.xyz)
#define IN_LIGHTDIR_FWDADD(i) UnityWorldSpaceLightDir(i.posWorld)
#define FRAGMENT_SETUP(name) \
  FragmentCommonData name = \
      FragmentSetup(i.tex, i.eyeVec.xyz, IN_VIEWDIR4PARALLAX(i), i.tangentToWorldAndPackedData, i.posWorld);
#define FRAGMENT_SETUP_FWDADD(name) \
  FragmentCommonData name = \
      FragmentSetup(i.tex, i.eyeVec.xyz, IN_VIEWDIR4PARALLAX_FWDADD(i), i.tangentToWorldAndLightDir, i.posWorld);

struct FragmentCommonData {
  float3 diffColor, specColor;
  float oneMinusReflectivity, smoothness;
  float3 normalWorld, eyeVec, posWorld;
  float alpha;
};

struct VertexOutputForwardBase {
  float4 pos : SV_POSITION;
  float4 tex : TEXCOORD0;
  float4 eyeVec : TEXCOORD1;
  float4 tangentToWorldAndPackedData[3] : TEXCOORD2;
  float4 ambientOrLightmapUV : TEXCOORD5;
  UNITY_SHADOW_COORDS(6)
  UNITY_FOG_COORDS(7)
  float3 posWorld : TEXCOORD8;
};

struct VertexOutputForwardAdd {
  float4 pos : SV_POSITION;
  float4 tex : TEXCOORD0;
  float4 eyeVec : TEXCOORD1;
  float4 tangentToWorldAndLightDir[3] : TEXCOORD2;
  float3 posWorld : TEXCOORD5;
  UNITY_SHADOW_COORDS(6)
  UNITY_FOG_COORDS(7)
};

float3 NormalizePerVertexNormal(float3 direction) { return direction; }
float3 NormalizePerPixelNormal(float3 direction) { return normalize(direction); }
float3x3 ExtractTangentToWorldPerPixel(float4 frame[3]) { return float3x3(frame[0].xyz, frame[1].xyz, frame[2].xyz); }
float3 ripplelab_TangentViewDir(float4 frame[3], float3 eyeVec) {
  return mul(ExtractTangentToWorldPerPixel(frame), -eyeVec);
}

float3 WorldNormal(float4 frame[3]) { return normalize(frame[2].xyz); }

float3 PerPixelWorldNormal(float4 uv, float4 frame[3]) {
#ifdef _NORMALMAP
  return normalize(mul(NormalInTangentSpace(uv), ExtractTangentToWorldPerPixel(frame)));
#else
  return WorldNormal(frame);
#endif
}

UnityLight AdditiveLight(float3 direction, float attenuation) {
  UnityLight light = { _LightColor0.rgb * attenuation, Unity_SafeNormalize(direction), 0 };
  return light;
}
UnityLight MainLight() { return AdditiveLight(_WorldSpaceLightPos0.xyz, 1); }
UnityLight DummyLight() { return AdditiveLight(float3(0, 1, 0), 0); }
UnityIndirect ZeroIndirect() { return (UnityIndirect)0; }

FragmentCommonData SpecularSetup(float4 uv) {
  FragmentCommonData s = (FragmentCommonData)0;
  float4 gloss = SpecularGloss(uv.xy);
  s.specColor = gloss.rgb;
  s.smoothness = gloss.a;
  s.diffColor = EnergyConservationBetweenDiffuseAndSpecular(Albedo(uv), gloss.rgb, s.oneMinusReflectivity);
  return s;
}

FragmentCommonData ripplelab_MetalSetup(float4 uv, float2 gloss) {
  FragmentCommonData s = (FragmentCommonData)0;
  s.smoothness = gloss.y;
  s.diffColor = DiffuseAndSpecularFromMetallic(Albedo(uv), gloss.x, s.specColor, s.oneMinusReflectivity);
  return s;
}
FragmentCommonData MetallicSetup(float4 uv) { return ripplelab_MetalSetup(uv, MetallicGloss(uv.xy)); }
FragmentCommonData RoughnessSetup(float4 uv) { return ripplelab_MetalSetup(uv, MetallicRough(uv.xy)); }

FragmentCommonData FragmentSetup(inout float4 uv, float3 eyeVec, float3 tangentViewDir, float4 frame[3],
                                 float3 worldPos) {
  uv = Parallax(uv, tangentViewDir);
  float alpha = Alpha(uv.xy);
#ifdef _ALPHATEST_ON
  clip(alpha - _Cutoff);
#endif
  FragmentCommonData s = UNITY_SETUP_BRDF_INPUT(uv);
  s.normalWorld = PerPixelWorldNormal(uv, frame);
  s.eyeVec = normalize(eyeVec);
  s.posWorld = worldPos;
  s.diffColor = PreMultiplyAlpha(s.diffColor, alpha, s.oneMinusReflectivity, s.alpha);
  return s;
}

UnityGI FragmentGI(FragmentCommonData s, float occlusion, float4 ambient, float attenuation, UnityLight light,
                   bool reflections = true) {
  UnityGIInput scene = (UnityGIInput)0;
  scene.light = light;
  scene.worldPos = s.posWorld;
  scene.worldViewDir = -s.eyeVec;
  scene.atten = attenuation;
  scene.ambient = ambient.rgb;
  scene.probeHDR[0] = unity_SpecCube0_HDR;
  return UnityGlobalIllumination(scene, occlusion, s.smoothness, s.normalWorld, reflections);
}

float4 OutputForward(float4 color, float alpha) {
#if defined(_ALPHABLEND_ON) || defined(_ALPHAPREMULTIPLY_ON)
  return float4(color.rgb, alpha);
#else
  return float4(color.rgb, 1);
#endif
}

float4 VertexGIForward(VertexInput v, float3 worldPos, float3 normal) { return 0; }

#define RIPPLELAB_STANDARD_VERTEX(Output, frame) \
  Output o = (Output)0; \
  o.pos = UnityObjectToClipPos(v.vertex); \
  o.tex = TexCoords(v); \
  o.posWorld = mul(unity_ObjectToWorld, v.vertex).xyz; \
  o.eyeVec.xyz = o.posWorld - _WorldSpaceCameraPos; \
  float3x3 axes = CreateTangentToWorldPerVertex(UnityObjectToWorldNormal(v.normal), \
                                                UnityObjectToWorldDir(v.tangent.xyz), v.tangent.w); \
  for (int row = 0; row < 3; row++) o.frame[row].xyz = axes[row]; \
  UNITY_TRANSFER_SHADOW(o, v.uv1) \
  UNITY_TRANSFER_FOG(o, o.pos); \
  return o;

VertexOutputForwardBase vertForwardBase(VertexInput v) {
  RIPPLELAB_STANDARD_VERTEX(VertexOutputForwardBase, tangentToWorldAndPackedData)
}

VertexOutputForwardAdd vertForwardAdd(VertexInput v) {
  RIPPLELAB_STANDARD_VERTEX(VertexOutputForwardAdd, tangentToWorldAndLightDir)
}

float4 ripplelab_ShadeFragment(FragmentCommonData s, UnityLight light, UnityIndirect indirect) {
  return UNITY_BRDF_PBS(s.diffColor, s.specColor, s.oneMinusReflectivity, s.smoothness, s.normalWorld, -s.eyeVec, light,
                        indirect);
}

float4 fragForwardBaseInternal(VertexOutputForwardBase i) {
  FRAGMENT_SETUP(s)
  UNITY_LIGHT_ATTENUATION(attenuation, i, s.posWorld)
  UnityGI gi = FragmentGI(s, Occlusion(i.tex.xy), i.ambientOrLightmapUV, attenuation, MainLight());
  float4 color = ripplelab_ShadeFragment(s, gi.light, gi.indirect);
  color.rgb += Emission(i.tex.xy);
  UNITY_APPLY_FOG(i.fogCoord, color);
  return OutputForward(color, s.alpha);
}

float4 fragForwardAddInternal(VertexOutputForwardAdd i) {
  FRAGMENT_SETUP_FWDADD(s)
  UNITY_LIGHT_ATTENUATION(attenuation, i, s.posWorld)
  float4 color = ripplelab_ShadeFragment(s, AdditiveLight(IN_LIGHTDIR_FWDADD(i), attenuation), ZeroIndirect());
  UNITY_APPLY_FOG_COLOR(i.fogCoord, color, float3(0, 0, 0));
  return OutputForward(color, s.alpha);
}

float4 fragForwardBase(VertexOutputForwardBase i) : SV_Target { return fragForwardBaseInternal(i); }
float4 fragForwardAdd(VertexOutputForwardAdd i) : SV_Target { return fragForwardAddInternal(i); }

#endif
