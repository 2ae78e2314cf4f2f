import {
  FloatType,
  HalfFloatType,
  LinearFilter,
  NearestFilter,
  NoColorSpace,
  SRGBColorSpace,
  Texture,
  UnsignedByteType,
  WebGLCubeRenderTarget,
  WebGLRenderTarget,
} from 'three';
import type { Frame } from '../scene/frame.ts';
import type { Copier } from './copier.ts';
import { dimensionOf, isLoaded, isTopDown, sizeOf } from './texture-facts.ts';

type ImageSource = Texture['source'];

interface Adapted {
  stand: Texture | WebGLRenderTarget;
  version: number;
  release: () => void;
}

/** Makes three.js's textures read as Unity's do: in gamma space, from the bottom left, and with Z mirrored. */
export class TextureAdapter {
  private readonly copier: Copier;
  private readonly adapted = new Map<Texture, Adapted>();
  private readonly sources = new WeakMap<ImageSource, ImageSource>();

  constructor(copier: Copier) {
    this.copier = copier;
  }

  /** The texture or its stand-in; undefined while it loads. `linear` says what a render target holds, if its tag does not. */
  readable(texture: Texture, frame: Frame, linear = texture.colorSpace !== NoColorSpace): Texture | undefined {
    if (!isLoaded(texture)) return undefined;
    if ('isDepthTexture' in texture || texture === frame.host.environment.cube?.texture) return texture;
    const dimension = dimensionOf(texture);
    if (texture.isRenderTargetTexture) {
      const copies = dimension === 'cube' || (dimension === '2d' && linear);
      return copies ? this.copied(texture, frame.serial, linear) : texture;
    }
    // The GPU decodes an sRGB texture as it reads, except for a video, which three.js decodes in its shaders.
    const decoded = texture.colorSpace === SRGBColorSpace && !('isVideoTexture' in texture);
    if (isTopDown(texture))
      return this.copied(texture, 'isVideoTexture' in texture ? frame.serial : texture.version, decoded);
    return decoded ? this.untagged(texture) : texture;
  }

  dispose(): void {
    for (const { release } of this.adapted.values()) release();
  }

  /** The same image, uploaded as plain bytes. If nothing else draws the original, it is never uploaded. */
  private untagged(texture: Texture): Texture {
    const entry = this.adapted.get(texture);
    if (entry?.version === texture.version) return entry.stand as Texture;
    const known = entry && 'isTexture' in entry.stand ? entry : undefined;
    const twin = (known?.stand as Texture | undefined)?.copy(texture) ?? texture.clone();
    twin.colorSpace = NoColorSpace;
    twin.source = this.twinOf(texture.source);
    twin.needsUpdate = true;
    (known ?? this.adopt(texture, twin)).version = texture.version;
    return twin;
  }

  /** Of the textures that share a source, three.js uploads a change to only the first. So twins have their own. */
  private twinOf(source: ImageSource): ImageSource {
    const twin = this.sources.get(source) ?? new Texture().source;
    this.sources.set(source, twin);
    twin.data = source.data;
    twin.dataReady = source.dataReady;
    return twin;
  }

  private copied(texture: Texture, version: number, toGamma: boolean): Texture {
    const isCube = dimensionOf(texture) === 'cube';
    const { x: width, y: height } = sizeOf(texture);
    let entry = this.adapted.get(texture);
    const known = entry?.stand as WebGLRenderTarget | undefined;
    if (!entry || !known?.isWebGLRenderTarget || known.width !== width || known.height !== height) {
      entry = this.adopt(texture, targetLike(texture, width, height, isCube));
    }
    const target = entry.stand as WebGLRenderTarget;
    if (entry.version !== version) {
      entry.version = version;
      if (isTopDown(texture)) this.copier.region.set(1, -1, 0, 1);
      this.copier.copy(isCube ? 'CUBE_FACE' : 'FLAT', texture, target, toGamma ? 'toGamma' : 'none');
    }
    return target.texture;
  }

  private adopt(texture: Texture, stand: Texture | WebGLRenderTarget): Adapted {
    this.adapted.get(texture)?.release();
    const lifetime = (texture.renderTarget ?? texture) as Texture;
    const release = (): void => {
      lifetime.removeEventListener('dispose', release);
      this.adapted.delete(texture);
      stand.dispose();
    };
    lifetime.addEventListener('dispose', release);
    const entry = { stand, version: -1, release };
    this.adapted.set(texture, entry);
    return entry;
  }
}

function targetLike(texture: Texture, width: number, height: number, isCube: boolean): WebGLRenderTarget {
  const { wrapS, wrapT, magFilter, minFilter, anisotropy, type } = texture;
  const options = {
    wrapS,
    wrapT,
    magFilter,
    minFilter,
    anisotropy,
    type: type === FloatType || type === HalfFloatType ? HalfFloatType : UnsignedByteType,
    generateMipmaps: minFilter !== NearestFilter && minFilter !== LinearFilter,
    depthBuffer: false,
  };
  return isCube ? new WebGLCubeRenderTarget(width, options) : new WebGLRenderTarget(width, height, options);
}
