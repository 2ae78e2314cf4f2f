// `SV_Position` as a shader expects it: measured from the viewport's corner, with ordinary depth.
vec4 host_fragCoord;

void host_readFragment() {
  host_fragCoord = gl_FragCoord - vec4(host_draw.yz, 0, 0);
#ifdef host_REVERSED_DEPTH
  host_fragCoord.z = 1.0 - gl_FragCoord.z;
#endif
}

#define gl_FragCoord host_fragCoord
