// An element and its effects: when its picture is read, and when a frame is worth drawing.
import { MAX_FRAME_SECONDS } from '../runtime/clock.ts';
import { Display } from './display.ts';
import { BACKDROP_SOURCE, BENDING_SOURCE } from './picture/element.ts';
import { PictureLoader } from './picture/loader.ts';
import type { Picture, Source } from './picture/picture.ts';
import type { Playback } from './playback.ts';
import { joinPool, leavePool } from './pool.ts';
import { measure, type View } from './view.ts';
import { Watcher } from './watch.ts';

/**
 * - `idle`: the page is untouched, and nothing is held but the picture.
 * - `primed`: the page is untouched, but the GPU is ready, since a pointer is over calm water.
 * - `showing`: a canvas stands in for the picture.
 * - `declined`: there is something to show, but it failed or could not match the page. It waits for a change.
 * - `lost`: its WebGL context has gone. It waits for that, since making another could cost someone else theirs.
 * - `destroyed`: the last effect has gone.
 */
type State = 'idle' | 'primed' | 'showing' | 'declined' | 'lost' | 'destroyed';

/** A style sheet can be edited with no event, so a moving effect reads its element again this often. */
const FRAMES_BETWEEN_READS = 60;

export const surfaces = /* @__PURE__ */ new WeakMap<Element, Surface>();

