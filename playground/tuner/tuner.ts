import { type AnyOptions, EFFECTS, type EffectName } from '../../src/effects/catalog.ts';
import { resolveOptions } from '../../src/runtime/options.ts';
import type { Drop, FrameSource, Size } from '../../src/stage/job.ts';
import { createFilm } from '../../src/webgl/offline.ts';
import { exportButtons, type Snippets } from '../export/dialog.ts';
import { effectSnippets } from '../export/effect-snippets.ts';
import { LiveEffect, samplePicture, startingOptions } from '../gallery/live.ts';
import { section } from '../ui/controls.ts';
import { button, h, refill, titleCase } from '../ui/dom.ts';
import { warn } from '../ui/notices.ts';
import { pictureRow } from '../ui/picture.ts';
import { well } from '../ui/slot.ts';
import type { View } from '../view.ts';
import { attachMedia, attachment } from '../work/attachments.ts';
import { adopt, announce, desk, save } from '../work/desk.ts';
import { type Media, openMedia, resume, seek, shrunk, toDataUrl } from '../work/media.ts';
import { type EffectWork, newShaderWork } from '../work/schema.ts';
import { optionControl } from './options.ts';

const LONGEST_SIDE = 3840;
const LONGEST_PREVIEW = 2048;
/** An export replays the clicks of this many seconds before the last one. */
const REMEMBERED_SECONDS = 4;
/** A picture shows the rings this long after the last drop. */
const SPREAD_SECONDS = 0.9;

/** One effect on the user's picture, with a control for each option. */
export class Tuner implements View {
  readonly element: HTMLElement;
  readonly #name: EffectName;
  readonly #frame = h('div', 'fitted');
  readonly #inspector = h('aside', { className: 'inspector', ariaLabel: 'Options' });
  #live: LiveEffect | undefined;
  #maps: Record<string, Media> = {};
  #clicks: Drop[] = [];
  /** Counts refreshes, so that a slow one can tell that it has been overtaken. */
  #turn = 0;

