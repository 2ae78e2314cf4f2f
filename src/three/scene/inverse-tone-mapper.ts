import {
  DataTexture,
  FloatType,
  RGBAFormat,
  type ToneMapping,
  Vector4,
  type WebGLRenderer,
  WebGLRenderTarget,
} from 'three';
import type { Copier } from '../offscreen/copier.ts';
import { unfiltered } from '../offscreen/target-pool.ts';

const MIDDLE_GREY = 0.18;

/** Finds the light that a tone mapping shows as a given colour. The curves exist only in GLSL, so the GPU is asked. */
export class InverseToneMapper {
  readonly #renderer: WebGLRenderer;
  readonly #copier: Copier;
  readonly #texel = new Float32Array(4);
  readonly #source = new DataTexture(this.#texel, 1, 1, RGBAFormat, FloatType);
  readonly #target = new WebGLRenderTarget(1, 1, { ...unfiltered(), type: FloatType });
  // The last question, and its answer at an exposure of 1.
  readonly #color = new Vector4();
  #toneMapping: ToneMapping | undefined;
  readonly #light = new Vector4();

  constructor(renderer: WebGLRenderer, copier: Copier) {
    this.#renderer = renderer;
    this.#copier = copier;
  }

  /**
   * `out.w` is the light that shows as about middle grey. It works only during a render, and waits for the GPU if the
   * colour or the curve has changed.
   */
  invert(out: Vector4, color: Vector4, toneMapping: ToneMapping): Vector4 {
    const exposure = Math.max(this.#renderer.toneMappingExposure, 1e-9);
    if (toneMapping !== this.#toneMapping || !color.equals(this.#color)) {
      this.#toneMapping = toneMapping;
      this.#color.copy(color).toArray(this.#texel);
      this.#source.needsUpdate = true;
      this.#copier.copy(this.#source, this.#target, 'none', undefined, toneMapping);
      this.#renderer.readRenderTargetPixels(this.#target, 0, 0, 1, 1, this.#texel);
      this.#light.fromArray(this.#texel).multiplyScalar(exposure);
    }
    return out.copy(this.#light).setW(MIDDLE_GREY).divideScalar(exposure);
  }

  dispose(): void {
    this.#source.dispose();
    this.#target.dispose();
    this.#toneMapping = undefined;
  }
}
