// What both render pipelines know about the target: OpenGL ES 3, one eye, depth from -1 to 1.
#ifndef RIPPLELAB_PLATFORM_INCLUDED
#define RIPPLELAB_PLATFORM_INCLUDED

#define UNITY_COMPILER_HLSL 1
#define UNITY_COMPILER_HLSLCC 1
#define UNITY_NO_DXT5nm 1
#define UNITY_NO_SCREENSPACE_SHADOWS 1
#define UNITY_NEAR_CLIP_VALUE (-1.0)
#define UNITY_RAW_FAR_CLIP_VALUE (1.0)

#define CBUFFER_START(name) cbuffer name {
#define CBUFFER_END };

#define UNITY_BRANCH [branch]
#define UNITY_FLATTEN [flatten]
#define UNITY_UNROLL [unroll]
#define UNITY_UNROLLX(count) [unroll(count)]
#define UNITY_LOOP [loop]
#define UNITY_FASTOPT [fastopt]

#endif