  constructor(name: EffectName) {
    this.#name = name;
    const exports = exportButtons({
      work: () => this.#work,
      name: () => name,
      source: () => EFFECTS[name].source,
      stillTime: () => (this.#drops.at(-1)?.time ?? 0) + SPREAD_SECONDS,
      withFrames: (use) => this.#withFrames(use),
      snippets: () => this.#snippets(),
    });
    const links = (Object.keys(EFFECTS) as EffectName[]).map((other) =>
      h('a', { href: `#/effect/${other}`, ariaCurrent: other === name ? 'page' : null }, titleCase(other)),
    );
    const choice = h('div', 'stage-choice', h('nav', { className: 'segments', ariaLabel: 'Effects' }, ...links));
    const stage = h(
      'section',
      { className: 'stage', ariaLabel: 'Stage' },
      h('div', 'bar', choice, ...exports),
      h('div', 'viewport', this.#frame),
    );
    this.element = h('div', 'studio', stage, this.#inspector);
    this.#frame.onpointerdown = (event) => this.#remember(event);
    this.refresh();
  }

  refresh(): void {
    this.#restart(++this.#turn).catch(warn);
  }

  dispose(): void {
    this.#turn++;
    this.#live?.dispose();
  }

  get #work(): EffectWork {
    return (
      desk.effects[this.#name] ?? { kind: 'effect', name: this.#name, options: startingOptions(this.#name), maps: {} }
    );
  }

  get #options(): AnyOptions {
    return { ...this.#work.options, ...this.#maps };
  }

  get #size(): Size {
    return this.#live?.size(this.#options) ?? [1, 1];
  }

  get #drops(): Drop[] {
    const [first] = this.#clicks;
    return first
      ? this.#clicks.map((click) => ({ ...click, time: click.time - first.time }))
      : [{ u: 0.5, v: 0.5, time: 0 }];
  }

  async #restart(turn: number): Promise<void> {
    const maps: Record<string, Media> = {};
    for (const [option, key] of Object.entries(this.#work.maps)) {
      const file = await attachment(key);
      if (file) maps[option] = await openMedia(file);
    }
    const photo = await attachment(desk.picture);
    const media = photo ? await openMedia(photo) : samplePicture(this.#name);
    const live = await LiveEffect.start(
      this.#name,
      this.#frame,
      media,
      { ...this.#work.options, ...maps },
      LONGEST_PREVIEW,
    );
    if (turn !== this.#turn) return live.dispose();
    this.#live?.dispose();
    [this.#live, this.#maps] = [live, maps];
    this.#fit();
    refill(this.#inspector, this.#panel(media));
  }

  #fit(): void {
    const [width, height] = this.#size;
    this.#frame.style.setProperty('--aspect', String(width / height));
  }

  #change(changes: Partial<EffectWork>): void {
    desk.effects[this.#name] = { ...this.#work, ...changes };
    save();
  }

  #panel(media: Media | undefined): Node[] {
    const { effect, summary, help } = EFFECTS[this.#name];
    const options = resolveOptions(this.#name, effect.options, this.#options);
    const rows = Object.entries(effect.options).map(([option, spec]) => {
      const label = titleCase(option);
      const set = (value: unknown): void => {
        this.#live?.handle.set({ [option]: value });
        this.#change({ options: { ...this.#work.options, [option]: value } });
        this.#fit();
      };
      const control = /^(map|mask)$/.test(spec.type?.name ?? '')
        ? this.#mapRow(label, option)
        : optionControl(label, options[option], spec, set);
      return Object.assign(control, { title: help[option] ?? '' });
    });
    const reset = (): void => {
      delete desk.effects[this.#name];
      announce();
    };
    return [
      h('header', {}, h('h2', {}, titleCase(this.#name)), button('Reset', reset, 'quiet')),
      h('p', 'muted', summary),
      section('Picture', pictureRow(media)),
      section('Options', ...rows),
      section(
        'Source',
        button('Open the shader in the editor', () => this.#openSource(options)),
      ),
    ];
  }

  #mapRow(label: string, option: string): HTMLElement {
    const take = async (file: File): Promise<void> => {
      this.#change({ maps: { ...this.#work.maps, [option]: await attachMedia(file) } });
      this.refresh();
    };
    const state = h('span', 'muted', this.#maps[option] ? 'Your file' : 'Built in');
    return h('div', 'slot-head', h('div', {}, h('span', 'label', label), state), well(label, this.#maps[option], take));
  }

  #openSource(options: AnyOptions): void {
    const { effect, source } = EFFECTS[this.#name];
    const values = effect.uniforms(options, ...this.#size);
    const textures =
      this.#name === 'sprite' && !desk.picture ? { _MainTex: { sample: 'sprites' as const } } : undefined;
    const work = { ...newShaderWork(`/${this.#name}.shader`, source), values, textures: { ...textures } };
    adopt({ ...work, stage: 'screen' }, `${this.#name}.shader`);
  }

  #remember({ clientX, clientY, timeStamp }: PointerEvent): void {
    const { left, top, width, height } = this.#frame.getBoundingClientRect();
    const click = { u: (clientX - left) / width, v: 1 - (clientY - top) / height, time: timeStamp / 1000 };
    this.#clicks = [...this.#clicks.filter(({ time }) => time > click.time - REMEMBERED_SECONDS), click];
  }

  async #withFrames<T>(use: (frames: FrameSource) => Promise<T>): Promise<T> {
    const live = this.#live;
    if (!live) throw new Error('The effect has not started yet.');
    const size = shrunk(this.#size, LONGEST_SIDE);
    const film = await createFilm(this.#name, live.media, {
      width: size[0],
      height: size[1],
      options: this.#options,
      drops: this.#drops,
    });
    const pixels = async (time: number): Promise<Uint8Array> => {
      if (live.media) await seek(live.media, time);
      film.draw(time);
      return new Uint8Array(film.pixels().buffer);
    };
    live.handle.pause();
    return use({ size, pixels }).finally(() => {
      film.dispose();
      live.handle.resume();
      if (live.media) resume(live.media);
    });
  }

  async #snippets(): Promise<Snippets> {
    const maps: Record<string, string> = {};
    for (const [option, media] of Object.entries(this.#maps)) maps[option] = await toDataUrl(media);
    const { media } = this.#live ?? {};
    const picture = media && (await toDataUrl(media));
    return effectSnippets({ name: this.#name, options: this.#work.options, maps, picture, size: this.#size });
  }
}
