// `$(element).ripples(…)`, with the options, methods and defaults of jquery.ripples.
import { override } from '../dom/css.ts';
import { type RipplesHandle, ripples } from '../index.ts';
import { createDevice, destroyDevice } from '../webgl/device.ts';

interface Settings {
  imageUrl: string | null;
  resolution: number;
  dropRadius: number;
  perturbance: number;
  interactive: boolean;
  crossOrigin: string;
}

/** As much of jQuery as this needs. */
interface Selection {
  each(visit: (index: number, element: HTMLElement) => void): Selection;
  data(): Record<string, unknown>;
  data(key: string, value: unknown): void;
  removeData(key: string): void;
}

export interface JQuery {
  (element: Element): Selection;
  fn: { ripples?: unknown };
}

/** Its click has this strength, and this many times the `dropRadius`. */
const CLICK_STRENGTH = 0.14;
const CLICK_SIZE = 1.5;
const USUAL_PERTURBANCE = 0.03;
const CLASS = 'jquery-ripples';

/** Pages that were made for it take any value, and must not start to throw. */
const within = (value: number, least: number, most: number): number =>
  Math.min(Math.max(Number(value) || 0, least), most);

class Ripples {
  static DEFAULTS: Settings = {
    imageUrl: null,
    resolution: 256,
    dropRadius: 20,
    perturbance: USUAL_PERTURBANCE,
    interactive: true,
    crossOrigin: '',
  };

  readonly #element: HTMLElement;
  readonly #settings: Settings;
  readonly #forget: () => void;
  readonly #sizes = new ResizeObserver(() => this.updateSize());
  /** Absent while hidden. */
  #water?: RipplesHandle;
  #image?: Animation;
  #isPaused = false;

  constructor(element: HTMLElement, settings: Settings, forget: () => void) {
    this.#element = element;
    this.#settings = settings;
    this.#forget = forget;
    element.classList.add(CLASS);
    this.#sizes.observe(element);
    this.show();
  }

  /** `x` and `y` are from the corner of the padding box, and `radius` is in pixels. */
  drop(x: number, y: number, radius: number, strength: number): void {
    const { clientLeft, clientTop } = this.#element;
    const size = { radius: this.#toCells(radius), strength: within((Math.abs(strength) / CLICK_STRENGTH) * 0.5, 0, 1) };
    if (Number.isFinite(Number(x) + Number(y))) this.#water?.drop(Number(x) + clientLeft, Number(y) + clientTop, size);
  }

  show(): void {
    if (this.#water) return;
    this.#showImage();
    this.#water = ripples(this.#element, { hover: true });
    this.#water.ready.catch(({ message }) => console.warn(message));
    this.updateSize();
    if (this.#isPaused) this.pause();
  }

  hide(): void {
    this.#water?.destroy();
    this.#water = undefined;
    this.#image?.cancel();
  }

  pause(): void {
    this.#isPaused = true;
    this.#water?.pause();
  }

  play(): void {
    this.#isPaused = false;
    this.#water?.resume();
  }

  set(name: keyof Settings, value: never): void {
    if (name === 'resolution') return;
    this.#settings[name] = value;
    if (name === 'imageUrl' && this.#water) this.#showImage();
    this.updateSize();
  }

  /** Sizes are followed without this. It is kept for the pages that call it. */
  updateSize(): void {
    const { dropRadius, perturbance, interactive } = this.#settings;
    this.#water?.set({
      resolution: this.#resolution,
      radius: this.#toCells(dropRadius * CLICK_SIZE),
      refraction: within(perturbance / USUAL_PERTURBANCE, 0, 4),
      interactive: !!interactive,
    });
  }

  destroy(): void {
    this.hide();
    this.#sizes.disconnect();
    this.#element.classList.remove(CLASS);
    this.#forget();
  }

  get #resolution(): number {
    return Math.round(within(this.#settings.resolution, 16, 2048));
  }

  #toCells(pixels: number): number {
    const { clientWidth, clientHeight } = this.#element;
    return within((pixels * this.#resolution) / Math.max(clientWidth, clientHeight), 2, 64);
  }

  /** The page's own `background-image` is not written to. */
  #showImage(): void {
    const { imageUrl, crossOrigin } = this.#settings;
    if (crossOrigin === 'use-credentials') {
      console.warn(
        'ripplelab: pictures from other origins are read with no credentials. Serve this one from your own.',
      );
    }
    this.#image?.cancel();
    if (imageUrl) this.#image = override(this.#element, { backgroundImage: `url("${CSS.escape(imageUrl)}")` });
  }
}

export function installPlugin($: JQuery): void {
  const previous = $.fn.ripples;
  let isPrepared = false;

  /** As in jquery.ripples, a browser with no WebGL throws, and an element holds what is positioned inside it. */
  function prepare(): void {
    destroyDevice(createDevice());
    const sheet = document.createElement('style');
    sheet.textContent = `.${CLASS} { position: relative; z-index: 0; }`;
    document.head.prepend(sheet);
    isPrepared = true;
  }

  function plugin(this: Selection, request?: string | Partial<Settings>, ...args: unknown[]): Selection {
    if (!isPrepared) prepare();
    return this.each((_, element) => {
      const data = $(element).data();
      const instance = data.ripples instanceof Ripples ? data.ripples : undefined;
      if (typeof request === 'string') {
        if (instance) (instance[request as 'pause'] as (...args: unknown[]) => void)(...args);
      } else if (!instance) {
        const given = Object.entries({ ...data, ...request }).filter(([, value]) => value !== undefined);
        const settings = { ...Ripples.DEFAULTS, ...Object.fromEntries(given) };
        $(element).data('ripples', new Ripples(element, settings, () => $(element).removeData('ripples')));
      }
    });
  }

  $.fn.ripples = Object.assign(plugin, {
    Constructor: Ripples,
    noConflict() {
      $.fn.ripples = previous;
      return plugin;
    },
  });
}
