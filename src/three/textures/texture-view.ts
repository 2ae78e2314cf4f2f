import { type Texture, Vector4 } from 'three';
import type { ColorSpace } from '../../format/shader.ts';
import type { TextureConverter } from './converter.ts';
import { texelSizeOf, tilingOf } from './texture-info.ts';

const views: Record<ColorSpace, WeakMap<Texture, TextureView>> = {
  gamma: /* @__PURE__ */ new WeakMap(),
  linear: /* @__PURE__ */ new WeakMap(),
};

export function textureViewOf(texture: Texture, colorSpace: ColorSpace): TextureView {
  const view = views[colorSpace].get(texture) ?? new TextureView(texture);
  views[colorSpace].set(texture, view);
  return view;
}

/** A texture as shaders of one colour space see it. Its materials share this, so it is worked out once and not by each. */
export class TextureView {
  /** By their suffixes. */
  readonly uniforms: Record<string, Vector4 | undefined>;
  /** Undefined while the texture loads. */
  readable: Texture | undefined;

  readonly #texture: Texture;
  readonly #tiling = new Vector4();
  readonly #texelSize = new Vector4();
  #seenSerial = -1;
  #revision = 0;

  constructor(texture: Texture) {
    this.#texture = texture;
    this.uniforms = { ST: this.#tiling, TexelSize: this.#texelSize };
  }

  /** Returns a number that grows whenever a sampler must look at `readable` again. */
  refresh(converter: TextureConverter, serial: number): number {
    if (this.#seenSerial === serial) return this.#revision;
    this.#seenSerial = serial;
    this.#tiling.copy(tilingOf(this.#texture));
    this.#texelSize.copy(texelSizeOf(this.#texture));
    const readable = converter.readable(this.#texture, serial);
    // A default texture may be made anew, and a depth texture may start or stop comparing.
    if (!readable || readable !== this.readable || 'isDepthTexture' in readable) this.#revision++;
    this.readable = readable;
    return this.#revision;
  }
}
