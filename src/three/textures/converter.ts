import {
  FloatType,
  HalfFloatType,
  LinearFilter,
  NearestFilter,
  NoColorSpace,
  SRGBColorSpace,
  Texture,
  UnsignedByteType,
  Vector4,
  WebGLCubeRenderTarget,
  WebGLRenderTarget,
} from 'three';
import type { ColorSpace } from '../../format/shader.ts';
import type { Copier } from '../offscreen/copier.ts';
import { conversionBetween, type Encoding, SHADER_ENCODINGS } from '../values/encoding.ts';
import { dimensionOf, isLoaded, isTopDown, sizeOf } from './texture-info.ts';

type ImageSource = Texture['source'];

interface Converted {
  copy: Texture | WebGLRenderTarget;
  version: number;
  release: () => void;
}

const UPSIDE_DOWN = /* @__PURE__ */ new Vector4(1, -1, 0, 1);

/** What sampling a texture gives. The GPU decodes an sRGB one, except for a video, which three.js's shaders decode. */
function sampledEncoding(texture: Texture): Encoding {
  if (texture.isRenderTargetTexture) return texture.colorSpace === NoColorSpace ? 'data' : 'linear';
  if (texture.colorSpace !== SRGBColorSpace) return 'data';
  return 'isVideoTexture' in texture ? 'srgb' : 'linear';
}

/** Makes three.js's textures read as Unity's do: in one colour space, from the bottom left, and with Z mirrored. */
export class TextureConverter {
  readonly #copier: Copier;
  readonly #wanted: Encoding;
  readonly #converted = new Map<Texture, Converted>();
  readonly #sources = new WeakMap<ImageSource, ImageSource>();

  constructor(copier: Copier, colorSpace: ColorSpace) {
    this.#copier = copier;
    this.#wanted = SHADER_ENCODINGS[colorSpace];
  }

  /**
   * The texture or a converted copy; undefined while it loads. A render target or a video is copied once for each
   * `serial`. `encoding` says what a render target holds, if its `colorSpace` does not.
   */
  readable(texture: Texture, serial: number, encoding = sampledEncoding(texture)): Texture | undefined {
    if (!isLoaded(texture)) return undefined;
    if ('isDepthTexture' in texture) return texture;
    const converts = conversionBetween(encoding, this.#wanted) !== 'none';
    if (texture.isRenderTargetTexture) {
      const dimension = dimensionOf(texture);
      const copies = dimension === 'cube' || (dimension === '2d' && converts);
      return copies ? this.#copied(texture, serial, encoding) : texture;
    }
    const isVideo = 'isVideoTexture' in texture;
    if (isTopDown(texture) || (isVideo && converts))
      return this.#copied(texture, isVideo ? serial : texture.version, encoding);
    return converts ? this.#undecoded(texture) : texture;
  }

  dispose(): void {
    for (const { release } of this.#converted.values()) release();
  }

  /** The same image, uploaded as plain bytes. If nothing else draws the original, it is never uploaded. */
  #undecoded(texture: Texture): Texture {
    const entry = this.#converted.get(texture);
    if (entry?.version === texture.version) return entry.copy as Texture;
    const known = entry && 'isTexture' in entry.copy ? entry : undefined;
    const copy = (known?.copy as Texture | undefined)?.copy(texture) ?? texture.clone();
    copy.colorSpace = NoColorSpace;
    copy.source = this.#ownSource(texture.source);
    copy.needsUpdate = true;
    (known ?? this.#keep(texture, copy)).version = texture.version;
    return copy;
  }

  /** Of the textures that share a source, three.js uploads a change to only the first. */
  #ownSource(source: ImageSource): ImageSource {
    const own = this.#sources.get(source) ?? new Texture().source;
    this.#sources.set(source, own);
    own.data = source.data;
    own.dataReady = source.dataReady;
    return own;
  }

  #copied(texture: Texture, version: number, encoding: Encoding): Texture {
    const isCube = dimensionOf(texture) === 'cube';
    const { x: width, y: height } = sizeOf(texture);
    let entry = this.#converted.get(texture);
    const known = entry?.copy as WebGLRenderTarget | undefined;
    if (!entry || !known?.isWebGLRenderTarget || known.width !== width || known.height !== height) {
      const holdsLight = this.#wanted === 'linear' && encoding !== 'data';
      entry = this.#keep(texture, targetLike(texture, width, height, holdsLight));
    }
    const target = entry.copy as WebGLRenderTarget;
    if (entry.version !== version) {
      entry.version = version;
      const conversion = conversionBetween(encoding, this.#wanted);
      if (isCube) this.#copier.copyCube(texture, target, conversion);
      else this.#copier.copy(texture, target, conversion, isTopDown(texture) ? UPSIDE_DOWN : undefined);
    }
    return target.texture;
  }

  /** The copy lasts as long as its original. */
  #keep(texture: Texture, copy: Texture | WebGLRenderTarget): Converted {
    this.#converted.get(texture)?.release();
    const original = (texture.renderTarget ?? texture) as Texture;
    const release = (): void => {
      original.removeEventListener('dispose', release);
      this.#converted.delete(texture);
      copy.dispose();
    };
    original.addEventListener('dispose', release);
    const entry = { copy, version: -1, release };
    this.#converted.set(texture, entry);
    return entry;
  }
}

function targetLike(texture: Texture, width: number, height: number, holdsLight: boolean): WebGLRenderTarget {
  const { wrapS, wrapT, magFilter, minFilter, anisotropy, type } = texture;
  const options = {
    wrapS,
    wrapT,
    magFilter,
    minFilter,
    anisotropy,
    type: type === FloatType || type === HalfFloatType ? HalfFloatType : UnsignedByteType,
    // Bytes are too coarse for linear light, so the GPU stores it as sRGB.
    colorSpace: holdsLight ? SRGBColorSpace : NoColorSpace,
    generateMipmaps: minFilter !== NearestFilter && minFilter !== LinearFilter,
    depthBuffer: false,
  };
  const isCube = dimensionOf(texture) === 'cube';
  return isCube ? new WebGLCubeRenderTarget(width, options) : new WebGLRenderTarget(width, height, options);
}
