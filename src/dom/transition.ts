// A ring that spreads over an element, and leaves the next picture behind it. It ends by giving that picture to the
// element itself, and steps aside once the browser has it.
import type { TransitionOptions } from '../effects/transition/transition.ts';
import { demand } from '../runtime/options.ts';
import type { Painter } from '../webgl/painter.ts';
import { progressAt, transitionPainter } from '../webgl/transition-painter.ts';
import { isMismatch } from './mismatch.ts';
import { attach, type EffectHandle, findElement, handleOf, type Target } from './mount.ts';
import { loadPhoto, type Photo } from './picture/photo.ts';
import { replacePhoto } from './picture/replace.ts';
import { type PageOptions, Playback } from './playback.ts';
import { type Surface, surfaces } from './surface.ts';

type Changes = Partial<TransitionOptions & PageOptions>;

/**
 * Resolves to true once the element shows the next picture by itself, and to false if it was destroyed or overtaken
 * first. It rejects, and the element keeps its picture, if the next one cannot be read.
 */
export interface TransitionHandle extends Promise<boolean>, EffectHandle<TransitionOptions> {}

/** A ring that is out of sight gets no frames, so this often it is asked whether it should just end. */
const CHECK_MILLISECONDS = 200;

/** Each element's unfinished transitions, oldest first. */
const underWay = /* @__PURE__ */ new WeakMap<Element, Transition[]>();

/** The one that gave each element its picture. Only that can be scrubbed back. */
const lastEnded = /* @__PURE__ */ new WeakMap<Element, Transition>();

class Transition {
  readonly url: string;
  readonly handle: TransitionHandle;
  readonly #element: HTMLElement;
  readonly #photo: Promise<Photo>;
  #effect: Playback<TransitionOptions>;
  #surface?: Surface;
  #settle!: (isDone: boolean) => void;
  #fail!: (error: unknown) => void;
  #state: 'running' | 'ending' | 'ended' | 'cancelled' = 'running';
  #timer = 0;
  /** Gives the element its first picture again. */
  #undo?: () => void;

  constructor(element: HTMLElement, url: string, options?: Changes) {
    this.url = url;
    this.#element = element;
    this.#photo = loadPhoto(url);
    this.#effect = new Playback(this.#painter(), options);
    const finished = new Promise<boolean>((resolve, reject) => {
      this.#settle = resolve;
      this.#fail = reject;
    });
    this.#start();
    const current = (): EffectHandle<TransitionOptions> => handleOf(this.#effect, this.#surface);
    this.handle = Object.assign(finished, {
      ready: this.#effect.ready,
      set: (changes: Changes) => this.#set(changes),
      pause: () => current().pause(),
      resume: () => current().resume(),
      destroy: () => this.#stop('cancelled'),
    });
  }

  #painter(): Painter<TransitionOptions> {
    // A picture that cannot be read is told through the promise itself.
    const next = this.#photo.catch(() => new Promise<never>(() => {}));
    const onFrame = (): number => {
      const progress = this.#progress();
      if (progress >= 1) this.#end();
      return progress;
    };
    return {
      ...transitionPainter(() => next, onFrame),
      isMoving: ({ progress }) => progress === null && this.#progress() < 1,
    };
  }

