import { NearestFilter, type RenderTargetOptions, type TextureDataType, WebGLRenderTarget } from 'three';

/** Sizes kept at once: enough for a view, a mirror and a map, with no reallocation from one frame to the next. */
const KEPT = 3;

/** For a picture that is read texel by texel. Not every GPU can filter floats. */
export function unfiltered(): RenderTargetOptions {
  return { minFilter: NearestFilter, magFilter: NearestFilter, depthBuffer: false };
}

/** Render targets for one job. A new size or type replaces the one that was used longest ago. */
export class TargetPool {
  readonly #targets: WebGLRenderTarget[] = [];
  readonly #options: () => RenderTargetOptions;

  constructor(options: () => RenderTargetOptions = () => ({ depthBuffer: false })) {
    this.#options = options;
  }

  /** With `like`, the texture also has that one's format, as a copy between framebuffers demands. */
  get(width: number, height: number, type: TextureDataType, like?: WebGLRenderTarget['texture']): WebGLRenderTarget {
    const targets = this.#targets;
    let index = 0;
    while (index < targets.length && !fits(targets[index], width, height, type, like)) index++;
    if (index === targets.length) {
      if (index === KEPT) targets[--index].dispose();
      const format = like && { format: like.format, colorSpace: like.colorSpace, internalFormat: like.internalFormat };
      targets[index] = new WebGLRenderTarget(width, height, {
        ...this.#options(),
        ...format,
        type,
      } as RenderTargetOptions);
    }
    const target = targets[index];
    targets.copyWithin(1, 0, index);
    targets[0] = target;
    return target;
  }

  dispose(): void {
    for (const target of this.#targets.splice(0)) target.dispose();
  }
}

function fits(
  { texture, width, height }: WebGLRenderTarget,
  wantedWidth: number,
  wantedHeight: number,
  type: TextureDataType,
  like = texture,
): boolean {
  const sameFormat =
    texture.format === like.format &&
    texture.colorSpace === like.colorSpace &&
    texture.internalFormat === like.internalFormat;
  return width === wantedWidth && height === wantedHeight && texture.type === type && sameFormat;
}
