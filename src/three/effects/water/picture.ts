import {
  type Camera,
  DepthStencilFormat,
  DepthTexture,
  FloatType,
  HalfFloatType,
  LinearSRGBColorSpace,
  Matrix4,
  NoColorSpace,
  type PerspectiveCamera,
  type RenderTargetOptions,
  SRGBColorSpace,
  UnsignedInt248Type,
  Vector2,
  type WebGLRenderTarget,
} from 'three';
import { reprojected } from '../../adapter/second-draw.ts';
import { enableWrites, setDisplay } from '../../adapter/targets.ts';
import { TargetPool } from '../../offscreen/target-pool.ts';
import { Glass } from './glass.ts';
import { clipAtLevel } from './oblique.ts';
import { Redraw } from './redraw.ts';
import type { WaterView } from './view.ts';

/** Turning the picture over from left to right as well keeps triangles facing the way they did. */
const FLIP_X = /* @__PURE__ */ new Matrix4(-1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1);
const UV_TO_CLIP = /* @__PURE__ */ new Matrix4(2, 0, 0, -1, 0, 2, 0, -1, 0, 0, 2, -1, 0, 0, 0, 1);
const UV_TO_REVERSED_CLIP = /* @__PURE__ */ new Matrix4(2, 0, 0, -1, 0, 2, 0, -1, 0, 0, 1, 0, 0, 0, 0, 1);
const ZERO = /* @__PURE__ */ new Float32Array(4);
const matrix = /* @__PURE__ */ new Matrix4();

/**
 * A picture of the frame's scene through another projection. Its colours are multiplied by its alpha, which is zero
 * where nothing is drawn.
 */
export class Picture {
  /** The latest picture. */
  target!: WebGLRenderTarget;
  readonly redraw = new Redraw();

  readonly #pools = new Map<number, TargetPool>();
  readonly #toPlace = new Matrix4();
  readonly #depths = new Vector2();
  readonly #projection = new Matrix4();
  readonly #inverse = new Matrix4();
  #camera!: Camera;
  #isMirrored = false;
  /** The side of the cut that is kept, or 0 with no cut. */
  #side = 0;
  #glass: Glass | undefined;

