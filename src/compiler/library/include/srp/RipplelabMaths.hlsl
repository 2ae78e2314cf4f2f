// The constants and small functions that the scriptable pipelines and the post-processing stack share.
#ifndef RIPPLELAB_MATHS_INCLUDED
#define RIPPLELAB_MATHS_INCLUDED

#define PI 3.14159265358979323846
#define TWO_PI 6.28318530717958647693
#define FOUR_PI 12.5663706143591729538
#define HALF_PI 1.57079632679489661923
#define INV_PI 0.31830988618379067154
#define INV_TWO_PI 0.15915494309189533577
#define INV_FOUR_PI 0.07957747154594766788
#define INV_HALF_PI 0.63661977236758134308
#define INV_SQRT2 0.70710678118654752440
#define LOG2_E 1.44269504088896340736

#define FLT_EPS 5.960464478e-8
#define FLT_EPSILON 1.192092896e-7
#define FLT_MIN 1.175494351e-38
#define FLT_MAX 3.402823466e+38
#define FLT_INF asfloat(0x7F800000)
#define HALF_EPS 4.8828125e-4
#define HALF_MIN 6.103515625e-5
#define HALF_MIN_SQRT 0.0078125
#define HALF_MAX 65504.0
#define UINT_MAX 0xFFFFFFFFu
#define INT_MAX 0x7FFFFFFF

#define RIPPLELAB_LANEWISE(type) \
  type Min3(type a, type b, type c) { return min(min(a, b), c); } \
  type Max3(type a, type b, type c) { return max(max(a, b), c); } \
  type Avg3(type a, type b, type c) { return (a + b + c) / 3; } \
  type Sq(type x) { return x * x; } \
  type PositivePow(type base, type power) { return pow(abs(base), power); } \
  type SafePositivePow(type base, type power) { return pow(max(abs(base), FLT_EPS), power); } \
  type Remap(type fromLow, type fromHigh, type toLow, type toHigh, type x) { \
    return lerp(toLow, toHigh, (x - fromLow) / (fromHigh - fromLow)); \
  } \
  void Swap(inout type a, inout type b) { type held = a; a = b; b = held; }
RIPPLELAB_LANEWISE(float)
RIPPLELAB_LANEWISE(float2)
RIPPLELAB_LANEWISE(float3)
RIPPLELAB_LANEWISE(float4)

float FastSign(float x) { return x < 0 ? -1 : 1; }
bool IsNan(float x) { return isnan(x); }
bool AnyIsNan(float2 x) { return any(isnan(x)); }
bool AnyIsNan(float3 x) { return any(isnan(x)); }
bool AnyIsNan(float4 x) { return any(isnan(x)); }

#endif
