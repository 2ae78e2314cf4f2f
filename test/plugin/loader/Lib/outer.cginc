#include "inner.cginc"

float level()
{
#ifdef HALF
    return LEVEL / 2;
#else
    return LEVEL;
#endif
}
