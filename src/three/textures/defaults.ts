import {
  CubeTexture,
  Data3DTexture,
  DataArrayTexture,
  DataTexture,
  DepthTexture,
  LessEqualCompare,
  LinearFilter,
  SRGBColorSpace,
  type Texture,
  WebGLRenderTarget,
} from 'three';
import type { ColorSpace, DefaultTexture, Sampler, TextureDimension } from '../../format/shader.ts';
import { DEFAULT_TEXELS, isSrgbDefault } from '../../material/default-textures.ts';
import type { Offscreen } from '../offscreen/offscreen.ts';

const MAKERS: Record<TextureDimension, (texel: Uint8Array) => Texture> = {
  '2d': (texel) => new DataTexture(texel),
  '3d': (texel) => new Data3DTexture(texel),
  '2dArray': (texel) => new DataArrayTexture(texel),
  cube: (texel) => new CubeTexture(Array.from({ length: 6 }, () => new DataTexture(texel))),
};

type ByColor = Map<DefaultTexture, Partial<Record<TextureDimension, Texture>>>;

const RAMP_SIZE = 128;

/** Unity's light texture: falloff by squared distance in every colour channel, and a round spot in alpha. */
function lightTexels(): Uint8Array {
  const texels = new Uint8Array(4 * RAMP_SIZE * RAMP_SIZE);
  const clamp = (value: number): number => Math.min(Math.max(value, 0), 1);
  for (let i = 0; i < RAMP_SIZE * RAMP_SIZE; i++) {
    const u = (i % RAMP_SIZE) / (RAMP_SIZE - 1);
    const v = Math.floor(i / RAMP_SIZE) / (RAMP_SIZE - 1);
    texels.fill(Math.round((255 * clamp((1 - u) / 0.36)) / (1 + 25 * u)), 4 * i, 4 * i + 3);
    texels[4 * i + 3] = Math.round(255 * clamp((0.5 - Math.hypot(u - 0.5, v - 0.5)) * 10));
  }
  return texels;
}

/** What a sampler reads when nothing is set. Each is made when it is first wanted. */
export class DefaultTextures {
  readonly #offscreen: Offscreen;
  readonly #plain: ByColor = new Map();
  readonly #decoded: ByColor = new Map();
  #shadow: WebGLRenderTarget | undefined;
  #light: Texture | undefined;

  constructor(offscreen: Offscreen) {
    this.#offscreen = offscreen;
  }

  get(
    { dimension, shadow }: Pick<Sampler, 'dimension' | 'shadow'>,
    color: DefaultTexture,
    colorSpace?: ColorSpace,
  ): Texture {
    if (shadow) return (this.#shadow ?? this.#makeShadow()).depthTexture as Texture;
    const decodes = colorSpace === 'linear' && isSrgbDefault(color);
    const made = decodes ? this.#decoded : this.#plain;
    const ofColor = made.get(color) ?? {};
    if (!ofColor[dimension]) {
      ofColor[dimension] = MAKERS[dimension](new Uint8Array(DEFAULT_TEXELS[color]));
      if (decodes) ofColor[dimension].colorSpace = SRGBColorSpace;
      ofColor[dimension].needsUpdate = true;
      made.set(color, ofColor);
    }
    return ofColor[dimension];
  }

  lightTexture(): Texture {
    if (!this.#light) {
      this.#light = new DataTexture(lightTexels(), RAMP_SIZE, RAMP_SIZE);
      this.#light.magFilter = this.#light.minFilter = LinearFilter;
      this.#light.needsUpdate = true;
    }
    return this.#light;
  }

  dispose(): void {
    for (const made of [this.#plain, this.#decoded]) {
      for (const ofColor of made.values()) for (const texture of Object.values(ofColor)) texture.dispose();
      made.clear();
    }
    this.#shadow?.dispose();
    this.#light?.dispose();
    this.#shadow = this.#light = undefined;
  }

  /** WebGL refuses a draw whose shadow sampler has no depth texture, even if it is never read. */
  #makeShadow(): WebGLRenderTarget {
    const depthTexture = new DepthTexture(1, 1);
    depthTexture.compareFunction = LessEqualCompare;
    this.#shadow = new WebGLRenderTarget(1, 1, { depthTexture });
    this.#offscreen.enter(this.#shadow);
    this.#offscreen.leave();
    return this.#shadow;
  }
}
