import { srgbToLinear } from '../material/srgb.ts';
import * as GL from './constants.ts';
import type { Gpu } from './gpu.ts';
import { pictureCopy } from './picture-copy.ts';
import type { Texture, Values } from './program.ts';

const DECODE = /* @__PURE__ */ pictureCopy(`vec3 c = color.rgb;
color.rgb = mix(c / 12.92, pow((c + .055) / 1.055, vec3(2.4)), step(.04045, c));`);

/** The canvas is premultiplied after encoding, and the target before. */
const ENCODE = /* @__PURE__ */ pictureCopy(`vec3 c = min(color.rgb / max(color.a, 1e-6), 1.);
color.rgb = mix(c * 12.92, 1.055 * pow(c, vec3(1. / 2.4)) - .055, step(.0031308, c)) * color.a;`);

/** A Linear shader reads and draws sRGB textures, which WebGL decodes for filtering and for blending. */
export interface LinearStage {
  picture: Texture;
  target: Texture;
  /** Before the passes. The picture may be a video, so it is copied for each frame. */
  begin(): void;
  /** Shows the target on the canvas. */
  end(): void;
}

export function createLinearStage(gpu: Gpu, original: Texture): LinearStage {
  const picture = gpu.target('sRGB picture', original.width, original.height, GL.SRGB8_ALPHA8, GL.LINEAR);
  const target = gpu.target('sRGB target', gpu.width, gpu.height, GL.SRGB8_ALPHA8, GL.NEAREST);
  const [input, output] = [{ host_picture: original }, { host_picture: target }];
  return { picture, target, begin: () => gpu.draw(DECODE, input, picture), end: () => gpu.draw(ENCODE, output) };
}

/** The scene's ambient colours, as amounts of light. */
export function linearAmbient(scene: Values): Values {
  const ambient = Array.from(scene.unity_AmbientSky as ArrayLike<number>, srgbToLinear);
  return {
    unity_AmbientSky: ambient,
    unity_AmbientEquator: ambient,
    unity_AmbientGround: ambient,
    glstate_lightmodel_ambient: ambient.map((channel) => channel / 2),
  };
}
