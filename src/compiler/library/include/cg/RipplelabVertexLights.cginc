// Part of UnityCG.cginc: ambient light as spherical harmonics, and lights that are summed at each vertex.

float3 SHEvalLinearL0L1(float4 normal) {
  return float3(dot(unity_SHAr, normal), dot(unity_SHAg, normal), dot(unity_SHAb, normal));
}
float3 SHEvalLinearL2(float4 normal) {
  float4 products = normal.xyzz * normal.yzzx;
  return float3(dot(unity_SHBr, products), dot(unity_SHBg, products), dot(unity_SHBb, products))
       + unity_SHC.rgb * (normal.x * normal.x - normal.y * normal.y);
}
#ifdef UNITY_COLORSPACE_GAMMA
#define RIPPLELAB_FROM_LINEAR(light) LinearToGammaSpace(light)
#else
#define RIPPLELAB_FROM_LINEAR(light) (light)
#endif
float3 ShadeSH9(float4 normal) { return RIPPLELAB_FROM_LINEAR(SHEvalLinearL0L1(normal) + SHEvalLinearL2(normal)); }
float3 ShadeSH12Order(float4 normal) { return RIPPLELAB_FROM_LINEAR(SHEvalLinearL0L1(normal)); }
float3 ShadeSH3Order(float4 normal) { return RIPPLELAB_FROM_LINEAR(SHEvalLinearL2(normal)); }

#define unity_LightColor0 unity_LightColor[0]
#define unity_LightColor1 unity_LightColor[1]
#define unity_LightColor2 unity_LightColor[2]
#define unity_LightColor3 unity_LightColor[3]

float3 Shade4PointLights(float4 xs, float4 ys, float4 zs, float3 color0, float3 color1, float3 color2, float3 color3,
                         float4 falloffs, float3 place, float3 normal) {
  float4 dx = xs - place.x, dy = ys - place.y, dz = zs - place.z;
  float4 squared = max(dx * dx + dy * dy + dz * dz, 1e-6);
  float4 facing = max((dx * normal.x + dy * normal.y + dz * normal.z) * rsqrt(squared), 0);
  float4 share = facing / (1 + squared * falloffs);
  return color0 * share.x + color1 * share.y + color2 * share.z + color3 * share.w;
}

// The lights are in view space.
float3 ShadeVertexLightsFull(float4 vertex, float3 normal, int count, bool spots) {
  float3 place = UnityObjectToViewPos(vertex.xyz);
  float3 viewNormal = normalize(mul((float3x3)UNITY_MATRIX_IT_MV, normal));
  float3 total = UNITY_LIGHTMODEL_AMBIENT.rgb;
  for (int i = 0; i < count; i++) {
    float3 offset = unity_LightPosition[i].xyz - place * unity_LightPosition[i].w;
    float squared = max(dot(offset, offset), 1e-6);
    float3 toLight = offset * rsqrt(squared);
    float share = max(dot(viewNormal, toLight), 0) / (1 + squared * unity_LightAtten[i].z);
    if (spots) {
      share *=
          saturate((max(dot(toLight, unity_SpotDirection[i].xyz), 0) - unity_LightAtten[i].x) * unity_LightAtten[i].y);
    }
    total += unity_LightColor[i].rgb * share;
  }
  return total;
}
float3 ShadeVertexLights(float4 vertex, float3 normal) { return ShadeVertexLightsFull(vertex, normal, 4, false); }

struct v2f_vertex_lit {
  float2 uv : TEXCOORD0;
  float4 diff : COLOR0;
  float4 spec : COLOR1;
};

float4 VertexLight(v2f_vertex_lit i, sampler2D tex) {
  float4 texel = tex2D(tex, i.uv);
  return float4(texel.rgb * i.diff.rgb + texel.a * i.spec.rgb, texel.a * i.diff.a);
}