  #progress(): number {
    const { chosen, elapsed, isMotionReduced } = this.#effect;
    return this.#state === 'running' ? progressAt(chosen, isMotionReduced ? Infinity : elapsed) : 1;
  }

  /** It goes under the element's other effects, and over its earlier transitions, which it then overtakes. */
  #start(): void {
    const element = this.#element;
    const earlier = underWay.get(element) ?? [];
    const effect = this.#effect;
    underWay.set(element, [...earlier, this]);
    lastEnded.delete(element);
    effect.chosen.stack = true;
    // With no way to draw the ring, the picture still changes.
    effect.ready.catch(() => {});
    this.#surface = attach(
      element,
      effect,
      earlier.filter((other) => surfaces.get(element)?.effects.includes(other.#effect)).length,
    );
    this.#photo.then(
      () => this.#watch(),
      (error) => {
        if (isMismatch(error)) return this.#watch(true);
        this.#fail(error);
        this.#stop('cancelled');
      },
    );
  }

  #watch(cannotDraw = false): void {
    if (this.#state !== 'running') return;
    const surface = this.#surface;
    const { chosen, isPaused } = this.#effect;
    const isDrawn =
      !cannotDraw && surface?.isDrawing && surface.effects.includes(this.#effect) && surface.view.width > 0;
    const isHeld = chosen.progress !== null || isPaused;
    if (this.#progress() >= 1 || !(isDrawn || isHeld)) this.#end();
    else if (!isHeld) this.#timer = window.setTimeout(() => this.#watch(cannotDraw), CHECK_MILLISECONDS);
  }

  #set(changes: Changes): void {
    const wanted = this.#effect.check(changes);
    // Scrubbing back from the end takes the ring up again.
    if (this.#undo && lastEnded.get(this.#element) === this && wanted.progress !== null && wanted.progress < 1) {
      this.#stop('cancelled');
      this.#undo();
      this.#undo = undefined;
      this.#state = 'running';
      this.#effect = new Playback(this.#painter(), wanted);
      this.#start();
      return;
    }
    // Letting go of a scrubbed ring runs it on from where it is.
    if (wanted.progress === null) this.#effect.elapsed = this.#progress() * wanted.duration;
    handleOf(this.#effect, this.#surface).set(changes);
    clearTimeout(this.#timer);
    this.#photo.then(
      () => this.#watch(),
      () => this.#watch(true),
    );
  }

  async #end(): Promise<void> {
    if (this.#state !== 'running') return;
    const effect = this.#effect;
    this.#state = 'ending';
    // This may be the middle of a frame.
    await undefined;
    const all = underWay.get(this.#element) ?? [];
    if (!all.includes(this)) return;
    for (const earlier of all.slice(0, all.indexOf(this))) earlier.#stop('cancelled');
    // Reading the element stops hiding its background, whose layers are needed here.
    this.#surface?.read();
    const { undo, shown } = replacePhoto(this.#element, this.url);
    this.#surface?.invalidate();
    this.#undo = undo;
    lastEnded.set(this.#element, this);
    await shown;
    // Effects above it must have the new picture before it leaves.
    this.#surface?.read();
    this.#surface?.invalidate();
    await this.#surface?.loader.pending;
    if (effect === this.#effect) this.#stop('ended');
  }

  #stop(state: 'ended' | 'cancelled'): void {
    this.#settle(state === 'ended' || !!this.#undo);
    this.#state = state;
    if (state === 'cancelled' && lastEnded.get(this.#element) === this) lastEnded.delete(this.#element);
    clearTimeout(this.#timer);
    underWay.set(this.#element, underWay.get(this.#element)?.filter((other) => other !== this) ?? []);
    this.#surface?.remove(this.#effect);
  }
}

/** Changes an image, or an element's background photo, to `next`: a URL, or an image that has one. */
export function transition(target: Target, next: string | HTMLImageElement, options?: Changes): TransitionHandle {
  const element = findElement(target, 'transition');
  demand(
    !/^(video|canvas)$/.test(element.localName),
    'transition',
    'element',
    'an image, or have a background',
    element,
  );
  const address = typeof next === 'string' ? next : next?.currentSrc || next?.src;
  demand(address, 'transition', 'next', 'a URL or an image', next);
  const url = new URL(address, element.baseURI).href;

  // Calls that differ only in their progress scrub one ring.
  const isScrubbed = typeof options?.progress === 'number';
  const latest = underWay.get(element)?.at(-1) ?? (isScrubbed ? lastEnded.get(element) : undefined);
  if (latest?.url !== url) return new Transition(element, url, options).handle;
  latest.handle.set({ progress: null, ...options });
  return latest.handle;
}
