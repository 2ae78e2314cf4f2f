import { type Vector2Like, Vector4, type WebGLRenderer, type WebGLRenderTarget } from 'three';
import { type DistortOptions, distortEffect } from '../../effects/distort/distort.ts';
import type { Effect } from '../../effects/effect.ts';
import { type EmittersOptions, emittersEffect } from '../../effects/emitters/emitters.ts';
import { type RipplesOptions, ripplesEffect } from '../../effects/ripples/ripples.ts';
import { type WavesOptions, wavesEffect } from '../../effects/waves/waves.ts';
import { UnityPass, type UnityPassOptions } from '../pass.ts';
import { EffectMaterial } from './effect-material.ts';
import { exposeOptions } from './option-properties.ts';
import { type InThree, inThree, pick } from './options.ts';
import { type DropOptions, RippleSurface, SURFACE_OPTIONS } from './ripples/surface.ts';

/** The options of `waves`. */
export type WavesPassOptions = WavesOptions;
/** The options of `emitters`. */
export type EmittersPassOptions = InThree<EmittersOptions>;
/** The options of `distort`, with a texture for the map. */
export type DistortPassOptions = InThree<DistortOptions>;
/** The options of `ripples`, less those for the pointer. */
export type RipplesPassOptions = Omit<RipplesOptions, 'interactive' | 'hover'>;

type Placement = Pick<UnityPassOptions, 'colorSpace'>;

const viewport = /* @__PURE__ */ new Vector4();

/** A named effect over the whole picture: a pass for `EffectComposer`, or on its own through `apply`. */
export class EffectPass<Options extends object> extends UnityPass {
  declare readonly material: EffectMaterial<Options>;

  protected constructor(effect: Effect<Options>, options?: Partial<Options>, placement?: Placement) {
    super(new EffectMaterial(effect, options), placement);
    exposeOptions(this);
  }

  /** The current options. Change them with `set`. */
  get options(): Readonly<Options> {
    return this.material.options;
  }

  /** Fixes the effect's time, in seconds. */
  get time(): number | undefined {
    return this.material.time;
  }

  set time(seconds: number | undefined) {
    this.material.time = seconds;
  }

  /** Changes some options. If one is wrong, none changes. */
  set(options: Partial<Options>): this {
    this.material.set(options);
    return this;
  }
}

/** Sine waves and rings over the whole picture. */
export class WavesPass extends EffectPass<WavesPassOptions> {
  constructor(options: Partial<WavesPassOptions> = {}, placement?: Placement) {
    super(wavesEffect, options, placement);
  }
}

/** Rings from up to 16 points of the picture. */
export class EmittersPass extends EffectPass<EmittersPassOptions> {
  constructor(options: Partial<EmittersPassOptions> = {}, placement?: Placement) {
    super(inThree(emittersEffect), options, placement);
  }
}

/** Heat haze or flowing glass over the whole picture. */
export class DistortPass extends EffectPass<DistortPassOptions> {
  constructor(options: Partial<DistortPassOptions> = {}, placement?: Placement) {
    super(inThree(distortEffect), options, placement);
  }
}

/** The whole picture under water that takes drops and rain. */
export class RipplesPass extends EffectPass<RipplesPassOptions> {
  /** @internal */
  readonly surface = new RippleSurface(null);

  constructor(options: Partial<RipplesPassOptions> = {}, placement?: Placement) {
    super(inThree(ripplesEffect, [...SURFACE_OPTIONS, 'refraction', 'highlights', 'caustics']), options, placement);
    this.material.set('_WaveTex', this.surface.texture);
    this.set({});
  }

  /** False once the water is calm, when the pass changes nothing. */
  get isMoving(): boolean {
    return this.surface.isMoving;
  }

  /** `uv` runs from (0, 0) at the bottom left of the picture to (1, 1) at the top right. */
  drop(uv: Vector2Like, options?: DropOptions): void {
    this.surface.drop(uv, options);
  }

  override set(options: Partial<RipplesPassOptions>): this {
    super.set(options);
    this.surface.set(pick(this.options, SURFACE_OPTIONS));
    return this;
  }

  override apply(renderer: WebGLRenderer): void {
    if (!this.enabled) return;
    renderer.getCurrentViewport(viewport);
    this.#step(renderer, viewport.z, viewport.w);
    if (this.isMoving) super.apply(renderer);
  }

  override render(renderer: WebGLRenderer, writeBuffer: WebGLRenderTarget, readBuffer: WebGLRenderTarget): void {
    this.#step(renderer, readBuffer.width, readBuffer.height);
    this.needsSwap = this.isMoving || this.renderToScreen;
    if (this.needsSwap) super.render(renderer, writeBuffer, readBuffer);
  }

  /** Frees the simulation too. */
  override dispose(): void {
    this.surface.dispose();
    super.dispose();
  }

  #step(renderer: WebGLRenderer, width: number, height: number): void {
    const { surface } = this;
    surface.time = this.time;
    surface.setSize(width / renderer.getPixelRatio(), height / renderer.getPixelRatio());
    surface.update(renderer);
  }
}
