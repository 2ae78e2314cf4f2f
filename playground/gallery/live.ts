import { type AnyOptions, EFFECTS, type EffectName } from '../../src/effects/catalog.ts';
import { distort, type EffectHandle, emitters, lit, reflection, ripples, sea, sprite, waves } from '../../src/index.ts';
import type { Size } from '../../src/stage/job.ts';
import { EFFECT_PICTURES, PICTURE_OPTIONS, sample } from '../../src/stage/pictures/samples.ts';
import { h } from '../ui/dom.ts';
import { warn } from '../ui/notices.ts';
import { closeMedia, type Media, sizeOf, toElement } from '../work/media.ts';

const STARTERS = { ripples, waves, emitters, distort, reflection, sea, lit, sprite };
const PLAIN_SIZE: Size = [1600, 1000];

/** Where the playground starts each effect, apart from its defaults. */
export function startingOptions(name: EffectName): AnyOptions {
  return { ...PICTURE_OPTIONS[name], ...(name === 'ripples' && { rain: 2 }) };
}

export function samplePicture(name: EffectName): ImageBitmap | undefined {
  const picture = EFFECT_PICTURES[name];
  return picture && sample(picture);
}

/** An effect on an element of its own, started just as a page would start it. */
export class LiveEffect {
  readonly name: EffectName;
  readonly media: Media | undefined;
  readonly element: HTMLElement;
  readonly handle: EffectHandle<AnyOptions>;

  /** `longest` limits the size of the picture. */
  static async start(
    name: EffectName,
    parent: Element,
    media: Media | undefined,
    options: AnyOptions,
    longest: number,
  ): Promise<LiveEffect> {
    const element = media ? await toElement(media, longest) : h('div');
    element.classList.add('live', name);
    parent.append(element);
    return new LiveEffect(name, media, element, options);
  }

  private constructor(name: EffectName, media: Media | undefined, element: HTMLElement, options: AnyOptions) {
    this.name = name;
    this.media = media;
    this.element = element;
    this.handle = STARTERS[name](element, options);
    this.handle.ready.catch((thrown) => element.isConnected && warn(thrown));
  }

  /** Of one frame: a sprite sheet holds many. */
  size(options: AnyOptions): Size {
    const [width, height] = this.media ? sizeOf(this.media) : PLAIN_SIZE;
    const cells = (option: string): number =>
      Number(options[option] ?? EFFECTS[this.name].effect.options[option]?.default ?? 1);
    return [Math.ceil(width / cells('columns')), Math.ceil(height / cells('rows'))];
  }

  dispose(): void {
    this.handle.destroy();
    this.element.remove();
    if (this.media) closeMedia(this.media);
  }
}
