import { FloatType, type Texture, UnsignedByteType, Vector2 } from 'three';
import type { OptionType } from '../../../runtime/options.ts';
import { TEXTURE } from '../options.ts';

const SIZE = 256;

export const FLOW_MAP: OptionType = {
  name: 'texture',
  expected: 'null, or a texture of bytes or 32-bit floats that is neither compressed nor a render target',
  accepts: (value) => value === null || (TEXTURE.accepts(value) && isReadable(value as Texture)),
};

function isReadable(texture: Texture): boolean {
  const isOnGpu = texture.isRenderTargetTexture || 'isCompressedTexture' in texture;
  return !isOnGpu && (texture.type === UnsignedByteType || texture.type === FloatType);
}

/** A flow map's red and green, from −1 to 1. They are read on the CPU, since floats follow them too. */
export class FlowMap {
  readonly texture: Texture;
  readonly version: number;
  readonly #data: ArrayLike<number>;
  readonly #width: number;
  readonly #height: number;
  readonly #full: number;
  readonly #uv = new Vector2();

  /** There is none until the texture's image has loaded. */
  static of(texture: Texture | null, known?: FlowMap): FlowMap | undefined {
    if (known && known.texture === texture && known.version === texture.version) return known;
    return (texture?.image as { width?: number } | null)?.width ? new FlowMap(texture as Texture) : undefined;
  }

  constructor(texture: Texture) {
    const image = texture.image as { width: number; height: number; data?: ArrayLike<number> };
    const { data, width, height } = image.data ? (image as Required<typeof image>) : readPixels(texture);
    this.texture = texture;
    this.version = texture.version;
    this.#data = data;
    this.#width = width;
    this.#height = height;
    this.#full = data instanceof Float32Array ? 1 : 255;
    texture.updateMatrix();
  }

  at(u: number, v: number, target: Vector2): Vector2 {
    // This applies the texture's repeat, offset, wrapping and `flipY`.
    const { x, y } = this.texture.transformUv(this.#uv.set(u, v));
    const [width, height] = [this.#width, this.#height];
    const texel = Math.min(Math.floor(y * height), height - 1) * width + Math.min(Math.floor(x * width), width - 1);
    const first = texel * (this.#data.length / (width * height));
    return target
      .set(this.#data[first], this.#data[first + 1])
      .multiplyScalar(2 / this.#full)
      .subScalar(1);
  }
}

function readPixels(texture: Texture): ImageData {
  const context = new OffscreenCanvas(SIZE, SIZE).getContext('2d') as OffscreenCanvasRenderingContext2D;
  context.drawImage(texture.image as CanvasImageSource, 0, 0, SIZE, SIZE);
  return context.getImageData(0, 0, SIZE, SIZE);
}
