// Samplers that say by their names how they filter and wrap.
#ifndef UNITY_CORE_SAMPLERS_INCLUDED
#define UNITY_CORE_SAMPLERS_INCLUDED

SamplerState sampler_PointClamp;
SamplerState sampler_PointRepeat;
SamplerState sampler_LinearClamp;
SamplerState sampler_LinearRepeat;
SamplerState sampler_TrilinearClamp;
SamplerState sampler_TrilinearRepeat;

#endif
