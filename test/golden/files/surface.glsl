// ---- pass 0 (base): vertex
#version 300 es
precision highp float;
precision highp int;

#ifndef HOST_INPUTS
in vec4 in_POSITION;
in vec4 in_TANGENT;
in vec4 in_NORMAL;
in vec4 in_TEXCOORD0;
in vec4 in_TEXCOORD1;
in vec4 in_TEXCOORD2;
in vec4 in_TEXCOORD3;
in vec4 in_COLOR;
uniform mat4 unity_ObjectToWorld;
uniform mat4 unity_WorldToObject;
#endif

#ifndef HOST_VIEW
uniform mat4 unity_MatrixVP;
#endif

out vec2 v_TEXCOORD_0;
out vec3 v_NORMAL0;
out vec3 v_WORLD_POSITION0;
uniform vec4 _Time;

struct appdata_full {
  vec4 vertex;
  vec4 tangent;
  vec3 normal;
  vec4 texcoord;
  vec4 texcoord1;
  vec4 texcoord2;
  vec4 texcoord3;
  vec4 color;
};

struct RipplelabVaryings {
  vec4 pos;
  vec3 worldPos;
  vec3 normal;
  vec2 texcoord;
};

void wave(inout appdata_full v) {
  v.vertex.y += sin(v.vertex.x + _Time.y);
}

vec4 UnityObjectToClipPos_1(vec3 place) {
  return unity_MatrixVP * (unity_ObjectToWorld * vec4(place, 1.0));
}

vec4 UnityObjectToClipPos(vec4 place) {
  return UnityObjectToClipPos_1(place.xyz);
}

vec3 UnityObjectToWorldNormal(vec3 normal) {
  return normalize(normal * mat3(unity_WorldToObject));
}

RipplelabVaryings ripplelab_vertex(appdata_full v) {
  wave(v);
  appdata_full mesh = appdata_full(vec4(0.0), vec4(0.0), vec3(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0));
  mesh.vertex = v.vertex;
  mesh.tangent = v.tangent;
  mesh.normal = v.normal;
  mesh.texcoord = v.texcoord;
  mesh.texcoord1 = v.texcoord1;
  mesh.texcoord2 = v.texcoord2;
  mesh.texcoord3 = v.texcoord3;
  mesh.color = v.color;
  RipplelabVaryings o;
  o.pos = UnityObjectToClipPos(mesh.vertex);
  o.worldPos = (unity_ObjectToWorld * vec4(mesh.vertex.xyz, 1.0)).xyz;
  o.normal = UnityObjectToWorldNormal(mesh.normal);
  o.texcoord = mesh.texcoord.xy;
  return o;
}

void main() {
  appdata_full v;
  v.vertex = in_POSITION;
  v.tangent = in_TANGENT;
  v.normal = in_NORMAL.xyz;
  v.texcoord = in_TEXCOORD0;
  v.texcoord1 = in_TEXCOORD1;
  v.texcoord2 = in_TEXCOORD2;
  v.texcoord3 = in_TEXCOORD3;
  v.color = in_COLOR;
  RipplelabVaryings result = ripplelab_vertex(v);
  gl_Position = result.pos;
  v_WORLD_POSITION0 = result.worldPos;
  v_NORMAL0 = result.normal;
  v_TEXCOORD_0 = result.texcoord;
}

// ---- pass 0 (base): fragment
#version 300 es
precision highp float;
precision highp int;

in vec2 v_TEXCOORD_0;
in vec3 v_NORMAL0;
in vec3 v_WORLD_POSITION0;
layout(location = 0) out vec4 out_Target0;
uniform highp sampler2D _MainTex;
uniform vec3 _WorldSpaceCameraPos;
uniform vec4 _LightColor0;
uniform vec4 _MainTex_ST;
uniform vec4 _WorldSpaceLightPos0;
uniform vec4 unity_SHAb;
uniform vec4 unity_SHAg;
uniform vec4 unity_SHAr;
uniform vec4 unity_SHBb;
uniform vec4 unity_SHBg;
uniform vec4 unity_SHBr;
uniform vec4 unity_SHC;
uniform vec4 unity_SpecCube0_HDR;

struct RipplelabVaryings {
  vec4 pos;
  vec3 worldPos;
  vec3 normal;
  vec2 texcoord;
};

struct RipplelabSurfacePoint {
  vec3 worldPos;
  vec3 normal;
  vec3 viewDir;
  vec3 lightDir;
};

struct Input {
  vec2 uv_MainTex;
  vec3 worldPos;
};

struct SurfaceOutput {
  vec3 Albedo;
  vec3 Normal;
  vec3 Emission;
  float Specular;
  float Gloss;
  float Alpha;
};

struct UnityLight {
  vec3 color;
  vec3 dir;
  float ndotl;
};

struct UnityIndirect {
  vec3 diffuse;
  vec3 specular;
};

struct UnityGI {
  UnityLight light;
  UnityIndirect indirect;
};

struct UnityGIInput {
  UnityLight light;
  vec3 worldPos;
  vec3 worldViewDir;
  float atten;
  vec3 ambient;
  vec4 lightmapUV;
  vec4 boxMin[2];
  vec4 boxMax[2];
  vec4 probePosition[2];
  vec4 probeHDR[2];
};

mat3 ripplelab_SurfaceToWorld;
vec3 ripplelab_EyeRay;

vec3 UnityWorldSpaceViewDir(vec3 worldPos) {
  return _WorldSpaceCameraPos - worldPos;
}

vec3 Unity_SafeNormalize(vec3 v) {
  return v * inversesqrt(max(dot(v, v), 0.001));
}

