import {
  type DepthTexture,
  FloatType,
  type IUniform,
  LinearFilter,
  type Material,
  NearestFilter,
  type Texture,
  type WebGLRenderer,
} from 'three';
import type { Sampler, SamplerState } from '../../format/shader.ts';
import { depthBufferOf } from '../adapter/depth-buffer.ts';
import { textureUnit } from '../adapter/programs.ts';

type GlConstant = 'NEAREST' | 'LINEAR' | `${'NEAREST' | 'LINEAR'}_MIPMAP_${'NEAREST' | 'LINEAR'}`;

const FILTERS: Record<SamplerState['filter'], { index: number; plain: GlConstant; mipmapped: GlConstant }> = {
  point: { index: 0, plain: 'NEAREST', mipmapped: 'NEAREST_MIPMAP_NEAREST' },
  linear: { index: 1, plain: 'LINEAR', mipmapped: 'LINEAR_MIPMAP_NEAREST' },
  trilinear: { index: 2, plain: 'LINEAR', mipmapped: 'LINEAR_MIPMAP_LINEAR' },
};

const WRAPS = {
  repeat: { index: 0, mode: 'REPEAT' },
  clamp: { index: 1, mode: 'CLAMP_TO_EDGE' },
  mirror: { index: 2, mode: 'MIRRORED_REPEAT' },
} as const;

export interface BoundSampler {
  sampler: Sampler;
  cell: IUniform<Texture | null>;
}

/** Whether a sampler must read its texture in another way than the texture's own settings say. */
export function needsSamplerObject(sampler: Sampler, texture: Texture): boolean {
  return Boolean(sampler.state) || Boolean(sampler.shadow) !== Boolean((texture as DepthTexture).compareFunction);
}

/** WebGL sampler objects, for inline sampler states and for depth textures that are read in the other way. */
export class Samplers {
  readonly #renderer: WebGLRenderer;
  readonly #gl: WebGL2RenderingContext;
  readonly #made = new Map<number, WebGLSampler>();
  readonly #boundUnits: number[] = [];
  #boundCount = 0;

  constructor(renderer: WebGLRenderer) {
    this.#renderer = renderer;
    this.#gl = renderer.getContext() as WebGL2RenderingContext;
  }

  /** For a material that three.js has just bound. */
  bind(material: Material, textures: readonly BoundSampler[]): void {
    for (let i = 0; i < textures.length; i++) {
      const { name, glslName = name, state, shadow = false } = textures[i].sampler;
      const texture = textures[i].cell.value as DepthTexture;
      const unit = textureUnit(this.#renderer, material, glslName);
      if (unit === undefined || !needsSamplerObject(textures[i].sampler, texture)) continue;
      const filter = shadow || this.#canFilter(texture) ? (state?.filter ?? 'linear') : 'point';
      const usesMips = texture.minFilter !== NearestFilter && texture.minFilter !== LinearFilter;
      const mipmapped = usesMips && (texture.generateMipmaps || (texture.mipmaps?.length ?? 0) > 1);
      this.#gl.bindSampler(unit, this.#samplerFor(filter, state?.wrap ?? 'clamp', mipmapped, shadow));
      this.#boundUnits[this.#boundCount++] = unit;
    }
  }

  unbind(): void {
    while (this.#boundCount > 0) this.#gl.bindSampler(this.#boundUnits[--this.#boundCount], null);
  }

  dispose(): void {
    for (const sampler of this.#made.values()) this.#gl.deleteSampler(sampler);
    this.#made.clear();
  }

  /** WebGL filters a depth texture only when it compares, and floats only with an extension. */
  #canFilter(texture: DepthTexture): boolean {
    if (texture.isDepthTexture) return false;
    return texture.type !== FloatType || this.#renderer.extensions.has('OES_texture_float_linear');
  }

  #samplerFor(
    filter: SamplerState['filter'],
    wrap: SamplerState['wrap'],
    mipmapped: boolean,
    compares: boolean,
  ): WebGLSampler {
    const key = (FILTERS[filter].index << 4) | (WRAPS[wrap].index << 2) | (Number(mipmapped) << 1) | Number(compares);
    const known = this.#made.get(key);
    if (known) return known;
    const gl = this.#gl;
    const sampler = gl.createSampler();
    gl.samplerParameteri(sampler, gl.TEXTURE_MAG_FILTER, gl[FILTERS[filter].plain]);
    gl.samplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, gl[FILTERS[filter][mipmapped ? 'mipmapped' : 'plain']]);
    for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T, gl.TEXTURE_WRAP_R]) {
      gl.samplerParameteri(sampler, axis, gl[WRAPS[wrap].mode]);
    }
    if (compares) {
      gl.samplerParameteri(sampler, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
      gl.samplerParameteri(
        sampler,
        gl.TEXTURE_COMPARE_FUNC,
        depthBufferOf(this.#renderer) === 'reversed' ? gl.GEQUAL : gl.LEQUAL,
      );
    }
    this.#made.set(key, sampler);
    return sampler;
  }
}
