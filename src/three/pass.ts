import {
  type Camera,
  type ColorSpace,
  type Scene,
  SRGBColorSpace,
  type Texture,
  type WebGLRenderer,
  type WebGLRenderTarget,
} from 'three';
import { type FiberInstance, runAfterComposer } from './adapter/fiber-primitive.ts';
import { programInUse } from './adapter/programs.ts';
import type { BlitOptions } from './blit.ts';
import { hostOf } from './host/host.ts';
import type { UnityMaterial } from './material.ts';
import type { Encoding } from './values/encoding.ts';

/** Where a pass stands, and what it reads. */
export interface UnityPassOptions extends BlitOptions {
  /** What the composer's buffers hold at this pass. By default sRGB just after an `OutputPass`, and otherwise linear. */
  colorSpace?: ColorSpace;
}

/** The shaders of three.js's passes whose output is sRGB. */
const SRGB_SHADERS = ['OutputShader', 'GammaCorrectionShader'];

/** The program with which one of our passes left sRGB in a buffer. */
const srgbWriters = /* @__PURE__ */ new WeakMap<WebGLRenderTarget, object | undefined>();

function holdsSrgb(renderer: WebGLRenderer, buffer: WebGLRenderTarget): boolean {
  const writer = programInUse(renderer);
  return writer !== undefined && (SRGB_SHADERS.includes(writer.name) || srgbWriters.get(buffer) === writer);
}

/** A Unity image effect: a pass for the `EffectComposer` of three.js or of pmndrs/postprocessing, or on its own. */
export class UnityPass {
  /** Marks it as a pass, for a composer. */
  readonly isPass = true;
  /** What it draws with. */
  readonly material: UnityMaterial;
  /** `false` skips it. */
  enabled = true;
  /** Tells a composer that the result is in the other buffer. */
  needsSwap = true;
  /** A field that composers expect. The pass fills its target either way. */
  clear = false;
  /** A composer sets this on its last pass. */
  renderToScreen = false;

  readonly #given: UnityPassOptions;
  /** Inherits the given options, and adds a composer's scene and camera where those are missing. */
  readonly #options: UnityPassOptions;
  /** pmndrs/postprocessing passes its two buffers the other way round. */
  #readsFirstBuffer = false;

  constructor(material: UnityMaterial, options: UnityPassOptions = {}) {
    this.material = material;
    this.#given = options;
    this.#options = Object.create(options);
  }

  /** Applies the effect to what has been drawn on the canvas, or on the current render target. */
  apply(renderer: WebGLRenderer): void {
    if (!this.enabled) return;
    const encoding = this.#options.colorSpace === SRGBColorSpace ? 'srgb' : 'linear';
    hostOf(renderer).screen.applyInPlace(encoding, this.material, this.#options);
  }

  /** Called by a composer. */
  render(renderer: WebGLRenderer, writeBuffer: WebGLRenderTarget, readBuffer: WebGLRenderTarget): void {
    const { screen } = hostOf(renderer);
    const source = this.#readsFirstBuffer ? writeBuffer : readBuffer;
    const target = this.#readsFirstBuffer ? readBuffer : writeBuffer;
    const { colorSpace } = this.#options;
    const isSrgb = colorSpace ? colorSpace === SRGBColorSpace : holdsSrgb(renderer, source);
    const encoding: Encoding = isSrgb ? 'srgb' : 'linear';
    screen.applyBetween(source, this.renderToScreen ? null : target, encoding, this.material, this.#options);
    // Other passes leave the renderer on the canvas, and pmndrs/postprocessing counts on that.
    if (this.renderToScreen) renderer.setRenderTarget(null);
    srgbWriters.set(target, isSrgb && !this.renderToScreen ? programInUse(renderer) : undefined);
  }

  /** Called by a composer. An effect takes its size from what it draws on. */
  setSize(_width: number, _height: number): void {}

  /** Disposes its material. */
  dispose(): void {
    this.material.dispose();
  }

  /** @internal Called only by pmndrs/postprocessing, as are the members below. */
  initialize(): void {
    this.#readsFirstBuffer = true;
  }

  /** @internal */
  set mainScene(scene: Scene) {
    if (!this.#given.scene) this.#options.scene = scene;
  }

  /** @internal */
  set mainCamera(camera: Camera) {
    if (!this.#given.camera) this.#options.camera = camera;
  }

  /** @internal An effect that reads depth draws its own. */
  getDepthTexture(): Texture | null {
    return null;
  }

  /** @internal */
  setDepthTexture(): void {}

  /** @internal React Three Fiber assigns this as it makes an element of the pass, and deletes it on unmounting. */
  set __r3f(instance: FiberInstance) {
    Object.defineProperty(this, '__r3f', { value: instance, configurable: true, writable: true });
    runAfterComposer(instance, ({ gl, scene, camera }) => {
      if (this.#readsFirstBuffer) return;
      this.mainScene = scene;
      this.mainCamera = camera;
      this.apply(gl);
    });
  }
}
