// Tells when an element may have changed. Nothing outside the element refers to it unless it is near the screen, so one
// that is removed can be collected, and one that is far away costs nothing.
import { poolEvents } from './pool.ts';

/** Listens for the space-separated `types`, for as long as its owner does. */
export type Listen = <E extends Event>(target: EventTarget, types: string, listener: (event: E) => void) => void;

export interface WatcherClient {
  /** The element's own look or place may be different. */
  changed(): void;
  /** Anything on the page may be different. This comes at most a few times a second. */
  surroundingsChanged(): void;
  scrolled(): void;
  /** Adds further listeners, each time that the element comes near the screen. */
  subscribe(listen: Listen): void;
}

export const REDUCED_MOTION = '(prefers-reduced-motion: reduce)';
const SETTLING_MILLISECONDS = 300;

export function listenUntil(signal: AbortSignal): Listen {
  return (target, types, listener) => {
    // Capturing hears events that do not bubble, and those that a child stops. A touch listener that is not passive
    // would hold up scrolling.
    for (const type of types.split(' ')) {
      target.addEventListener(type, listener as EventListener, { signal, capture: true, passive: /touch/.test(type) });
    }
  };
}

/** A change to one of our own canvases is no change to the page. */
function isOurs({ type, target, addedNodes, removedNodes }: MutationRecord): boolean {
  const nodes = type === 'childList' ? [...addedNodes, ...removedNodes] : [target];
  return nodes.every((node) => (node as Element).matches?.('canvas[aria-hidden]'));
}

const watchers = /* @__PURE__ */ new WeakMap<Element, Watcher>();
let observers: IntersectionObserver[];

export class Watcher {
  /** Within half a screen. */
  isNear = false;
  isOnScreen: boolean;
  isPrinting = false;
  readonly #element: Element;
  readonly #client: WatcherClient;
  readonly #lifetime = new AbortController();
  #subscription?: AbortController;
  #mutations?: MutationObserver;
  #timer = 0;

  /** The page's own background is always on the screen. */
  constructor(element: Element, isPage: boolean, client: WatcherClient) {
    const { top, bottom } = element.getBoundingClientRect();
    this.#element = element;
    this.#client = client;
    this.isOnScreen = isPage || (element.isConnected && top <= innerHeight && bottom >= 0);
    this.isNear = this.isOnScreen;
    listenUntil(this.#lifetime.signal)(
      element,
      'load error loadeddata play pause seeked resize toggle',
      client.changed,
    );

    observers ??= (['isNear', 'isOnScreen'] as const).map((flag) => {
      const report = (entries: IntersectionObserverEntry[]): void => {
        for (const { target, isIntersecting } of entries) {
          const watcher = watchers.get(target);
          if (!watcher || watcher[flag] === isIntersecting) continue;
          watcher[flag] = isIntersecting;
          if (flag === 'isNear') watcher.subscribe();
          watcher.#client.changed();
        }
      };
      return new IntersectionObserver(report, { rootMargin: flag === 'isNear' ? '50%' : '0px' });
    });
    watchers.set(element, this);
    for (const observer of isPage ? [] : observers) observer.observe(element);
  }

  /** Starts listening afresh, if the element is near. */
  subscribe(): void {
    const element = this.#element;
    const { changed, scrolled, subscribe } = this.#client;
    this.#subscription?.abort();
    const page = element.ownerDocument.defaultView;
    if (!this.isNear || !page) return;
    this.#subscription = new AbortController();
    const listen = listenUntil(this.#subscription.signal);

    listen(page, 'resize visibilitychange fullscreenchange', changed);
    // Chromium sends `pointerenter` only if a node is listening for it, and the window is none.
    listen(
      page.document,
      'pointerenter pointerleave pointerdown pointerup focusin focusout change toggle transitionrun animationstart',
      (event) => this.#notice(event.composedPath()[0] as Node),
    );
    listen(page.document, 'load transitionend', () => this.#notice());
    listen(page.document, 'selectionchange', () => this.#notice());
    listen(page, 'scroll', scrolled);
    listen(element, 'scroll', changed);
    listen(page.document.fonts, 'loadingdone', changed);
    listen(poolEvents, 'change', changed);
    for (const query of [REDUCED_MOTION, '(prefers-color-scheme: dark)', `(resolution: ${devicePixelRatio}x)`]) {
      listen(page.matchMedia(query), 'change', changed);
    }
    const onPrint = (event: MediaQueryListEvent): void => {
      this.isPrinting = event.matches ?? event.type === 'beforeprint';
      changed();
    };
    listen(page, 'beforeprint afterprint', onPrint);
    listen(page.matchMedia('print'), 'change', onPrint);
    subscribe(listen);
  }

  /** Follows the whole document and the element's size, which only an effect that wants to show needs. */
  followDocument(signal: AbortSignal): void {
    const element = this.#element;
    const sizes = new ResizeObserver(this.#client.changed);
    const mutations = new MutationObserver((records) => {
      for (const record of records) if (!isOurs(record)) this.#notice(record.target);
    });
    sizes.observe(element);
    for (const root of [element.ownerDocument, element.getRootNode(), element.shadowRoot ?? element]) {
      mutations.observe(root, { subtree: true, attributes: true, childList: true, characterData: true });
    }
    this.#mutations = mutations;
    signal.onabort = () => {
      sizes.disconnect();
      mutations.disconnect();
      clearTimeout(this.#timer);
      this.#timer = 0;
      this.#mutations = undefined;
    };
  }

  stop(): void {
    this.#lifetime.abort();
    this.#subscription?.abort();
    watchers.delete(this.#element);
    for (const observer of observers) observer.unobserve(this.#element);
  }

  /** What happens to the element's ancestors and descendants is told at once. */
  #notice(node?: Node): void {
    if (!this.#mutations) return;
    if (node?.contains?.(this.#element) || (node?.nodeType && this.#element.contains(node))) this.#client.changed();
    this.#timer ||= window.setTimeout(() => {
      this.#timer = 0;
      this.#client.surroundingsChanged();
    }, SETTLING_MILLISECONDS);
  }
}
