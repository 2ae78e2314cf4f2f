// ---- pass 0 (base): vertex
#version 300 es
precision highp float;
precision highp int;

#ifndef HOST_INPUTS
in vec4 in_POSITION;
in vec4 in_NORMAL;
uniform mat4 unity_ObjectToWorld;
uniform mat4 unity_WorldToObject;
#endif

#ifndef HOST_VIEW
uniform mat4 unity_MatrixVP;
#endif

struct GraphMesh {
  vec3 position;
  vec3 normal;
  vec4 tangent;
  uint vertexID;
  uint instanceID;
  vec4 color;
  vec4 uv0;
  vec4 uv1;
  vec4 uv2;
  vec4 uv3;
  vec4 uv4;
  vec4 uv5;
  vec4 uv6;
  vec4 uv7;
};

struct GraphPoint {
  vec4 positionCS;
  vec3 positionOS;
  vec3 positionWS;
  vec3 normalWS;
  vec4 tangentWS;
  vec2 screenUV;
  float vertexID;
  float instanceID;
  float facing;
  vec4 color;
  vec4 uv0;
  vec4 uv1;
  vec4 uv2;
  vec4 uv3;
  vec4 uv4;
  vec4 uv5;
  vec4 uv6;
  vec4 uv7;
};

vec3 TransformObjectToWorld(vec3 place) {
  return (unity_ObjectToWorld * vec4(place, 1.0)).xyz;
}

vec4 TransformWorldToHClip(vec3 place) {
  return unity_MatrixVP * vec4(place, 1.0);
}

vec3 SafeNormalize(vec3 v) {
  return v * inversesqrt(max(dot(v, v), 1.1754944e-38));
}

vec3 ripplelab_Unit(vec3 direction, bool wanted) {
  return wanted ? SafeNormalize(direction) : direction;
}

vec3 TransformObjectToWorldNormal(vec3 n, bool unit) {
  return ripplelab_Unit(n * mat3(unity_WorldToObject), unit);
}

void Graph_Place(GraphMesh mesh, inout GraphPoint IN) {
  IN.positionOS = mesh.position;
  IN.positionWS = TransformObjectToWorld(mesh.position);
  IN.positionCS = TransformWorldToHClip(IN.positionWS);
  IN.normalWS = TransformObjectToWorldNormal(mesh.normal, true);
}

GraphPoint vert(GraphMesh mesh) {
  GraphPoint IN = GraphPoint(vec4(0.0), vec3(0.0), vec3(0.0), vec3(0.0), vec4(0.0), vec2(0.0), 0.0, 0.0, 0.0, vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0), vec4(0.0));
  Graph_Place(mesh, IN);
  return IN;
}

void main() {
  GraphMesh mesh;
  mesh.position = in_POSITION.xyz;
  mesh.normal = in_NORMAL.xyz;
  GraphPoint result = vert(mesh);
  gl_Position = result.positionCS;
}

// ---- pass 0 (base): fragment
#version 300 es
precision highp float;
precision highp int;

layout(location = 0) out vec4 out_Target0;
uniform float _Phase;
uniform vec3 _Deep;

struct GraphPoint {
  vec4 positionCS;
  vec3 positionOS;
  vec3 positionWS;
  vec3 normalWS;
  vec4 tangentWS;
  vec2 screenUV;
  float vertexID;
  float instanceID;
  float facing;
  vec4 color;
  vec4 uv0;
  vec4 uv1;
  vec4 uv2;
  vec4 uv3;
  vec4 uv4;
  vec4 uv5;
  vec4 uv6;
  vec4 uv7;
};

struct GraphSurface {
  vec3 BaseColor;
  vec3 Normal;
  vec3 Specular;
  vec3 Emission;
  vec4 SpriteColor;
  float Metallic;
  float Smoothness;
  float Occlusion;
  float Alpha;
  float AlphaClipThreshold;
  float CoatMask;
  float CoatSmoothness;
};

GraphSurface Graph_DefaultSurface() {
  GraphSurface surface = GraphSurface(vec3(0.0), vec3(0.0), vec3(0.0), vec3(0.0), vec4(0.0), 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0);
  surface.Specular = vec3(0.5);
  surface.BaseColor = surface.Specular;
  surface.CoatSmoothness = 1.0;
  surface.Alpha = surface.CoatSmoothness;
  surface.Occlusion = surface.Alpha;
  surface.SpriteColor = vec4(surface.Occlusion);
  surface.AlphaClipThreshold = 0.5;
  surface.Smoothness = surface.AlphaClipThreshold;
  return surface;
}

void Subgraph_Swell(GraphPoint IN, float phase_1, out float out_1) {
  float sine_1 = sin(phase_1);
  out_1 = sine_1;
}

void Crest_float(float Height, out float Out) {
  Out = Height * Height;
}

float AlphaDiscard(float alpha, float cutoff, float offset) {
  return alpha;
}

float Graph_Alpha(GraphSurface surface) {
  AlphaDiscard(surface.Alpha, surface.AlphaClipThreshold, 0.0);
  return 1.0;
}

vec3 AlphaPremultiply(vec3 albedo, float alpha) {
  return albedo;
}

vec3 AlphaModulate(vec3 albedo, float alpha) {
  return albedo;
}

vec4 Graph_Unlit(GraphPoint IN, GraphSurface surface) {
  float alpha = Graph_Alpha(surface);
  return vec4(AlphaPremultiply(AlphaModulate(surface.BaseColor, alpha), alpha), alpha);
}

vec4 frag(GraphPoint IN) {
  GraphSurface surface = Graph_DefaultSurface();
  float swell_1;
  Subgraph_Swell(IN, _Phase, swell_1);
  float customFunctionOut_1;
  Crest_float(swell_1, customFunctionOut_1);
  vec3 lerp_1 = mix(_Deep, vec3(1.0, 1.0, 1.0), vec3(customFunctionOut_1));
  surface.BaseColor = lerp_1;
  return Graph_Unlit(IN, surface);
}

void main() {
  GraphPoint IN;
  vec4 result = frag(IN);
  out_Target0 = result;
}
