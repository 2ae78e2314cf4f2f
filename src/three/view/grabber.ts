import {
  HalfFloatType,
  NoToneMapping,
  type Texture,
  type ToneMapping,
  UnsignedByteType,
  Vector2,
  Vector4,
  type WebGLRenderTarget,
} from 'three';
import { resolveFramebuffer, withTextureBound } from '../adapter/targets.ts';
import { TargetPool, unfiltered } from '../offscreen/target-pool.ts';
import { conversionBetween, type Encoding } from '../values/encoding.ts';
import type { Output } from './output.ts';
import type { RenderContext } from './render-context.ts';

const corner = /* @__PURE__ */ new Vector2();

/** Copies of what a view has drawn so far. */
export class Grabber {
  /** The viewport's part of what `resolve` last returned, as a scale and an offset of uv. */
  readonly region = new Vector4();

  readonly #context: RenderContext;
  readonly #output: Output;
  readonly #unconverted = new TargetPool(unfiltered);
  readonly #named = new Map<string, TargetPool>();

  constructor(context: RenderContext, output: Output) {
    this.#context = context;
    this.#output = output;
  }

  /** The viewport in this encoding, in a texture that is kept under `name`. `undone` is a tone mapping to take out. */
  grab(name: string, encoding: Encoding, undone: ToneMapping = NoToneMapping): Texture {
    const { copier } = this.#context;
    const { target, viewport } = this.#output;
    const pool = this.#named.get(name) ?? new TargetPool();
    this.#named.set(name, pool);
    // Bytes are too coarse for linear light.
    const isDeep = encoding === 'linear' || (target !== null && target.texture.type !== UnsignedByteType);
    const copy = pool.get(viewport.z, viewport.w, isDeep ? HalfFloatType : UnsignedByteType);
    const conversion = conversionBetween(this.#output.encoding, encoding);
    if (target) {
      copier.copy(this.resolve(target), copy, conversion, this.region, undone);
    } else if (conversion === 'none' && !isDeep) {
      this.#copyCanvas(copy);
    } else {
      const bytes = this.#unconverted.get(viewport.z, viewport.w, UnsignedByteType);
      this.#copyCanvas(bytes);
      copier.copy(bytes.texture, copy, conversion, undefined, undone);
    }
    return copy.texture;
  }

  /** The whole of the current target as it is, with its samples resolved. */
  resolve({ texture, width, height }: WebGLRenderTarget): Texture {
    const { gl, renderer, offscreen } = this.#context;
    const { x, y, z, w } = this.#output.viewport;
    const copy = this.#unconverted.get(width, height, texture.type, texture);
    const framebuffer = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING);
    offscreen.enter(copy);
    resolveFramebuffer(renderer, framebuffer, width, height);
    offscreen.leave();
    this.region.set(z / width, w / height, x / width, y / height);
    return copy.texture;
  }

  dispose(): void {
    this.#unconverted.dispose();
    for (const pool of this.#named.values()) pool.dispose();
  }

  #copyCanvas(copy: WebGLRenderTarget): void {
    const { gl, renderer } = this.#context;
    const { x, y } = this.#output.viewport;
    renderer.initRenderTarget(copy);
    renderer.copyFramebufferToTexture(copy.texture, corner.set(x, y));
    const columns = Math.min(copy.width, gl.drawingBufferWidth - x);
    const rows = Math.min(copy.height, gl.drawingBufferHeight - y);
    if ((columns < copy.width || rows < copy.height) && columns > 0 && rows > 0) this.#repeatEdge(copy, columns, rows);
  }

  /** At a fractional pixel ratio, three.js rounds the viewport up and the canvas down. The edge fills that gap. */
  #repeatEdge({ texture, width, height }: WebGLRenderTarget, columns: number, rows: number): void {
    const { gl, renderer } = this.#context;
    const { x, y } = this.#output.viewport;
    const right = x + columns - 1;
    const top = y + rows - 1;
    withTextureBound(renderer, texture, () => {
      gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, width - 1, 0, right, y, 1, rows);
      gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, 0, height - 1, x, top, columns, 1);
      gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, width - 1, height - 1, right, top, 1, 1);
    });
  }
}
