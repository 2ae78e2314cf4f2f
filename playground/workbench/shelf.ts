import { SRGBColorSpace, type Texture, VideoTexture } from 'three';
import type { ColorSpace, TextureDimension } from '../../src/format/shader.ts';
import { cover, paint } from '../../src/stage/pictures/paint.ts';
import { studioWall } from '../../src/stage/pictures/patterns.ts';
import { sample } from '../../src/stage/pictures/samples.ts';
import { importTexture, sampled, toTexture } from '../../src/three/asset/texture.ts';
import { closeMedia, type Media, openMedia } from '../work/media.ts';
import type { Slot, Source } from './setup.ts';

export type FileReader = (key: string) => Promise<File>;

export interface Loaded {
  media: Media;
  texture: Texture;
}

const PATTERNS = { wall: studioWall, clear: checks };

/** The textures in use. An edit finds them here, so it decodes and uploads nothing. */
export class Shelf {
  readonly #read: FileReader;
  readonly #loaded = new Map<string, Promise<Loaded>>();
  readonly #used = new Set<string>();

  constructor(read: FileReader) {
    this.#read = read;
  }

  get(slot: Slot, dimension: TextureDimension = '2d', colorSpace: ColorSpace = 'gamma'): Promise<Loaded> {
    const key = JSON.stringify([slot, dimension, colorSpace]);
    const loaded = this.#loaded.get(key) ?? this.#load(slot, dimension, colorSpace);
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

  async #load({ source, sampling }: Slot, dimension: TextureDimension, colorSpace: ColorSpace): Promise<Loaded> {
    const file = 'file' in source ? await this.#read(source.file) : undefined;
    const media = 'file' in source ? await openMedia(file as File) : painted(source);
    if (file && media instanceof ImageBitmap)
      return { media, texture: await importTexture(file, sampling, dimension, colorSpace) };
    const texture =
      media instanceof HTMLVideoElement && dimension === '2d'
        ? sampled(new VideoTexture(media), { ...sampling, mipmaps: false })
        : await toTexture(media instanceof ImageBitmap ? media : await createImageBitmap(media), sampling, dimension);
    if (sampling.srgb && colorSpace === 'linear') texture.colorSpace = SRGBColorSpace;
    return { media, texture };
  }
}

export function painted(source: Exclude<Source, { file: string }>): ImageBitmap {
  return 'sample' in source ? sample(source.sample) : PATTERNS[source.pattern]().transferToImageBitmap();
}

function checks(): OffscreenCanvas {
  const [COLUMNS, ROWS, SIDE] = [32, 20, 20];
  return paint(COLUMNS * SIDE, ROWS * SIDE, (brush) => {
    cover(brush, '#8a9094');
    brush.fillStyle = '#656b70';
    for (let row = 0; row < ROWS; row++) {
      for (let column = row % 2; column < COLUMNS; column += 2) brush.fillRect(column * SIDE, row * SIDE, SIDE, SIDE);
    }
  });
}

function release({ media, texture }: Loaded): void {
  closeMedia(media);
  texture.dispose();
}
