// An effect on a page, as plain data. The stage runs these calls and a snippet prints them.
import { type AnyOptions, EFFECTS, type EffectName } from '../../src/effects/catalog.ts';
import { extensionOf, type ReflectionOptions } from '../../src/effects/reflection/reflection.ts';
import type { CompiledShader } from '../../src/format/shader.ts';
import { resolveOptions } from '../../src/runtime/options.ts';
import type { Size } from '../../src/stage/job.ts';
import { EFFECT_PICTURES, type SampleName, sample } from '../../src/stage/pictures/samples.ts';
import { webImage } from '../export/web-image.ts';
import { attachment } from '../work/attachments.ts';
import { closeMedia, encode, isVideo, openImage, openMedia, sizeOf } from '../work/media.ts';
import type { EffectWork, Layer } from '../work/schema.ts';
import { maskFile } from './mask.ts';

export interface Call<Name extends string = EffectName | 'shader'> {
  name: Name;
  /** For `shader`. */
  compiled?: CompiledShader;
  /** A `File`, at any depth, stands for its URL. */
  options: AnyOptions;
}

export interface PageSetup<Name extends string = EffectName | 'shader'> {
  /** Without one, the element is an empty box. */
  picture?: File;
  /** Of the element. */
  size: Size;
  /** True if that is not the picture's own shape. */
  isReshaped: boolean;
  /** The room that is drawn in beneath the element, as a share of its height. */
  extension: number;
  /** What shows through where the effect is transparent, if that is not the page. */
  behind?: File;
  calls: Call<Name>[];
}

const PLAIN_SIZE: Size = [1600, 1000];

const samples = new Map<SampleName, File>();

export function sampleFile(name: SampleName): File {
  const [extension, type] = name === 'sprites' ? ['png', 'image/png'] : ['jpg', 'image/jpeg'];
  const file = samples.get(name) ?? encode(sample(name), `${name}.${extension}`, type);
  samples.set(name, file);
  return file;
}

export function takesArea({ name }: Pick<Layer, 'name'>): boolean {
  return 'mask' in EFFECTS[name].effect.options;
}

export function optionsOf({ name, options }: Pick<Layer, 'name' | 'options'>): AnyOptions {
  return resolveOptions(name, EFFECTS[name].effect.options, options);
}

/** Makes the setups of one piece. Its files stay the same objects from one to the next. */
export class PageDescriber {
  readonly #pictures = new Map<string, Promise<{ file: File; size: Size }>>();
  readonly #maps = new Map<string, Promise<File>>();

  async describe({ layers, picture: key, mask, horizon }: EffectWork): Promise<PageSetup<EffectName>> {
    const name = EFFECT_PICTURES[layers[0].name];
    const ours = (name: SampleName) => ({ file: sampleFile(name), size: sizeOf(sample(name)) });
    const picture = key ? await this.#picture(key) : name && ours(name);
    const whole = picture?.size ?? PLAIN_SIZE;
    // A sheet holds many frames.
    const { columns = 1, rows = 1 } = optionsOf(layers[0]) as Record<string, number>;
    const size: Size = [Math.ceil(whole[0] / columns), Math.ceil(whole[1] / rows)];
    const area = { ...(mask && { mask: await maskFile(mask, size) }), ...(horizon !== undefined && { horizon }) };

    const calls: Call<EffectName>[] = [];
    for (const layer of layers) {
      const options: AnyOptions = {
        ...layer.options,
        ...(takesArea(layer) && area),
        ...(calls.length > 0 && { stack: true }),
      };
      for (const [option, map] of Object.entries(layer.maps)) options[option] = await this.#map(map);
      calls.push({ name: layer.name, options });
    }
    const mirror = layers.find((layer) => layer.name === 'reflection');
    const extension = mirror ? extensionOf(optionsOf(mirror) as unknown as ReflectionOptions) : 0;
    return { picture: picture?.file, size, isReshaped: columns !== rows, extension, calls };
  }

  #picture(key: string): Promise<{ file: File; size: Size }> {
    const load = async (): Promise<{ file: File; size: Size }> => {
      const given = await attachment(key);
      const file = isVideo(given) ? given : await webImage(given);
      const media = await (isVideo(file) ? openMedia(file) : openImage(file));
      closeMedia(media);
      return { file, size: sizeOf(media) };
    };
    if (!this.#pictures.has(key)) this.#pictures.set(key, load());
    return this.#pictures.get(key) as ReturnType<typeof load>;
  }

  #map(key: string): Promise<File> {
    if (!this.#maps.has(key))
      this.#maps.set(
        key,
        attachment(key).then((file) => webImage(file)),
      );
    return this.#maps.get(key) as Promise<File>;
  }
}
