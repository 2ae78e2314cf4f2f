import { EFFECTS, type EffectName } from '../../src/effects/catalog.ts';
import type { Drop } from '../../src/stage/job.ts';
import { exportButtons } from '../export/dialog.ts';
import { effectSnippets } from '../export/effect-snippets.ts';
import { attachPicture } from '../files/pictures.ts';
import { h, iconButton, titleCase } from '../ui/dom.ts';
import { tell, warn } from '../ui/notices.ts';
import { Panel } from '../ui/panel.ts';
import { showPlaying, startsPlaying } from '../ui/play.ts';
import { oneAtATime } from '../ui/queue.ts';
import { StageChoice } from '../ui/stage-choice.ts';
import type { View } from '../view.ts';
import { openWork } from '../work/desk.ts';
import { type Drawable, isVideo, thumbnailOf } from '../work/media.ts';
import type { Piece } from '../work/piece.ts';
import type { EffectWork, Layer, ShaderWork } from '../work/schema.ts';
import { newShaderWork } from '../work/work.ts';
import { AreaTools, uvIn } from './area-tools.ts';
import { type Take, withPageFrames } from './frames.ts';
import { inspectorContent } from './inspector.ts';
import { LivePage } from './live.ts';
import { optionsOf, PageDescriber, type PageSetup } from './page-setup.ts';
import { Stopwatch } from './stopwatch.ts';

/** Water is calm again this long after a drop. */
const MEMORY_SECONDS = 12;
/** A video replays the clicks of this many seconds before the last one. */
const REPLAYED_SECONDS = 4;

