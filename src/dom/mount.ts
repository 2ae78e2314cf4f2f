// The life of one effect on one element: when its picture is read, and when a frame is worth drawing.
import { MAX_FRAME_SECONDS } from '../runtime/clock.ts';
import { demand } from '../runtime/options.ts';
import type { Painter } from '../webgl/painter.ts';
import { backgroundSource } from './background.ts';
import { type Display, openDisplay } from './display.ts';
import { cleanUp, listen } from './listen.ts';
import { joinPool } from './pool.ts';
import { mediaSource, type Picture, type Source } from './source.ts';
import { measure, pixelRatio, type View } from './view.ts';

/** An effect that is running on an element. */
export interface EffectHandle<Options> {
  /** Resolves once the picture has been read. It rejects, and the element stays as it is, if the effect cannot run. */
  readonly ready: Promise<void>;
  /** Changes some options. `undefined` returns one to its default. */
  set(options: Partial<Options>): void;
  /** Holds the current frame. */
  pause(): void;
  resume(): void;
  /** Leaves the element, and the page, as they were. */
  destroy(): void;
}

/** What an effect's own controls need besides the handle. */
export interface Mount<Options> {
  handle: EffectHandle<Options>;
  options(): Options;
  view(): View;
  isRunning(): boolean;
  /** Asks for a frame, if one could be seen. */
  wake(): void;
  /** Until the picture has loaded, the element may not have its size. */
  whenLoaded(action: () => void): void;
  /** Listens until the effect is destroyed. */
  listen<E extends Event>(target: EventTarget, types: string, listener: (event: E) => void): void;
}

/** Drops that wait while the water is loading, paused or out of sight. Any more would all land at once. */
export const MAX_WAITING = 64;

const mounted = /* @__PURE__ */ new WeakMap<Element, () => void>();

