// How a user's shader samples each texture, where that is not the page's usual way.
import type { TextureAsset } from '../format/material.ts';
import type { Program } from '../format/shader.ts';
import type { OptionType } from '../runtime/options.ts';
import * as GL from './constants.ts';

export type Sampling = Partial<Pick<TextureAsset, 'wrap' | 'wrapV' | 'filter' | 'mipmaps' | 'srgb'>>;

const WRAPS = { repeat: GL.REPEAT, clamp: GL.CLAMP_TO_EDGE, mirror: GL.MIRRORED_REPEAT };
const FILTERS = {
  point: ['NEAREST', 'NEAREST_MIPMAP_NEAREST'],
  linear: ['LINEAR', 'LINEAR_MIPMAP_NEAREST'],
  trilinear: ['LINEAR', 'LINEAR_MIPMAP_LINEAR'],
} as const;

function isSampling({ wrap = 'repeat', wrapV = wrap, filter = 'linear', mipmaps, srgb, ...others }: Sampling): boolean {
  const areFlags = [mipmaps, srgb].every((flag) => flag === undefined || typeof flag === 'boolean');
  return wrap in WRAPS && wrapV in WRAPS && filter in FILTERS && areFlags && Object.keys(others).length === 0;
}

export const SAMPLING: OptionType = {
  name: 'sampling',
  expected: 'an object of { wrap, wrapV, filter, mipmaps, srgb } by texture',
  accepts: (value) =>
    !!value && Object.values(value).every((each) => typeof each === 'object' && isSampling(each ?? {})),
};

/**
 * A sampler object for each of the program's texture units that has a setting. They leave the textures as they are,
 * since other effects on the element share its picture. That is clamped unless told otherwise, and has no mipmaps.
 */
export function samplersFor(
  gl: WebGL2RenderingContext,
  { samplers }: Program,
  settings: Record<string, Sampling>,
  isPicture: (name: string) => boolean,
): (WebGLSampler | null)[] {
  return samplers.map(({ name }) => {
    if (!settings[name]) return null;
    const {
      wrap = isPicture(name) ? 'clamp' : 'repeat',
      wrapV = wrap,
      filter = 'trilinear',
      mipmaps = true,
    } = settings[name];
    const [near, far] = FILTERS[filter];
    const sampler = gl.createSampler();
    gl.samplerParameteri(sampler, GL.TEXTURE_WRAP_S, WRAPS[wrap]);
    gl.samplerParameteri(sampler, GL.TEXTURE_WRAP_T, WRAPS[wrapV]);
    gl.samplerParameteri(sampler, GL.TEXTURE_MAG_FILTER, gl[near]);
    gl.samplerParameteri(sampler, GL.TEXTURE_MIN_FILTER, gl[mipmaps && !isPicture(name) ? far : near]);
    return sampler;
  });
}
