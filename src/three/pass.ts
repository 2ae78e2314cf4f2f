import { type ColorSpace, SRGBColorSpace, type WebGLRenderer, type WebGLRenderTarget } from 'three';
import type { BlitOptions } from './blit.ts';
import { attachHost } from './draw/host.ts';
import type { UnityMaterial } from './material.ts';

export interface UnityPassOptions extends BlitOptions {
  /** What the composer's buffers hold at this pass. Linear by default; `SRGBColorSpace` after an `OutputPass`. */
  colorSpace?: ColorSpace;
}

/** A Unity image effect, as a pass for `EffectComposer` or on its own. */
export class UnityPass {
  readonly isPass = true;
  readonly material: UnityMaterial;
  enabled = true;
  needsSwap = true;
  clear = false;
  renderToScreen = false;
  readonly #options: UnityPassOptions;

  constructor(material: UnityMaterial, options: UnityPassOptions = {}) {
    this.material = material;
    this.#options = options;
  }

  /** Applies the effect to what has been drawn on the canvas, or on the current render target. */
  apply(renderer: WebGLRenderer): void {
    if (!this.enabled) return;
    const { screen } = attachHost(renderer);
    const target = renderer.getRenderTarget();
    screen.source = 'target';
    screen.targetIsLinear = target !== null && this.#options.colorSpace !== SRGBColorSpace;
    screen.targetIsData = false;
    screen.coversSource = false;
    screen.draw(target, this.material, this.#options);
  }

  /** Called by `EffectComposer`. */
  render(renderer: WebGLRenderer, writeBuffer: WebGLRenderTarget, readBuffer: WebGLRenderTarget): void {
    const { screen } = attachHost(renderer);
    const linear = this.#options.colorSpace !== SRGBColorSpace;
    screen.source = readBuffer.texture;
    screen.sourceIsLinear = linear;
    screen.targetIsLinear = linear && !this.renderToScreen;
    screen.targetIsData = false;
    screen.coversSource = true;
    screen.draw(this.renderToScreen ? null : writeBuffer, this.material, this.#options);
  }

  /** Called by `EffectComposer`. An effect takes its size from what it draws on. */
  setSize(_width: number, _height: number): void {}

  dispose(): void {
    this.material.dispose();
  }
}
