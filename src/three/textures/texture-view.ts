import { type Texture, Vector4 } from 'three';
import type { Frame } from '../scene/frame.ts';
import { texelSizeOf, tilingOf } from './texture-facts.ts';

const views = /* @__PURE__ */ new WeakMap<Texture, TextureView>();

/** A texture as shaders see it in one frame. All its materials share this, so it is worked out once and not by each. */
export class TextureView {
  /** By the suffixes of their uniforms. */
  readonly facts: Record<string, Vector4 | undefined>;
  /** Undefined while the texture loads. */
  readable: Texture | undefined;

  private readonly texture: Texture;
  private readonly tiling = new Vector4();
  private readonly texelSize = new Vector4();
  private seenFrame = -1;
  private revision = 0;

  static of(texture: Texture): TextureView {
    const view = views.get(texture) ?? new TextureView(texture);
    views.set(texture, view);
    return view;
  }

  private constructor(texture: Texture) {
    this.texture = texture;
    this.facts = { ST: this.tiling, TexelSize: this.texelSize };
  }

  /** Returns a number that grows whenever a sampler must look at `readable` again. */
  refresh(frame: Frame): number {
    if (this.seenFrame === frame.serial) return this.revision;
    this.seenFrame = frame.serial;
    this.tiling.copy(tilingOf(this.texture));
    this.texelSize.copy(texelSizeOf(this.texture));
    const readable = frame.host.textures.readable(this.texture, frame);
    // A default texture may be made anew, and a depth texture may start or stop comparing.
    if (!readable || readable !== this.readable || 'isDepthTexture' in readable) this.revision++;
    this.readable = readable;
    return this.revision;
  }
}