/** A stack of effects on the user's picture, with a control for each option. */
export class Tuner implements View {
  readonly element: HTMLElement;
  readonly #piece: Piece<EffectWork>;
  readonly #frame = h('div', {
    className: 'fitted',
    tabIndex: 0,
    role: 'group',
    ariaLabel: 'The effect. Enter makes a drop.',
  });
  readonly #play = iconButton('play', 'Play', () => this.#setPlaying(!this.#clock.isRunning));
  readonly #clock = new Stopwatch();
  readonly #live = new LivePage(this.#frame, false);
  readonly #describer = new PageDescriber();
  readonly #tools: AreaTools;
  readonly #panels: Panel[];
  readonly #closed = new AbortController();
  #setup: PageSetup<EffectName> | undefined;
  #clicks: Drop[] = [];

  constructor(piece: Piece<EffectWork>) {
    this.#piece = piece;
    this.#tools = new AreaTools(piece);
    const exports = exportButtons({
      piece,
      hold: () => {
        const wasPlaying = this.#clock.isRunning;
        this.#setPlaying(false);
        return () => this.#setPlaying(wasPlaying && !this.#closed.signal.aborted);
      },
      check: () => this.#exportable(),
      files: () =>
        piece.work.layers.map(({ name }) => ({
          name: `${name}.shader`,
          content: async () => new Blob([EFFECTS[name].source]),
        })),
      stillTime: () => this.#clock.seconds,
      withFrames: async (use, isStill) =>
        withPageFrames(await this.#exportable(), this.#live, this.#take(isStill), use),
      snippets: async () => effectSnippets(await this.#exportable()),
    });
    const choice = new StageChoice(() => this.#effectLinks());
    const inspector = new Panel(h('aside', { className: 'inspector', ariaLabel: 'Options' }), () =>
      inspectorContent({
        piece,
        setup: this.#setup,
        tools: this.#tools,
        urlOf: (file) => (file instanceof File && !isVideo(file) ? this.#live.urlOf(file) : undefined),
        redraw: () => this.#follow(),
        takePicture: (file) => this.takePicture(file),
        openSource: (layer) => this.#openSource(layer),
      }),
    );
    this.#panels = [choice, inspector];
    this.#frame.append(this.#tools.element);
    const parts = [h('div', 'bar', choice.element, this.#play, ...exports), h('div', 'viewport', this.#frame)];
    this.element = h(
      'div',
      'studio',
      h('section', { className: 'stage', ariaLabel: 'Stage' }, ...parts),
      inspector.element,
    );
    this.#listen();
    piece.addEventListener('change', () => this.#follow(), this.#closed);
    this.#setPlaying(startsPlaying());
    this.#follow();
  }

  /** A mask and a horizon belong to their photo, so work that has them is left as it is. */
  async takePicture(file: File): Promise<void> {
    const picture = await attachPicture(file);
    const { layers, mask, horizon } = this.#piece.work;
    if (mask || horizon !== undefined) await openWork({ kind: 'effect', layers, picture });
    else this.#piece.edit({ picture });
    tell(`The picture is now ${file.name}.`);
  }

  dispose(): void {
    this.#closed.abort();
    this.#clock.isRunning = false;
    this.#live.dispose();
  }

  #listen(): void {
    const frame = this.#frame;
    frame.addEventListener(
      'pointerdown',
      (event) => {
        if (!this.#tools.element.contains(event.target as Node)) this.#remember(...uvIn(this.#live.element, event));
      },
      true,
    );
    frame.onkeydown = (event) => {
      if (event.target !== frame || (event.key !== 'Enter' && event.key !== ' ')) return;
      event.preventDefault();
      const v = Math.min(1, this.#piece.work.horizon ?? 1) / 2;
      this.#remember(0.5, v);
      this.#live.drop(0.5, v);
    };
    frame.onpointermove = (event) => {
      const { layers } = this.#piece.work;
      const at = layers.findIndex((layer) => layer.name === 'lit' && optionsOf(layer).follow);
      if (at < 0 || !this.#clock.isRunning) return;
      const options = { ...layers[at].options, light: uvIn(this.#live.element, event) };
      this.#piece.amend({ layers: layers.with(at, { ...layers[at], options }) });
    };
  }

  #effectLinks(): HTMLElement {
    const [{ name }] = this.#piece.work.layers;
    const links = Object.keys(EFFECTS).map((other) =>
      h('a', { href: `#/effect/${other}`, ariaCurrent: other === name ? 'page' : null }, titleCase(other)),
    );
    return h('nav', { className: 'segments', ariaLabel: 'Effects' }, ...links);
  }

  #setPlaying(isPlaying: boolean): void {
    this.#clock.isRunning = isPlaying;
    this.#live.setPlaying(isPlaying);
    showPlaying(this.#play, isPlaying);
  }

  #follow(): void {
    for (const panel of this.#panels) panel.draw();
    this.#update();
  }

  readonly #update = oneAtATime(() => this.#show().catch(warn));

  async #show(): Promise<void> {
    const setup = await this.#describer.describe(this.#piece.work).catch((thrown) => {
      this.#setup = undefined;
      throw thrown;
    });
    if (this.#closed.signal.aborted) return;
    this.#setup = setup;
    const isNew = this.#live.show(setup);
    if (isNew) {
      this.#clock.reset();
      this.#clicks = [];
      this.#live.ready.then(() => this.#saveThumbnail());
    }
    for (const panel of this.#panels) panel.draw();
    await this.#tools.show(setup);
  }

  #saveThumbnail(): void {
    const { element } = this.#live;
    if (element.isConnected && element.matches('img, video'))
      this.#piece.setThumbnail(thumbnailOf(element as Drawable));
  }

  async #exportable(): Promise<PageSetup<EffectName>> {
    await this.#update();
    if (!this.#setup) throw new Error('The effect cannot be shown, so only its shader can be saved.');
    return this.#setup;
  }

  #remember(u: number, v: number): void {
    this.#setPlaying(true);
    const time = this.#clock.seconds;
    this.#clicks = [...this.#clicks.filter((click) => click.time > time - MEMORY_SECONDS), { u, v, time }];
  }

  /** A picture is of this moment. A video starts at 0 with the last clicks, or with one drop in the middle. */
  #take(isStill: boolean): Take {
    const waterStart = isStill ? Math.max(0, this.#clock.seconds - MEMORY_SECONDS) : 0;
    const since = isStill ? waterStart : (this.#clicks.at(-1)?.time ?? 0) - REPLAYED_SECONDS;
    const drops = this.#clicks.filter(({ time }) => time >= since);
    if (isStill) return { drops, waterStart };
    const replayed = drops.map((drop) => ({ ...drop, time: drop.time - drops[0].time }));
    return { drops: replayed.length > 0 ? replayed : [{ u: 0.5, v: 0.5, time: 0 }], waterStart };
  }

  #openSource(layer: Layer): void {
    const { name } = layer;
    const { picture } = this.#piece.work;
    const { effect, source } = EFFECTS[name];
    const values = effect.uniforms(optionsOf(layer), ...(this.#setup?.size ?? [1, 1]));
    const textures: ShaderWork['textures'] = name === 'sprite' && !picture ? { _MainTex: { sample: 'sprites' } } : {};
    openWork({ ...newShaderWork(`/${name}.shader`, source), values, textures, picture, stage: 'screen' }).catch(warn);
  }
}
