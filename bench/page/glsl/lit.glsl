uniform sampler2D _MainTex, _NormalMap;
uniform mat4 unity_ObjectToWorld;
uniform vec4 _Extent, _NormalMap_ST, _WorldSpaceLightPos0, _WorldSpaceCameraPos, _LightColor0, glstate_lightmodel_ambient;
uniform float _Bumpiness, _Relief, _Specular, _Shininess;
varying vec2 normalUv;
varying vec3 worldPos, worldNormal, worldTangent;

void vertex() {
  normalUv = uv * _NormalMap_ST.xy + _NormalMap_ST.zw;
  worldPos = (unity_ObjectToWorld * vec4(uv, 0, 1)).xyz;
  worldNormal = -normalize(unity_ObjectToWorld[2].xyz);
  worldTangent = normalize(unity_ObjectToWorld[0].xyz);
}

float descent(vec2 stride) {
  return dot(texture(_MainTex, uv - stride).rgb - texture(_MainTex, uv + stride).rgb, vec3(.22, .707, .071));
}

vec4 fragment() {
  vec2 stride = .002 / _Extent.xy;
  vec3 bump = texture(_NormalMap, normalUv).xyz * 2. - 1.;
  bump.xy = bump.xy * _Bumpiness + vec2(descent(vec2(stride.x, 0)), descent(vec2(0, stride.y))) * 1.5 * _Relief;
  vec3 normal = normalize(mat3(worldTangent, cross(worldTangent, worldNormal), worldNormal) * bump);
  vec3 toLight = normalize(_WorldSpaceLightPos0.xyz - worldPos * _WorldSpaceLightPos0.w);
  vec3 toEye = normalize(_WorldSpaceCameraPos.xyz - worldPos);
  float diffuse = clamp(dot(normal, toLight), 0., 1.);
  float specular = pow(clamp(dot(reflect(-toLight, normal), toEye), 0., 1.), _Shininess) * min(diffuse * 8., 1.);
  vec4 color = texture(_MainTex, uv);
  vec3 light = _LightColor0.rgb;
  return vec4(color.rgb * (glstate_lightmodel_ambient.rgb * 2. + light * diffuse) + light * specular * _Specular * color.a, color.a);
}
