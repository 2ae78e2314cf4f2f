import { type DepthTexture, LinearFilter, NearestFilter, type WebGLRenderer } from 'three';
import type { SamplerState } from '../../format/shader.ts';
import { activeUniform } from './active-uniform.ts';
import type { PassMaterial } from './pass-material.ts';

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

/** WebGL sampler objects, for inline sampler states and for depth textures that are read in the other way. */
export class Samplers {
  private readonly renderer: WebGLRenderer;
  private readonly gl: WebGL2RenderingContext;
  private readonly made = new Map<number, WebGLSampler>();
  private readonly boundUnits: number[] = [];
  private boundCount = 0;

  constructor(renderer: WebGLRenderer) {
    this.renderer = renderer;
    this.gl = renderer.getContext() as WebGL2RenderingContext;
  }

  bind(material: PassMaterial): void {
    const { textures } = material.inputs;
    for (let i = 0; i < textures.length; i++) {
      const { name, glslName = name, state, shadow = false } = textures[i].sampler;
      const texture = textures[i].cell.value as DepthTexture;
      const unit = activeUniform(this.renderer, material, glslName)?.cache[0];
      if (unit === undefined || (!state && shadow === Boolean(texture.compareFunction))) continue;
      // WebGL filters a depth texture only when it compares.
      const filter = texture.isDepthTexture && !shadow ? 'point' : (state?.filter ?? 'linear');
      const usesMips = texture.minFilter !== NearestFilter && texture.minFilter !== LinearFilter;
      const mipmapped = usesMips && (texture.generateMipmaps || (texture.mipmaps?.length ?? 0) > 1);
      this.gl.bindSampler(unit, this.get(filter, state?.wrap ?? 'clamp', mipmapped, shadow));
      this.boundUnits[this.boundCount++] = unit;
    }
  }

  unbind(): void {
    while (this.boundCount > 0) this.gl.bindSampler(this.boundUnits[--this.boundCount], null);
  }

  dispose(): void {
    for (const sampler of this.made.values()) this.gl.deleteSampler(sampler);
    this.made.clear();
  }

  private get(
    filter: SamplerState['filter'],
    wrap: SamplerState['wrap'],
    mipmapped: boolean,
    compares: boolean,
  ): WebGLSampler {
    const key = (FILTERS[filter].index << 4) | (WRAPS[wrap].index << 2) | (Number(mipmapped) << 1) | Number(compares);
    const known = this.made.get(key);
    if (known) return known;
    const { gl } = this;
    const sampler = gl.createSampler();
    gl.samplerParameteri(sampler, gl.TEXTURE_MAG_FILTER, gl[FILTERS[filter].plain]);
    gl.samplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, gl[FILTERS[filter][mipmapped ? 'mipmapped' : 'plain']]);
    for (const axis of [gl.TEXTURE_WRAP_S, gl.TEXTURE_WRAP_T, gl.TEXTURE_WRAP_R]) {
      gl.samplerParameteri(sampler, axis, gl[WRAPS[wrap].mode]);
    }
    if (compares) gl.samplerParameteri(sampler, gl.TEXTURE_COMPARE_MODE, gl.COMPARE_REF_TO_TEXTURE);
    this.made.set(key, sampler);
    return sampler;
  }
}
