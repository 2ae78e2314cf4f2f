import { type AnyOptions, EFFECTS, type EffectName } from '../../src/effects/catalog.ts';
import type { RipplesHandle } from '../../src/index.ts';
import { h } from '../ui/dom.ts';
import { warn } from '../ui/notices.ts';
import type { View } from '../view.ts';
import { LiveEffect, samplePicture, startingOptions } from './live.ts';

const HERO: AnyOptions = { rain: 3, hover: true, damping: 0.015 };
/** A small picture needs a stronger effect. */
const CARD: Partial<Record<EffectName, AnyOptions>> = {
  ripples: { rain: 5, hover: true, radius: 12 },
  emitters: { mode: 'color' },
  distort: { amplitude: 0.04 },
};

/** The front door: water to touch, and a live card for each effect. */
export class Gallery implements View {
  readonly element: HTMLElement;
  readonly #effects: LiveEffect[] = [];
  #isDisposed = false;

  constructor() {
    const water = h('div', 'hero-water');
    const names = Object.keys(EFFECTS) as EffectName[];
    const frames = names.map(() => h('div', 'frame'));
    const cards = names.map((name, at) => card(`#/effect/${name}`, frames[at], name, EFFECTS[name].summary));
    const yours = h('pre', 'frame snippet', 'Shader "Yours"\n{\n    SubShader\n    {\n        Pass { … }');
    this.element = h(
      'div',
      'gallery',
      h('section', 'hero', water, pitch()),
      h(
        'section',
        'shelf',
        h('h2', {}, 'Effects'),
        h('p', 'muted', 'Each is one Unity shader. Pick one, drop in your own photo, and leave with code or a video.'),
        h(
          'div',
          'cards',
          ...cards,
          card('#/editor', yours, 'your shader', 'Paste one from a Unity tutorial, or drop a file or a folder.'),
        ),
      ),
    );
    this.#start(water, names, frames).catch((thrown) => this.#isDisposed || warn(thrown));
  }

  dispose(): void {
    this.#isDisposed = true;
    for (const effect of this.#effects.splice(0)) effect.dispose();
  }

  async #start(water: HTMLElement, names: EffectName[], frames: HTMLElement[]): Promise<void> {
    const { handle } = await this.#add('ripples', water, HERO, 1600);
    await handle.ready;
    if (this.#isDisposed) return;
    if (!matchMedia('(prefers-reduced-motion: reduce)').matches) {
      (handle as unknown as RipplesHandle).drop(0.74 * water.clientWidth, water.clientHeight / 2, { radius: 28 });
    }
    const cards = names.map((name, at) =>
      this.#add(name, frames[at], { ...startingOptions(name), ...CARD[name] }, name === 'sprite' ? 1024 : 640),
    );
    await Promise.all(cards);
  }

  async #add(name: EffectName, parent: HTMLElement, options: AnyOptions, longest: number): Promise<LiveEffect> {
    const effect = await LiveEffect.start(name, parent, samplePicture(name), options, longest);
    this.#effects.push(effect);
    if (this.#isDisposed) this.dispose();
    return effect;
  }
}

function pitch(): HTMLElement {
  return h(
    'div',
    'pitch',
    h('h1', {}, 'Water for the web'),
    h(
      'p',
      {},
      'Ripples, waves and seas on any image, in one line. And your Unity shaders, running here without Unity.',
    ),
    h('pre', {}, "import { ripples } from 'ripplelab';\nripples(document.querySelector('img'));"),
    h(
      'div',
      'line',
      h('a', { className: 'button primary', href: '#/effect/ripples' }, 'Tune this water'),
      h('a', { className: 'button', href: '#/editor' }, 'Paste a shader'),
    ),
  );
}

function card(href: string, frame: HTMLElement, title: string, summary: string): HTMLElement {
  return h('a', { className: 'card', href }, frame, h('h3', {}, title), h('p', 'muted', summary));
}
