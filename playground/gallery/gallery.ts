import { LivePage } from '../tuner/live.ts';
import { PageDescriber } from '../tuner/page-setup.ts';
import { copyButton } from '../ui/copy.ts';
import { h, iconButton, openDialog, titleCase } from '../ui/dom.ts';
import { warn } from '../ui/notices.ts';
import { showPlaying, startsPlaying } from '../ui/play.ts';
import { hasWebGl2, NO_WEBGL2 } from '../ui/webgl.ts';
import type { View } from '../view.ts';
import { openWork } from '../work/desk.ts';
import type { EffectWork } from '../work/schema.ts';
import { CARDS, layerWith } from './cards.ts';
import { DEMOS, type Demo, type Playable } from './demos.ts';

const HERO: EffectWork = { kind: 'effect', layers: [layerWith('ripples', { rain: 3, hover: true, damping: 0.015 })] };
const LAMP_TURNS_PER_SECOND = 0.12;

/** The front door: water to touch, and a live card for each effect. */
export class Gallery implements View {
  readonly element: HTMLElement;
  readonly #play = iconButton('play', 'Play', () => this.#setPlaying(!this.#isPlaying));
  readonly #playing: Playable[] = [];
  #isPlaying = startsPlaying();
  #watcher: IntersectionObserver | undefined;
  #isDisposed = false;

  constructor() {
    const water = h('div', 'hero-water');
    const frames = [...CARDS, ...DEMOS].map(() => h('div', 'frame'));
    const yours = h('pre', 'frame snippet', 'Shader "Yours"\n{\n    SubShader\n    {\n        Pass { … }');
    const cards = [
      ...CARDS.map(({ href, work, ...text }, at) => card(frames[at], text, href ?? (() => openWork(work).catch(warn)))),
      ...DEMOS.map((demo, at) => card(frames[CARDS.length + at], demo, () => showCode(demo))),
      card(
        yours,
        { title: 'your shader', summary: 'Paste one, or drop a Unity project, a package or a graph.' },
        '#/editor',
      ),
    ];
    this.element = h(
      'div',
      'gallery',
      !hasWebGl2() && h('p', { className: 'banner', role: 'alert' }, NO_WEBGL2),
      h('section', 'hero', water, pitch(), hasWebGl2() && showPlaying(this.#play, this.#isPlaying)),
      h(
        'section',
        'shelf',
        h('h2', {}, 'Effects'),
        h('p', 'muted', 'Each is one Unity shader. Pick one, drop in your own photo, and leave with code or a video.'),
        h('div', 'cards', ...cards),
      ),
    );
    this.#start(water, frames).catch((thrown) => this.#isDisposed || warn(thrown));
  }

  dispose(): void {
    this.#isDisposed = true;
    this.#watcher?.disconnect();
    for (const playable of this.#playing.splice(0)) playable.dispose();
  }

  #setPlaying(isPlaying: boolean): void {
    this.#isPlaying = isPlaying;
    showPlaying(this.#play, isPlaying);
    for (const playable of this.#playing) playable.setPlaying(isPlaying);
  }

  async #start(water: HTMLElement, frames: HTMLElement[]): Promise<void> {
    const hero = await this.#show(HERO, water);
    await hero.ready;
    if (this.#isPlaying && !this.#isDisposed) hero.drop(0.74, 0.5, 28);
    if (this.#isDisposed) return;
    const starters = [
      ...CARDS.map((card) => (frame: HTMLElement) => this.#show(card.work, frame).catch(warn)),
      ...DEMOS.map((demo) => (frame: HTMLElement) => hasWebGl2() && this.#add(demo.start(frame))),
    ];
    // A card costs a picture and a program, so it waits until it comes into sight.
    this.#watcher = new IntersectionObserver((changes, watcher) => {
      for (const { target } of changes.filter(({ isIntersecting }) => isIntersecting)) {
        watcher.unobserve(target);
        starters[frames.indexOf(target as HTMLElement)](target as HTMLElement);
      }
    });
    for (const frame of frames) this.#watcher.observe(frame);
  }

  async #show(work: EffectWork, frame: HTMLElement): Promise<LivePage> {
    // Each in a task of its own, so that the page answers in between.
    await new Promise((done) => setTimeout(done));
    const setup = await new PageDescriber().describe(work);
    const live = new LivePage(frame, this.#isPlaying);
    if (this.#isDisposed) return live;
    live.show(setup);
    this.#add(live);
    if (work.layers[0].name === 'lit') {
      this.#add(circling((light) => live.show({ ...setup, calls: [{ name: 'lit', options: { light } }] })));
    }
    return live;
  }

  #add(playable: Playable): void {
    this.#playing.push(playable);
    playable.setPlaying(this.#isPlaying);
  }
}

/** A lamp moves only when it is moved. */
function circling(move: (uv: number[]) => void): Playable {
  let frame = 0;
  const tick = (now: number): void => {
    const angle = (2 * Math.PI * LAMP_TURNS_PER_SECOND * now) / 1000;
    move([0.5 + 0.3 * Math.cos(angle), 0.5 + 0.25 * Math.sin(angle)]);
    frame = requestAnimationFrame(tick);
  };
  const setPlaying = (isPlaying: boolean): void => {
    cancelAnimationFrame(frame);
    if (isPlaying) frame = requestAnimationFrame(tick);
  };
  return { setPlaying, dispose: () => setPlaying(false) };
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

function card(
  frame: HTMLElement,
  { title, summary }: Pick<Demo, 'title' | 'summary'>,
  target: string | (() => unknown),
): HTMLElement {
  const content = [frame, h('h3', {}, title), h('p', 'muted', summary)];
  return typeof target === 'string'
    ? h('a', { className: 'card', href: target }, ...content)
    : h('button', { type: 'button', className: 'card', onclick: target }, ...content);
}

function showCode({ title, summary, code }: Demo): void {
  openDialog(
    titleCase(title),
    h(
      'div',
      'line',
      h('p', 'muted', summary),
      copyButton(() => code),
    ),
    h('pre', {}, code),
  );
}
