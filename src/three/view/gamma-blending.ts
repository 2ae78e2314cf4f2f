import type { WebGLRenderTarget } from 'three';
import type { Grabber } from './grabber.ts';
import type { Output } from './output.ts';
import type { RenderContext } from './render-context.ts';

/** Each run costs four copies of the picture. Past this many in a view, passes blend in linear space. */
const MAX_RUNS = 16;

/**
 * A gamma shader blends sRGB values, as the canvas does, but three.js's render targets hold linear ones. For the same
 * colours on both, the target is converted to sRGB for a blended pass, and stays so while gamma shaders follow.
 */
export class GammaBlending {
  readonly #context: RenderContext;
  readonly #output: Output;
  readonly #grabber: Grabber;
  #isOn = false;
  #runs = 0;

  constructor(context: RenderContext, output: Output, grabber: Grabber) {
    this.#context = context;
    this.#output = output;
    this.#grabber = grabber;
  }

  /** Forgets a run without converting back. */
  reset(): void {
    this.#isOn = false;
    this.#runs = 0;
  }

  start(): void {
    const { target, encoding } = this.#output;
    if (encoding !== 'linear' || this.#runs === MAX_RUNS || target?.textures.length !== 1) return;
    this.#runs++;
    this.#isOn = true;
    this.#output.encoding = 'srgb';
    this.#context.copier.fill(this.#grabber.resolve(target), 'toSrgb', this.#grabber.region);
  }

  /** Converts the target back, if a run is on. */
  finish(hasRenderEnded = false): void {
    if (!this.#isOn) return;
    const { renderer, offscreen, copier } = this.#context;
    const output = this.#output;
    const grabber = this.#grabber;
    const target = output.target as WebGLRenderTarget;
    this.#isOn = false;
    output.encoding = 'linear';
    if (!hasRenderEnded && output.isCurrent(renderer)) {
      copier.fill(grabber.resolve(target), 'toLinear', grabber.region);
      return;
    }
    offscreen.enter(target, output.face);
    const srgb = grabber.resolve(target);
    offscreen.leave();
    copier.refill(srgb, target, output.face, 'toLinear', grabber.region);
  }
}
