import type { MapSource } from '../effects/effect.ts';
import * as GL from './constants.ts';
import type { Gpu } from './gpu.ts';
import { loadImage } from './load-image.ts';
import { texelSize } from './painter.ts';
import type { Texture, Values } from './program.ts';

/** The textures of one effect other than its picture. They repeat, and have mipmaps. */
export interface Maps {
  /** Replaces the maps once all of these have arrived. If one fails, the old ones stay. */
  load(sources: Record<string, MapSource>): Promise<void>;
  /** `decodes` says which of them the shader must read as linear light. */
  bind(gpu: Gpu, values: Values, decodes?: (name: string) => boolean): void;
}

export function createMaps(): Maps {
  let decoded = new Map<MapSource, Promise<ImageBitmap>>();
  let bitmaps: [name: string, bitmap: ImageBitmap][] = [];
  const uploaded: Record<string, { gpu: Gpu; bitmap: ImageBitmap; texture: Texture }> = {};
  return {
    async load(sources) {
      const wanted = new Map(Object.values(sources).map((source) => [source, decoded.get(source) ?? decode(source)]));
      decoded = wanted;
      const arrived = await Promise.all(
        Object.entries(sources).map(async ([name, source]) => [name, await wanted.get(source)]),
      );
      if (decoded === wanted) bitmaps = arrived as typeof bitmaps;
    },
    bind(gpu, values, decodes) {
      for (const [name, bitmap] of bitmaps) {
        if (uploaded[name]?.gpu !== gpu || uploaded[name].bitmap !== bitmap) {
          uploaded[name] = { gpu, bitmap, texture: gpu.upload(`map ${name}`, bitmap, GL.REPEAT) };
          if (decodes?.(name)) gpu.gl.texImage2D(GL.TEXTURE_2D, 0, GL.SRGB8_ALPHA8, GL.RGBA, GL.UNSIGNED_BYTE, bitmap);
          gpu.gl.texParameteri(GL.TEXTURE_2D, GL.TEXTURE_MIN_FILTER, GL.LINEAR_MIPMAP_LINEAR);
          gpu.gl.generateMipmap(GL.TEXTURE_2D);
        }
        bindTexture(values, name, uploaded[name].texture);
      }
    },
  };
}

/** Sets a sampler, and the uniforms that Unity sets along with it. */
export function bindTexture(values: Values, name: string, texture: Texture): void {
  values[name] = texture;
  values[`${name}_TexelSize`] = texelSize(texture);
  values[`${name}_ST`] ??= [1, 1, 0, 0];
}

/** WebGL takes a bitmap as it is, so it is made with its first row at v = 0 and its bytes untouched. */
async function decode(source: MapSource): Promise<ImageBitmap> {
  const untouched = { premultiplyAlpha: 'none', colorSpaceConversion: 'none' } as const;
  if (typeof source !== 'string' && 'pixels' in source) {
    return createImageBitmap(new ImageData(new Uint8ClampedArray(source.pixels), source.width), untouched);
  }
  const image = typeof source === 'string' ? await loadImage(source) : source;
  if (image instanceof HTMLImageElement) await image.decode();
  return createImageBitmap(image, { ...untouched, imageOrientation: 'flipY' });
}
