import type { LeanProgram } from '../effects/effect.ts';
import { GLSL_VERSION } from '../format/glsl.ts';

/** Copies `host_picture` texel for texel. `finish` may change `color`, a `vec4`. */
export function pictureCopy(finish: string): LeanProgram {
  return {
    vertex: `${GLSL_VERSION}
in vec4 in_POSITION;
void main() { gl_Position = vec4(in_POSITION.xy * 2. - 1., 0, 1); }`,
    fragment: `${GLSL_VERSION}
precision highp float;
uniform sampler2D host_picture;
out vec4 color;
void main() { color = texelFetch(host_picture, ivec2(gl_FragCoord), 0); ${finish} }`,
  };
}
