import { type ColorSpace, SRGBColorSpace, type WebGLRenderer, type WebGLRenderTarget } from 'three';
import type { BlitOptions } from './blit.ts';
import { attachHost } from './draw/host.ts';
import type { UnityMaterial } from './material.ts';

export interface UnityPassOptions extends BlitOptions {
  /** What the composer's buffers hold at this pass. By default sRGB just after an `OutputPass`, and otherwise linear. */
  colorSpace?: ColorSpace;
}

/** The shaders of three.js's passes whose output is sRGB. */
const SRGB_SHADERS = ['OutputShader', 'GammaCorrectionShader'];

/** The program with which one of our passes left sRGB in a buffer. */
const srgbWriters = /* @__PURE__ */ new WeakMap<WebGLRenderTarget, WebGLProgram | undefined>();

/** A pass is told nothing of the one before it, but that one's program is still in use. */
function holdsSrgb(renderer: WebGLRenderer, buffer: WebGLRenderTarget): boolean {
  const gl = renderer.getContext();
  const current = gl.getParameter(gl.CURRENT_PROGRAM);
  const programs = renderer.info.programs ?? [];
  for (let i = 0; i < programs.length; i++) {
    if (programs[i].program === current && SRGB_SHADERS.includes(programs[i].name)) return true;
  }
  return srgbWriters.get(buffer) === current;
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
    const { screen, gl } = attachHost(renderer);
    const { colorSpace } = this.#options;
    const linear = colorSpace ? colorSpace !== SRGBColorSpace : !holdsSrgb(renderer, readBuffer);
    screen.source = readBuffer.texture;
    screen.sourceIsLinear = linear;
    screen.targetIsLinear = linear && !this.renderToScreen;
    screen.targetIsData = false;
    screen.coversSource = true;
    screen.draw(this.renderToScreen ? null : writeBuffer, this.material, this.#options);
    srgbWriters.set(writeBuffer, linear || this.renderToScreen ? undefined : gl.getParameter(gl.CURRENT_PROGRAM));
  }

  /** Called by `EffectComposer`. An effect takes its size from what it draws on. */
  setSize(_width: number, _height: number): void {}

  dispose(): void {
    this.material.dispose();
  }
}