export function mount<Options extends object>(
  target: Element | null,
  painter: Painter<Options>,
  initial?: Partial<Options>,
  ownSource?: Source,
): Mount<Options> {
  demand(target && (target as HTMLElement).offsetWidth >= 0, painter.name, 'element', 'an HTML element', target);
  const element = (target.querySelector('picture:scope>img') ?? target) as HTMLVideoElement;
  let chosen = painter.resolve(initial);
  mounted.get(element)?.();

  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  const cleanups: (() => void)[] = [];
  const waiting: (() => void)[] = [];
  /** The chosen options once their maps have loaded, and as reduced motion allows. */
  let options: (Options & { speed?: number }) | undefined;
  let view = measure(element);
  const source = ownSource ?? (view.isReplaced ? mediaSource : backgroundSource());
  let key: string | undefined;
  let picture: Picture | undefined;
  let display: Display<Options> | undefined;
  let isLoading = false;
  let isStale = true;
  let isPaused = false;
  let isStopped = false;
  let isOnScreen = view.rect.top <= innerHeight && view.rect.bottom >= 0;
  let frame = 0;
  let lastFrameAt: number | undefined;
  let time = 0;
  let lastError: string | undefined;

  // The first error goes to `ready`. Once that has settled, errors go to the page's own handlers.
  let resolveReady: () => void;
  let tell: (error: unknown) => void;
  const ready = new Promise<void>((resolve, reject) => {
    resolveReady = () => {
      tell = reportError;
      resolve();
    };
    tell = reject;
  });

  function fail(error: unknown): void {
    if (!isStopped && `${error}` !== lastError) tell(error);
    lastError = `${error}`;
    resolveReady();
  }

  const isSeen = (): boolean => !isStopped && !document.hidden && (isOnScreen || view.isPage);
  /** Nothing says when a canvas is drawn on, so it is always read again. */
  const isLive = (): boolean => element.localName === 'canvas' || element.paused === false;
  const isShown = (): boolean => !!options && (!painter.settles || painter.isMoving(options));
  const hasBox = (): boolean =>
    element.checkVisibility() && !(view.isReplaced && document.fullscreenElement === element);

  function close(): void {
    display?.close();
    display = undefined;
    isStale = true;
  }

  function wake(): void {
    if (!frame && isSeen() && (display || isShown())) frame = requestAnimationFrame(tick);
  }

  function sleep(): void {
    cancelAnimationFrame(frame);
    frame = 0;
    lastFrameAt = undefined;
  }

  /** Something about the element may have changed. */
  function invalidate(): void {
    if (isStopped) return;
    isStale = true;
    if (display && (display.gl.isContextLost() || !hasBox())) close();
    if (!picture) read();
    if (isSeen()) wake();
    else sleep();
  }

  function read(): void {
    display?.reveal();
    view = measure(element);
    // While a transition runs, the element changes without any event. A pause takes hold a frame late.
    isStale = element.getAnimations().some(({ playState, pending }) => pending || playState === 'running');
    const wanted = [source.key(view), view.width, view.height, view.scale].join();
    // No load can keep up with an animated background, so each is left to finish, and is shown a little late.
    if (wanted === key || (isStale && isLoading)) return;
    key = wanted;
    isLoading = true;
    if (!display && !isStale) picture = undefined;
    source
      .load(view)
      .catch(fail)
      .then((loaded) => {
        if (wanted !== key) return;
        isLoading = false;
        // A video that is seeking, or an image that is changing, keeps the picture that it had.
        picture = loaded || (display && !lastError ? picture : undefined);
        if (picture) cleanUp(waiting);
        else close();
        start();
      });
  }

  function configure(): void {
    const wanted = chosen;
    const apply = (): void => {
      if (wanted !== chosen) return;
      const isFirst = !options;
      options = { ...wanted, ...(reducedMotion.matches && painter.still) };
      if (isFirst) start();
      else wake();
    };
    // If a map fails to load later on, the old one stays, and the other options still count.
    const carryOn = (error: unknown): void => {
      fail(error);
      if (options) apply();
    };
    if (painter.load) painter.load(wanted).then(apply, carryOn);
    else apply();
  }

  /** The first frame does not wait for the next one of the page's, so that the original never flashes. */
  function start(): void {
    if (isStopped || !picture || !options) return;
    isStale = true;
    if (isSeen()) render(0);
    resolveReady();
  }

  function tick(now: number): void {
    frame = 0;
    const elapsed = Math.min((now - (lastFrameAt ?? now)) / 1000, MAX_FRAME_SECONDS);
    lastFrameAt = now;
    render(isPaused ? 0 : elapsed * (options?.speed ?? 0));
    if (!frame) lastFrameAt = undefined;
  }

  function render(delta: number): void {
    if (!isShown() || !hasBox()) {
      close();
      return;
    }
    try {
      if (isStale || view.scale !== pixelRatio(element) || display?.hasMoved()) read();
      if (!picture || !options) return;
      display ??= openDisplay(view, painter, invalidate);
      if (!display) return;
      time += delta;
      display.draw(view, picture, isLive(), options, time, delta);
      if (!isShown()) close();
      else if (isStale || (!isPaused && (isLive() || painter.isMoving(options)))) wake();
    } catch (error) {
      if (!display?.gl.isContextLost()) fail(error);
      close();
    }
  }

  const on: Mount<Options>['listen'] = (...args) => listen(cleanups, ...args);
  const visibility = new IntersectionObserver((entries) => {
    isOnScreen = !!entries.pop()?.isIntersecting;
    invalidate();
  });

  function destroy(): void {
    isStopped = true;
    picture = undefined;
    sleep();
    close();
    visibility.disconnect();
    cleanUp(cleanups);
    resolveReady();
  }

  try {
    cleanups.push(joinPool(invalidate));
    mounted.set(element, destroy);
    visibility.observe(element);
    on(element, 'load error loadeddata play resize transitionrun animationstart', invalidate);
    on(element, 'seeked pause', () => {
      picture &&= { ...picture };
      invalidate();
    });
    on(window, 'resize visibilitychange focusin focusout change', invalidate);
    on(
      window,
      'pointerenter pointerleave',
      ({ target: hovered }) => (hovered as Node).contains(element) && invalidate(),
    );
    on(window, 'scroll', ({ target: scrolled }) => {
      if (display && (picture?.scrolls || scrolled === element || display.hasMoved())) invalidate();
    });
    on(matchMedia('(prefers-color-scheme: dark)'), 'change', invalidate);
    on(reducedMotion, 'change', configure);
    configure();
    read();
  } catch (error) {
    fail(error);
    isStopped = true;
  }

  return {
    handle: {
      ready,
      set(changes) {
        chosen = painter.resolve(changes, chosen);
        configure();
      },
      pause() {
        isPaused = true;
        sleep();
      },
      resume() {
        isPaused = false;
        wake();
      },
      destroy,
    },
    options: () => chosen,
    view: () => (display ? view : measure(element)),
    isRunning: () => isSeen() && !isPaused,
    wake,
    whenLoaded(action) {
      if (picture) action();
      else if (waiting.length < MAX_WAITING) waiting.push(action);
    },
    listen: on,
  };
}
