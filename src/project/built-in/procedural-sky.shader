Shader "Skybox/Procedural" {
  Properties {
    [KeywordEnum(None, Simple, High Quality)] _SunDisk ("Sun", Int) = 2
    _SunSize ("Sun Size", Range(0, 1)) = 0.04
    _SunSizeConvergence ("Sun Size Convergence", Range(1, 10)) = 5
    _AtmosphereThickness ("Atmosphere Thickness", Range(0, 5)) = 1
    _SkyTint ("Sky Tint", Color) = (0.5, 0.5, 0.5, 1)
    _GroundColor ("Ground", Color) = (0.369, 0.349, 0.341, 1)
    _Exposure ("Exposure", Range(0, 8)) = 1.3
  }
  SubShader {
    Tags { "Queue" = "Background" "RenderType" = "Background" "PreviewType" = "Skybox" }
    Pass {
      Cull Off ZWrite Off
      CGPROGRAM
      // O'Neil's single scattering (GPU Gems 2), on a planet of radius 1 with air 0.025 deep.
      #pragma vertex vert
      #pragma fragment frag
      #pragma multi_compile _SUNDISK_HIGH_QUALITY _SUNDISK_SIMPLE _SUNDISK_NONE
      #include "Lighting.cginc"
      float4 _SkyTint, _GroundColor;
      float _SunSize, _SunSizeConvergence, _AtmosphereThickness, _Exposure;

      static const float AIR = 0.025, SCALE_HEIGHT = AIR / 4, EYE_HEIGHT = 0.0001, MIE = 0.001, SUNLIGHT = 20;

      void vert(float4 vertex : POSITION, out float4 pos : SV_POSITION, out float3 ray : TEXCOORD0) {
        pos = UnityObjectToClipPos(vertex);
        ray = -WorldSpaceViewDir(vertex);
      }

      // How much air a ray crosses from the ground, by the cosine of its angle from the zenith.
      float airMass(float cosine) {
        float x = 1 - cosine;
        return 0.25 * exp(-0.00287 + x * (0.459 + x * (3.83 + x * (5.25 * x - 6.8))));
      }

      float3 transmitted(float air, float3 rayleigh) { return exp(-4 * UNITY_PI * (rayleigh + MIE) * clamp(air, 0, 50)); }

      // The sunlight that the air along an upward ray has to scatter, from two samples.
      float3 gathered(float3 ray, float3 sun, float3 rayleigh) {
        float stride = (sqrt(AIR * (2 + AIR) + ray.y * ray.y) - ray.y) / 2;
        float whole = exp(-EYE_HEIGHT / SCALE_HEIGHT) * airMass(ray.y);
        float3 light = 0;
        for (int i = 0; i < 2; i++) {
          float3 place = float3(0, 1 + EYE_HEIGHT, 0) + (i + 0.5) * stride * ray, up = normalize(place);
          float density = exp((1 - length(place)) / SCALE_HEIGHT);
          light += density * transmitted(whole + density * (airMass(dot(sun, up)) - airMass(dot(ray, up))), rayleigh);
        }
        return SUNLIGHT * light * stride / AIR;
      }

      float3 disk(float3 ray, float3 sun, float3 haze) {
      #if defined(_SUNDISK_NONE)
        return 0;
      #elif defined(_SUNDISK_SIMPLE)
        return 27 * saturate(8000 * haze) * pow(1 - smoothstep(0, _SunSize, distance(ray, sun)), 2);
      #else
        // Cornette and Shanks's phase function, with g = 0.99.
        float near = pow(saturate(dot(ray, sun)), _SunSizeConvergence);
        float spread = max(pow(1.9801 - 1.98 * near, 10 * pow(_SunSize, 0.65)), 1e-4);
        return 15 * saturate(haze) * 0.010016 * (1 + near * near) / spread;
      #endif
      }

      float4 frag(float3 toSky : TEXCOORD0) : SV_Target {
        float3 ray = normalize(toSky), sun = _WorldSpaceLightPos0.xyz, tint = _SkyTint.rgb, soil = _GroundColor.rgb;
      #ifdef UNITY_COLORSPACE_GAMMA
        soil *= soil;
      #else
        tint = pow(tint, 1 / 2.2);
      #endif
        float3 wavelengths = float3(0.65, 0.57, 0.475) + 0.3 * (0.5 - tint);
        float3 rayleigh = 0.0025 * pow(_AtmosphereThickness, 2.5) / pow(wavelengths, 4);

        float3 light = gathered(normalize(float3(ray.x, max(ray.y, 0), ray.z)), sun, rayleigh);
        float3 sky = _Exposure * light * rayleigh * 0.75 * (1 + pow(dot(ray, sun), 2));
        sky += disk(ray, sun, MIE * light) * _LightColor0.rgb / clamp(length(_LightColor0.rgb), 0.25, 1);
        float3 reaching = transmitted(airMass(sun.y), rayleigh);
        float3 mist = SUNLIGHT * (rayleigh + MIE) * EYE_HEIGHT / (2 * AIR * max(-ray.y, 0.001));
        float3 color = lerp(sky, _Exposure * reaching * (soil + mist), saturate(-ray.y / 0.02));
      #ifdef UNITY_COLORSPACE_GAMMA
        color = sqrt(color);
      #endif
        return float4(color, 1);
      }
      ENDCG
    }
  }
}
