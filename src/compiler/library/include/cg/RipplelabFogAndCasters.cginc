// Part of UnityCG.cginc: the macros for fog, and for passes that cast shadows.

// A fog coordinate is an eye depth. This finds it under any projection, a mirror's oblique one too.
float ripplelab_EyeDepth(float4 clipPos) { return -dot(UNITY_MATRIX_I_P[2], clipPos); }

#define UNITY_Z_0_FAR_FROM_CLIPSPACE(z) ((UNITY_MATRIX_P[2][3] - (z)) / UNITY_MATRIX_P[2][2])
#define UNITY_CALC_FOG_FACTOR_RAW(depth) float unityFogFactor = ripplelab_FogVisibility(depth)
#define UNITY_CALC_FOG_FACTOR UNITY_CALC_FOG_FACTOR_RAW
#define UNITY_FOG_LERP_COLOR(color, fog, visibility) color.rgb = ripplelab_MixFog((fog).rgb, (color).rgb, saturate(visibility))
#define UNITY_FOG_COORDS_PACKED(index, type) type fogCoord : TEXCOORD##index;

#ifdef RIPPLELAB_FOG
#define UNITY_FOG_COORDS(index) UNITY_FOG_COORDS_PACKED(index, float)
#define UNITY_TRANSFER_FOG(o, clipPos) o.fogCoord.x = ripplelab_EyeDepth(clipPos)
#define UNITY_APPLY_FOG_COLOR(coord, color, fog) UNITY_FOG_LERP_COLOR(color, fog, ripplelab_FogVisibility((coord).x))
#define UNITY_EXTRACT_FOG(i) float _unity_fogCoord = i.fogCoord
#else
#define UNITY_EXTRACT_FOG(i)
#define UNITY_FOG_COORDS(index)
#define UNITY_TRANSFER_FOG(o, clipPos)
#define UNITY_APPLY_FOG_COLOR(coord, color, fog)
#endif

// Unity's generated code keeps the fog coordinate in a spare lane, and reads it back into `_unity_fogCoord`.
#define UNITY_TRANSFER_FOG_COMBINED_WITH_WORLD_POS(o, clipPos) o.worldPos.w = ripplelab_EyeDepth(clipPos)
#define UNITY_TRANSFER_FOG_COMBINED_WITH_EYE_VEC(o, clipPos) o.eyeVec.w = ripplelab_EyeDepth(clipPos)
#define UNITY_EXTRACT_FOG_FROM_WORLD_POS(i) float _unity_fogCoord = i.worldPos.w
#define UNITY_EXTRACT_FOG_FROM_EYE_VEC(i) float _unity_fogCoord = i.eyeVec.w
#define UNITY_EXTRACT_TBN(i) \
  float3 _unity_tbn_0 = i.tSpace0.xyz, _unity_tbn_1 = i.tSpace1.xyz, _unity_tbn_2 = i.tSpace2.xyz

// A pass that adds light fades to black, as the base pass has added the fog's colour.
#ifdef UNITY_PASS_FORWARDADD
#define UNITY_APPLY_FOG(coord, color) UNITY_APPLY_FOG_COLOR(coord, color, float4(0, 0, 0, 0))
#else
#define UNITY_APPLY_FOG(coord, color) UNITY_APPLY_FOG_COLOR(coord, color, unity_FogColor)
#endif

// The host biases shadows where they are received, so a caster only needs its place.
float4 UnityClipSpaceShadowCasterPos(float4 vertex, float3 normal) { return UnityObjectToClipPos(vertex); }
float4 UnityClipSpaceShadowCasterPos(float3 vertex, float3 normal) { return UnityObjectToClipPos(vertex); }
float4 UnityApplyLinearShadowBias(float4 clipPos) { return clipPos; }

#define V2F_SHADOW_CASTER_NOPOS
#define V2F_SHADOW_CASTER_NOPOS_IS_EMPTY
#define V2F_SHADOW_CASTER float4 pos : SV_POSITION
#define TRANSFER_SHADOW_CASTER_NOPOS(o, clipPos) clipPos = UnityObjectToClipPos(v.vertex);
#define TRANSFER_SHADOW_CASTER_NOPOS_LEGACY TRANSFER_SHADOW_CASTER_NOPOS
#define TRANSFER_SHADOW_CASTER(o) TRANSFER_SHADOW_CASTER_NOPOS(o, o.pos)
#define TRANSFER_SHADOW_CASTER_NORMALOFFSET TRANSFER_SHADOW_CASTER
#define SHADOW_CASTER_FRAGMENT(i) return 0;
