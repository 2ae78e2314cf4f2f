import {
  ClampToEdgeWrapping,
  LinearFilter,
  LinearMipmapLinearFilter,
  LinearMipmapNearestFilter,
  MirroredRepeatWrapping,
  NearestFilter,
  NearestMipmapNearestFilter,
  RepeatWrapping,
  Texture,
} from 'three';
import type { TextureAsset } from '../../format/material.ts';
import type { TextureDimension } from '../../format/shader.ts';
import { AS_STORED } from './image.ts';
import { arrayTexture, cubeTexture, volumeTexture } from './layouts.ts';

export type Sampling = Omit<TextureAsset, 'url'>;

const WRAPS = { repeat: RepeatWrapping, clamp: ClampToEdgeWrapping, mirror: MirroredRepeatWrapping };
const FILTERS = {
  point: { near: NearestFilter, far: NearestMipmapNearestFilter },
  linear: { near: LinearFilter, far: LinearMipmapNearestFilter },
  trilinear: { near: LinearFilter, far: LinearMipmapLinearFilter },
};

const LAYOUTS: Record<TextureDimension, (image: ImageBitmap) => Texture | Promise<Texture>> = {
  // WebGL does not flip a bitmap as it uploads it.
  '2d': async (image) => new Texture(await createImageBitmap(image, { ...AS_STORED, imageOrientation: 'flipY' })),
  cube: cubeTexture,
  '3d': volumeTexture,
  '2dArray': arrayTexture,
};

export async function toTexture(
  image: ImageBitmap,
  sampling: Sampling,
  dimension: TextureDimension = '2d',
): Promise<Texture> {
  return sampled(await LAYOUTS[dimension](image), sampling);
}

export function sampled<T extends Texture>(texture: T, { wrap, wrapV = wrap, filter, mipmaps }: Sampling): T {
  texture.wrapS = WRAPS[wrap];
  texture.wrapT = WRAPS[wrapV];
  texture.magFilter = FILTERS[filter].near;
  texture.minFilter = FILTERS[filter][mipmaps ? 'far' : 'near'];
  texture.generateMipmaps = mipmaps;
  texture.needsUpdate = true;
  return texture;
}
