import type { AnyOptions, EffectName } from '../../src/effects/catalog.ts';
import {
  distort,
  type EffectHandle,
  emitters,
  lit,
  type RipplesHandle,
  reflection,
  ripples,
  sea,
  sprite,
  waves,
} from '../../src/index.ts';
import { h } from '../ui/dom.ts';
import { warn } from '../ui/notices.ts';
import { hasWebGl2 } from '../ui/webgl.ts';
import { isVideo, resume } from '../work/media.ts';
import type { Call, PageSetup } from './page-setup.ts';

const STARTERS = { ripples, waves, emitters, distort, reflection, sea, lit, sprite };

type Handle = EffectHandle<AnyOptions> & Partial<Pick<RipplesHandle, 'drop'>>;

/** Runs a page's setup inside an element, through the same functions that a snippet calls. */
export class LivePage {
  /** The one that the effects are on. */
  element: HTMLElement = h('div');
  readonly #frame: HTMLElement;
  readonly #urls = new Map<File, string>();
  #setup: PageSetup<EffectName> | undefined;
  #handles: Handle[] = [];
  #isPlaying: boolean;

  constructor(frame: HTMLElement, isPlaying: boolean) {
    this.#frame = frame;
    this.#isPlaying = isPlaying;
  }

  get ready(): Promise<unknown> {
    return Promise.allSettled(this.#handles.map(({ ready }) => ready));
  }

  urlOf(file: File): string {
    if (!this.#urls.has(file)) this.#urls.set(file, URL.createObjectURL(file));
    return this.#urls.get(file) as string;
  }

  /** The options of a call, with a URL for each file. */
  optionsOf({ options }: Call): AnyOptions {
    const entries = Object.entries(options).map(([name, value]) => [
      name,
      value instanceof File ? this.urlOf(value) : value,
    ]);
    return Object.fromEntries(entries);
  }

  /** True if the effects had to start again. */
  show(setup: PageSetup<EffectName>): boolean {
    const earlier = this.#setup;
    const names = (from?: PageSetup): string | undefined => from?.calls.map(({ name }) => name).join();
    const isNew = setup.picture !== earlier?.picture || names(setup) !== names(earlier);
    this.#setup = setup;
    this.#frame.style.setProperty('--aspect', String(setup.size[0] / setup.size[1] / (1 + setup.extension)));
    this.#frame.style.setProperty('--share', String(1 / (1 + setup.extension)));
    if (isNew) this.#start(setup);
    else {
      for (const [at, handle] of this.#handles.entries()) {
        const unset = Object.keys(earlier?.calls[at].options ?? {}).map((option) => [option, undefined]);
        handle.set({ ...Object.fromEntries(unset), ...this.#ownOptions(setup.calls[at]) });
      }
    }
    return isNew;
  }

  setPlaying(isPlaying: boolean): void {
    this.#isPlaying = isPlaying;
    for (const handle of this.#handles) handle[isPlaying ? 'resume' : 'pause']();
    if (!(this.element instanceof HTMLVideoElement)) return;
    if (isPlaying) resume(this.element);
    else this.element.pause();
  }

  drop(u: number, v: number, radius?: number): void {
    const { clientWidth, clientHeight } = this.element;
    for (const handle of this.#handles)
      handle.drop?.(u * clientWidth, (1 - v) * clientHeight, radius ? { radius } : undefined);
  }

  dispose(): void {
    this.#stop();
    for (const url of this.#urls.values()) URL.revokeObjectURL(url);
  }

  /** Here a button decides whether things move, and the lamp is moved through the work, so that an export has it. */
  #ownOptions(call: Call): AnyOptions {
    return { ...this.optionsOf(call), reducedMotion: false, ...(call.name === 'lit' && { follow: false }) };
  }

  #start({ picture, calls }: PageSetup<EffectName>): void {
    this.#stop();
    const src = picture && this.urlOf(picture);
    const video = { src, muted: true, loop: true, playsInline: true };
    const element = !picture ? h('div') : isVideo(picture) ? h('video', video) : h('img', { src, alt: '' });
    element.classList.add('live', calls[0].name);
    this.element = element;
    this.#frame.prepend(element);
    if (!hasWebGl2()) return;
    this.#handles = calls.map((call) => STARTERS[call.name](element, this.#ownOptions(call)) as Handle);
    for (const { ready } of this.#handles) ready.catch((thrown) => element.isConnected && warn(thrown));
    this.setPlaying(this.#isPlaying);
  }

  #stop(): void {
    for (const handle of this.#handles.splice(0)) handle.destroy();
    this.element.remove();
  }
}
