import { type Texture, VideoTexture } from 'three';
import type { TextureDimension } from '../../src/format/shader.ts';
import { sample } from '../../src/stage/pictures/samples.ts';
import { type Sampling, sampled, toTexture } from '../../src/three/asset/texture.ts';
import { attachment } from '../work/attachments.ts';
import { closeMedia, type Media, openMedia } from '../work/media.ts';
import type { TextureChoice } from '../work/schema.ts';

export type Source = NonNullable<TextureChoice>;

export interface Loaded {
  media: Media;
  sampling: Sampling;
  texture: Texture;
}

/** The textures in use. An edit finds them here, so it decodes and uploads nothing. */
export class Shelf {
  readonly #loaded = new Map<string, Promise<Loaded>>();
  readonly #used = new Set<string>();

  get(source: Source, sampling: Sampling, dimension: TextureDimension = '2d'): Promise<Loaded> {
    const key = JSON.stringify([source, sampling, dimension]);
    const loaded = this.#loaded.get(key) ?? load(source, sampling, dimension);
    this.#loaded.set(key, loaded);
    this.#used.add(key);
    return loaded;
  }

  /** Frees what has not been asked for since the last sweep. */
  sweep(): void {
    for (const [key, loaded] of this.#loaded) {
      if (this.#used.has(key)) continue;
      this.#loaded.delete(key);
      loaded.then(release, () => undefined);
    }
    this.#used.clear();
  }

  dispose(): void {
    this.#used.clear();
    this.sweep();
  }
}

async function load(source: Source, sampling: Sampling, dimension: TextureDimension): Promise<Loaded> {
  const file = 'file' in source ? await attachment(source.file) : undefined;
  const media = file ? await openMedia(file) : sample('sample' in source ? source.sample : 'checker');
  const texture =
    media instanceof HTMLVideoElement && dimension === '2d'
      ? sampled(new VideoTexture(media), { ...sampling, mipmaps: false })
      : await toTexture(media instanceof ImageBitmap ? media : await createImageBitmap(media), sampling, dimension);
  return { media, sampling, texture };
}

function release({ media, texture }: Loaded): void {
  closeMedia(media);
  texture.dispose();
}