vec3 UnityWorldSpaceLightDir(vec3 worldPos) {
  return _WorldSpaceLightPos0.xyz - worldPos * _WorldSpaceLightPos0.w;
}

RipplelabSurfacePoint ripplelab_BeginSurface(vec3 worldPos, vec3 normal) {
  RipplelabSurfacePoint at;
  at.worldPos = worldPos;
  at.normal = normal;
  at.viewDir = normalize(UnityWorldSpaceViewDir(worldPos));
  at.lightDir = Unity_SafeNormalize(UnityWorldSpaceLightDir(worldPos));
  ripplelab_SurfaceToWorld = mat3(vec3(1.0, 0.0, 0.0), vec3(0.0, 1.0, 0.0), vec3(0.0, 0.0, 1.0));
  ripplelab_EyeRay = -at.viewDir;
  return at;
}

void surf(Input IN, inout SurfaceOutput o) {
  o.Albedo = texture(_MainTex, IN.uv_MainTex).xyz;
  o.Emission = vec3(clamp(IN.worldPos.y, 0.0, 1.0));
}

UnityGI ripplelab_DirectLight(RipplelabSurfacePoint at, float attenuation) {
  UnityGI gi = UnityGI(UnityLight(vec3(0.0), vec3(0.0), 0.0), UnityIndirect(vec3(0.0), vec3(0.0)));
  gi.light.color = _LightColor0.xyz * attenuation;
  gi.light.dir = at.lightDir;
  return gi;
}

UnityGIInput ripplelab_GIInput(RipplelabSurfacePoint at, UnityLight light, float attenuation) {
  UnityGIInput scene = UnityGIInput(UnityLight(vec3(0.0), vec3(0.0), 0.0), vec3(0.0), vec3(0.0), 0.0, vec3(0.0), vec4(0.0), vec4[2](vec4(0.0), vec4(0.0)), vec4[2](vec4(0.0), vec4(0.0)), vec4[2](vec4(0.0), vec4(0.0)), vec4[2](vec4(0.0), vec4(0.0)));
  scene.light = light;
  scene.worldPos = at.worldPos;
  scene.worldViewDir = at.viewDir;
  scene.atten = attenuation;
  scene.probeHDR[0] = unity_SpecCube0_HDR;
  return scene;
}

vec3 LinearToGammaSpace(vec3 color) {
  return max(1.055 * pow(max(color, vec3(0.0)), vec3(1.0 / 2.4)) - 0.055, vec3(0.0));
}

vec3 SHEvalLinearL0L1(vec4 normal) {
  return vec3(dot(unity_SHAr, normal), dot(unity_SHAg, normal), dot(unity_SHAb, normal));
}

vec3 SHEvalLinearL2(vec4 normal) {
  vec4 products = normal.xyzz * normal.yzzx;
  return vec3(dot(unity_SHBr, products), dot(unity_SHBg, products), dot(unity_SHBb, products)) + unity_SHC.xyz * (normal.x * normal.x - normal.y * normal.y);
}

vec3 ShadeSH9(vec4 normal) {
  return LinearToGammaSpace(SHEvalLinearL0L1(normal) + SHEvalLinearL2(normal));
}

vec3 ShadeSHPerPixel(vec3 normal, vec3 ambient, vec3 worldPos) {
  ambient += ShadeSH9(vec4(normal, 1.0));
  return ambient;
}

UnityGI UnityGI_Base(UnityGIInput scene, float occlusion, vec3 normal) {
  UnityGI gi = UnityGI(UnityLight(vec3(0.0), vec3(0.0), 0.0), UnityIndirect(vec3(0.0), vec3(0.0)));
  gi.light = scene.light;
  gi.light.color *= scene.atten;
  gi.indirect.diffuse = occlusion * ShadeSHPerPixel(normal, scene.ambient, scene.worldPos);
  return gi;
}

void LightingLambert_GI(SurfaceOutput s, UnityGIInput scene, inout UnityGI gi) {
  gi = UnityGI_Base(scene, 1.0, s.Normal);
}

vec4 UnityLambertLight(SurfaceOutput s, UnityLight light) {
  return vec4(s.Albedo * light.color * max(dot(s.Normal, light.dir), 0.0), s.Alpha);
}

vec4 LightingLambert(SurfaceOutput s, UnityGI gi) {
  return UnityLambertLight(s, gi.light) + vec4(s.Albedo * gi.indirect.diffuse, 0.0);
}

vec4 ripplelab_fragment(RipplelabVaryings i) {
  RipplelabSurfacePoint at = ripplelab_BeginSurface(i.worldPos, i.normal);
  Input given = Input(vec2(0.0), vec3(0.0));
  given.uv_MainTex = vec4(i.texcoord * _MainTex_ST.xy + _MainTex_ST.zw, 0.0, 0.0).xy;
  given.worldPos = at.worldPos;
  SurfaceOutput o = SurfaceOutput(vec3(0.0), vec3(0.0), vec3(0.0), 0.0, 0.0, 0.0);
  o.Normal = i.normal;
  surf(given, o);
  float atten = 1.0 * 1.0;
  UnityGI gi = ripplelab_DirectLight(at, 1.0);
  UnityGIInput scene = ripplelab_GIInput(at, gi.light, atten);
  LightingLambert_GI(o, scene, gi);
  vec4 c = LightingLambert(o, gi);
  c.xyz += o.Emission;
  c.w = 1.0;
  return c;
}

void main() {
  RipplelabVaryings i;
  i.worldPos = v_WORLD_POSITION0;
  i.normal = v_NORMAL0;
  i.texcoord = v_TEXCOORD_0;
  vec4 result = ripplelab_fragment(i);
  out_Target0 = result;
}