  /** Takes the eye's view. Only its projection may then change, as three.js keeps lights in the eye's space. */
  follow({ camera: eye }: WaterView): this {
    this.#camera = reprojected(eye, this.#projection, this.#inverse, this.#camera);
    this.#side = 0;
    this.#isMirrored = false;
    this.#projection.copy(eye.projectionMatrix);
    this.redraw.aim(this.#camera);
    return this;
  }

  /** Shows what level water would reflect. */
  reflect({ level, camera }: WaterView): this {
    matrix.makeScale(1, -1, 1).setPosition(0, 2 * level, 0);
    matrix.premultiply(camera.matrixWorldInverse).multiply(this.#inverse.copy(camera.matrixWorldInverse).invert());
    this.#isMirrored = true;
    this.#projection.premultiply(FLIP_X).multiply(matrix);
    this.redraw.aim(this.#camera);
    return this;
  }

  /** Keeps what is above this height, or with −1 what is below. */
  cut(height: number, side: 1 | -1): this {
    this.#side = side;
    clipAtLevel(this.#camera, height, side);
    return this;
  }

  /** Returns false if nothing is in view. */
  gather(view: WaterView): boolean {
    this.#inverse.copy(this.#projection).invert();
    // The eye's own view of the bed, or from within the water, is what three.js gives glass to refract.
    this.redraw.setsGlassApart = this.#isMirrored || this.#side > 0;
    return this.redraw.gather(view, this.#camera);
  }

  /** Clears the picture, which is `scale` times the viewport's size, and draws the opaque things. */
  drawOpaque(view: WaterView, scale: number, samples = 0, drawFirst?: () => void): void {
    const { host, viewport } = view;
    const outer = view.target;
    const pool = this.#pool(outer ? outer.stencilBuffer : host.canvasHasStencil, samples, view.camera.reversedDepth);
    this.target = pool.get(Math.ceil(viewport.z * scale) || 1, Math.ceil(viewport.w * scale) || 1, HalfFloatType);
    this.redraw.scale = scale;
    view.scissor(this.target, this.#isMirrored);
    host.offscreen.clear(this.target);
    this.#enter(view);
    try {
      drawFirst?.();
      this.redraw.draw(view, this.#camera, this.redraw.opaque);
      this.redraw.drawDepths(view, this.#camera, this.redraw.opaque);
    } finally {
      this.#leave(view);
    }
    if (this.redraw.glass.size > 0) this.#drawGlass(view);
  }

  /** Draws the transparent things over the opaque ones, or else alone and with their depths. False if there are none. */
  drawTransparent(view: WaterView, isAlone: boolean): boolean {
    const { redraw } = this;
    if (redraw.transparent.length === 0) return false;
    this.#enter(view);
    try {
      enableWrites(view.renderer);
      if (isAlone) view.host.gl.clearBufferfv(view.host.gl.COLOR, 0, ZERO);
      redraw.draw(view, this.#camera, redraw.transparent);
      if (isAlone) redraw.drawDepths(view, this.#camera, redraw.transparent);
    } finally {
      this.#leave(view);
    }
    return true;
  }

  /** Tells volume.shader how to read it. */
  describe({ values, origin, renderer, camera }: WaterView): void {
    const isLogarithmic = renderer.capabilities.logarithmicDepthBuffer && 'isPerspectiveCamera' in camera;
    matrix.makeScale(1, 1, -1).setPosition(-origin.x, -origin.y, origin.z);
    this.#toPlace.copy(camera.matrixWorldInverse).invert().premultiply(matrix).multiply(this.#inverse);
    this.#toPlace.multiply(camera.reversedDepth ? UV_TO_REVERSED_CLIP : UV_TO_CLIP);
    const logFar = isLogarithmic ? Math.log2((camera as PerspectiveCamera).far + 1) : 0;
    values._Picture = this.target.texture;
    values._PictureDepth = this.target.depthTexture;
    values._PictureToPlace = this.#toPlace;
    values._Depths = this.#depths.set(Number(!camera.reversedDepth), logFar);
  }

  dispose(): void {
    for (const pool of this.#pools.values()) pool.dispose();
    this.#glass?.dispose();
  }

  #drawGlass(view: WaterView): void {
    this.#glass ??= new Glass();
    this.describe(view);
    this.#glass.drawBackdrop(view, this.target, this.#side);
    this.#enter(view);
    try {
      this.#glass.draw(view, this.#camera, this.redraw.glass, this.target);
    } finally {
      this.#leave(view);
    }
  }

  #pool(hasStencil: boolean, samples: number, isReversed: boolean): TargetPool {
    const key = 4 * samples + 2 * Number(isReversed) + Number(hasStencil);
    let pool = this.#pools.get(key);
    if (!pool) {
      pool = new TargetPool(() => withDepth(hasStencil, samples, isReversed));
      this.#pools.set(key, pool);
    }
    return pool;
  }

  #enter({ host, isEncoded }: WaterView): void {
    setDisplay(this.target, isEncoded);
    this.target.texture.colorSpace = isEncoded ? SRGBColorSpace : LinearSRGBColorSpace;
    host.offscreen.enter(this.target);
  }

  #leave({ host }: WaterView): void {
    host.offscreen.leave();
    if (this.target.samples > 0) host.offscreen.finish(this.target);
    this.target.texture.colorSpace = NoColorSpace;
  }
}

function withDepth(stencilBuffer: boolean, samples: number, isReversed: boolean): RenderTargetOptions {
  const depthTexture = new DepthTexture(1, 1);
  if (stencilBuffer) Object.assign(depthTexture, { type: UnsignedInt248Type, format: DepthStencilFormat });
  else if (isReversed) depthTexture.type = FloatType;
  return { depthTexture, stencilBuffer, samples };
}