export class Surface {
  readonly element: HTMLElement;
  /** From the bottom up. */
  effects: Playback[] = [];
  readonly watcher: Watcher;
  readonly loader = new PictureLoader(() => this.#loaded());
  #state: State = 'idle';
  #view: View;
  #display?: Display;
  /** Aborted when the element goes back to `idle`. */
  #following?: AbortController;
  /** Frames until the element is read again: 0 when it may have changed. */
  #freshness = 0;
  #isAnimating = false;
  /** The next frame is only to see whether a view transition has begun. */
  #isLookingOut = false;
  #place = '';
  #frame = 0;
  #lastFrameAt?: number;

  /** Throws if there is no WebGL2. */
  constructor(element: HTMLElement) {
    joinPool(this);
    surfaces.set(element, this);
    this.element = element;
    this.#view = measure(element);
    this.watcher = new Watcher(element, this.#view.isPage, {
      changed: () => this.invalidate(),
      surroundingsChanged: () => {
        this.#display?.layer.review(this.#view);
        if (this.#state === 'declined') this.#enter('idle');
        // Nothing has usually changed, so a resting effect does not ask for a frame to find that out.
        this.#freshness = 0;
        if (!this.#frame || this.#isLookingOut) this.#render(0);
      },
      scrolled: () => {
        if (this.#state === 'showing' && (this.loader.picture?.scrolls || this.#hasMoved())) this.invalidate();
      },
      subscribe: (listen) => {
        for (const effect of this.effects) effect.subscribe?.(listen);
      },
    });
  }

  get view(): View {
    return this.#state === 'showing' ? this.#view : this.#measure();
  }

  /** Frames would be seen, and could be drawn. */
  get isSeen(): boolean {
    return this.watcher.isOnScreen && !document.hidden && this.#state !== 'declined' && this.#state !== 'destroyed';
  }

  /** Frames are being drawn, or will be once the picture has loaded. */
  get isDrawing(): boolean {
    return (
      this.isSeen &&
      (this.#state === 'showing' || (this.#state !== 'lost' && (this.loader.isLoading || !!this.loader.picture)))
    );
  }

  add(effect: Playback, at = this.effects.length): void {
    if (this.#state === 'lost') this.#enter('idle');
    this.effects.splice(at, 0, effect);
    this.configure(effect);
    this.read();
  }

  remove(effect: Playback): void {
    if (!this.effects.includes(effect)) return;
    this.#takeOut([effect, ...effect.replaces]);
    if (this.effects.length > 0) {
      this.watcher.subscribe();
      this.invalidate();
      return;
    }
    this.#enter('destroyed');
    this.watcher.stop();
    surfaces.delete(this.element);
    leavePool(this);
  }

  /** Follows a change to an effect's options. */
  configure(effect: Playback): void {
    const isFirst = !effect.options;
    effect.load(() => {
      if (!this.effects.includes(effect)) return;
      if (effect.replaces.length > 0) {
        this.#takeOut(effect.replaces.splice(0));
        this.watcher.subscribe();
        this.#freshness = 0;
      }
      if (isFirst) this.#loaded();
      else this.wake();
    });
  }

  /** Something about the element may have changed. */
  invalidate(): void {
    if (this.#state === 'destroyed') return;
    this.#freshness = 0;
    if (this.#display?.isLost && this.watcher.isNear) this.#enter('lost');
    else if (this.#display && (this.#state === 'lost' || !this.#canShow())) this.#enter('idle');
    if (!this.loader.picture || this.effects.some(({ waiting }) => waiting.length > 0)) this.read();
    this.wake();
  }

  /** The user wants something new, so a context that is still lost is given up for another. */
  insist(): void {
    if (this.#state === 'lost') this.#enter('idle');
    this.wake();
  }

  /** Asks for a frame, if one could be seen. Calm water needs none, even to be primed. */
  wake(): void {
    if (this.#state === 'declined' || this.#state === 'lost' || this.#state === 'destroyed') return;
    const isWanted = this.#state === 'showing' || this.effects.some(({ isShown }) => isShown);
    if (isWanted && this.isSeen) {
      this.#isLookingOut = false;
      this.#frame ||= requestAnimationFrame(this.#tick);
      return;
    }
    this.#sleep();
    if (this.#state !== 'showing') this.#render(0);
  }

  /** The first frame does not wait for the next one of the page's, so that the original never flashes. */
  #loaded(): void {
    if (this.#state === 'destroyed') return;
    if (this.#state === 'declined') this.#enter('idle');
    // An animation could give a new picture to load at every look, and this would never return to the browser.
    this.#render(0, !this.#isAnimating);
    // Calm water has drawn nothing, but it must still tell of a picture that failed.
    if (this.loader.error && !this.loader.isLoading) this.#decline(this.loader.error);
    for (const effect of this.effects) {
      if (!effect.options || !this.loader.picture) continue;
      for (const action of effect.waiting.splice(0)) action();
      effect.resolve();
    }
  }

  #takeOut(leaving: Playback[]): void {
    this.effects = this.effects.filter((effect) => !leaving.includes(effect));
    for (const effect of leaving) effect.resolve();
  }

  #decline(problem: unknown): void {
    this.#enter('declined');
    for (const effect of this.effects) effect.report(problem);
  }

  #enter(state: State): void {
    if (state === this.#state) return;
    this.#state = state;
    if (state !== 'showing') {
      this.#sleep();
      this.#display?.layer.remove();
    }
    if (state === 'showing' || state === 'primed') {
      this.#display ??= new Display();
    } else if (state !== 'lost') {
      this.#display?.close();
      this.#display = undefined;
    }
    this.#following?.abort();
    if (state === 'idle' || state === 'destroyed') return;
    this.#following = new AbortController();
    this.watcher.followDocument(this.#following.signal);
  }

  #sleep(): void {
    cancelAnimationFrame(this.#frame);
    this.#frame = 0;
    this.#lastFrameAt = undefined;
    this.#display?.governor.interrupt();
  }

  readonly #tick = (now: number): void => {
    const elapsed = (now - (this.#lastFrameAt ?? now)) / 1000;
    this.#frame = 0;
    this.#lastFrameAt = now;
    this.#render(Math.min(elapsed, MAX_FRAME_SECONDS));
    if (!this.#frame) this.#sleep();
  };

  /** A view transition moves a named element on its own, and gives no warning. So even at rest, one is looked out for. */
  readonly #lookOut = (now: number): void => {
    if (this.#isLookingOut && !this.#isInViewTransition()) this.#frame = requestAnimationFrame(this.#lookOut);
    else this.#tick(now);
  };

  #isNamed(): boolean {
    return !/^(none|root|)$/.test(this.#view.style.viewTransitionName ?? '');
  }

  #isInViewTransition(): boolean {
    return this.#isNamed() && this.element.matches(':is(:active-view-transition *)');
  }

  #canShow(): boolean {
    const { watcher, element } = this;
    const isHeld = element.isConnected && this.effects.some(({ isPaused }) => isPaused);
    return (
      (watcher.isNear || isHeld) && !watcher.isPrinting && (this.#view.isPage || element.getClientRects().length > 0)
    );
  }

  #render(seconds: number, mayRead = true): void {
    if (this.#state === 'lost') return;
    try {
      this.#advance(seconds, mayRead);
    } catch (error) {
      if (this.#display?.isLost) this.#enter('lost');
      else this.#decline(error);
    }
  }

  /** Goes to the state that the effects call for, and draws if that is `showing`. */
  #advance(seconds: number, mayRead: boolean): void {
    const shown = this.effects.filter(({ isShown }) => isShown);
    const expected = this.effects.filter(({ isExpected, options }) => isExpected && options);
    const isStale = this.#freshness <= 0 || this.#state !== 'showing' || this.#hasMoved();
    this.#freshness--;
    if (shown.length + expected.length === 0 || (isStale && !this.#canShow())) {
      this.#enter('idle');
      return;
    }
    if (isStale && mayRead) this.read();
    else if (isStale) this.#view = this.#measure();
    const { picture, isLoading, error } = this.loader;
    if (error && !isLoading) throw error;
    if (!picture) this.#enter('idle');
    // A picture that is out of date may stay for a moment, but it must not appear.
    if (!picture || (isLoading && this.#state !== 'showing')) return;
    if (shown.length > 0) {
      this.#show(picture, shown, seconds);
    } else {
      this.#enter('primed');
      this.#display?.prime(this.#view, picture, expected);
    }
  }

  #show(picture: Picture, shown: Playback[], seconds: number): void {
    if (this.#isInViewTransition()) {
      this.#enter('primed');
    } else {
      this.#enter('showing');
      for (const effect of shown) effect.advance(seconds);
      this.#display?.draw(this.#view, picture, shown);
      this.#place = this.#describePlace();
    }
    const isRunning = shown.some(({ isPaused, isMoving }) => !isPaused && (isMoving || picture.isLive?.()));
    if (!shown.every(({ isShown }) => isShown)) this.#render(0);
    else if (this.isSeen && (isRunning || this.#isAnimating || this.#state === 'primed')) this.wake();
    else if (this.isSeen && this.#isNamed() && !this.#frame) {
      this.#sleep();
      this.#frame = requestAnimationFrame(this.#lookOut);
      this.#isLookingOut = true;
    }
  }

  /** Measures the element, and loads its picture if that has changed. Hiding is taken up again by the next frame. */
  read(): void {
    const { element, effects } = this;
    this.#display?.layer.reveal();
    this.#view = this.#measure();
    // While a transition runs, the element changes without any event. A pause takes hold a frame late.
    this.#isAnimating = element.getAnimations().some(({ playState, pending }) => pending || playState === 'running');
    this.#freshness = this.#isAnimating ? 0 : FRAMES_BETWEEN_READS;
    const ownSource = effects.map(({ source, chosen }) => source ?? (chosen.capture as Source | null)).find(Boolean);
    const bends = effects.every(({ painter }) => painter.refracts);
    this.loader.refresh(this.#view, ownSource ?? (bends ? BENDING_SOURCE : BACKDROP_SOURCE));
  }

  #measure(): View {
    const view = measure(this.element);
    const extensions = this.effects.map(({ painter, chosen }) => painter.extension?.(chosen) ?? 0);
    view.above = this.loader.picture?.overhang ?? 0;
    const extension = Math.max(...extensions);
    // Letters stand out below their box as they do above it, unless water starts there.
    view.below = extension > 0 ? Math.round(extension * (view.above + view.height)) : view.above;
    return view;
  }

  /** A check that is cheap enough for every frame. */
  #describePlace(): string {
    const { offsetLeft, offsetTop } = this.element;
    return `${offsetLeft} ${offsetTop} ${this.#display?.layer.place} ${this.#view.style.transform} ${devicePixelRatio}`;
  }

  #hasMoved(): boolean {
    return this.#place !== this.#describePlace();
  }
}
