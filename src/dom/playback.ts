import { type OptionSpecs, resolveOptions } from '../runtime/options.ts';
import type { Painter } from '../webgl/painter.ts';
import { isMismatch } from './mismatch.ts';
import type { Source } from './picture/picture.ts';
import { type Listen, REDUCED_MOTION } from './watch.ts';

/** A way to capture more of an element than its image or background: `content`, from `ripplelab/content`. */
export interface Capture {
  readonly name: 'content';
}

/** What every effect on a page takes, besides its own options. */
export interface PageOptions {
  /** Adds the effect on top of those that the element has. Without it, the new effect replaces them. */
  stack: boolean;
  /** The element, or a selector for it, whose pointer events count. `null` is the element itself. */
  pointerTarget: Element | string | null;
  /** Lowers the drawing resolution when the GPU cannot hold the frame rate. */
  adaptive: boolean;
  /** Holds still for a visitor who prefers reduced motion. Turn it off once they have asked to play. */
  reducedMotion: boolean;
  /** With `content`, the element's text and children move too. */
  capture: Capture | null;
}

export const PAGE_OPTIONS: OptionSpecs<PageOptions> = {
  stack: { default: false },
  pointerTarget: {
    default: null,
    type: {
      name: 'element',
      expected: 'an element, a selector or null',
      accepts: (value) => value === null || typeof value === 'string' || !!(value as Node).nodeType,
    },
  },
  adaptive: { default: true },
  reducedMotion: { default: true },
  capture: {
    default: null,
    type: {
      name: 'capture',
      expected: "`content` from 'ripplelab/content', or null",
      accepts: (value) => value === null || !!(value as Source).key,
    },
  },
};

let reducedMotion: MediaQueryList;

function prefersReducedMotion(): boolean {
  reducedMotion ??= matchMedia(REDUCED_MOTION);
  return reducedMotion.matches;
}

/** One effect on an element: its options, its clock, and the promise that its caller holds. */
// biome-ignore lint/suspicious/noExplicitAny: effects with different options share one list
export class Playback<Options = any> {
  readonly painter: Painter<Options>;
  readonly ready: Promise<void>;
  /** As the user last set them. */
  chosen: Options & PageOptions;
  /** Where its picture comes from, if not from the element's image, background or letters. */
  source?: Source;
  /** Adds its own listeners, each time that the element comes near the screen. */
  subscribe?: (listen: Listen) => void;
  /** Runs once, when the picture has loaded and the element has its size. */
  waiting: (() => void)[] = [];
  /** The effects that it takes the place of, once it has loaded. */
  replaces: Playback[] = [];
  isPaused = false;
  /** A pointer is over it, so it may soon have something to show. */
  isExpected = false;
  /** Seconds. `time` and `delta` are scaled by the speed. */
  time = 0;
  delta = 0;
  elapsed = 0;
  /** The chosen options once their maps have loaded, and the same as reduced motion allows them. */
  #lively?: Options & PageOptions;
  #still?: Options & PageOptions;
  /** Absent once `ready` has settled. */
  #settle?: { resolve(): void; reject(error: unknown): void };
  #lastProblem?: string;

  /** Throws if an option is wrong. */
  constructor(painter: Painter<Options>, initial?: Partial<Options & PageOptions>) {
    this.painter = painter;
    this.chosen = this.check(initial);
    this.ready = new Promise((resolve, reject) => {
      this.#settle = { resolve, reject };
    });
  }

  /** Those in use. Undefined until the first have loaded. */
  get options(): (Options & PageOptions) | undefined {
    return this.isMotionReduced ? this.#still : this.#lively;
  }

  get isMotionReduced(): boolean {
    return this.chosen.reducedMotion && prefersReducedMotion();
  }

  get isMoving(): boolean {
    return !!this.options && this.painter.isMoving(this.options);
  }

  get isShown(): boolean {
    return this.painter.settles ? this.isMoving : !!this.options;
  }

  /** The chosen options with these changes, which are checked. */
  check(changes?: Partial<Options & PageOptions>): Options & PageOptions {
    const { name, options: specs, refine } = this.painter;
    const all = { ...specs, ...PAGE_OPTIONS } as OptionSpecs<Options & PageOptions>;
    const options = resolveOptions(name, all, changes, this.chosen);
    refine?.(options, this.chosen);
    return options;
  }

  /** Puts the chosen options to use, and then calls `done`. If a map fails later on, the other options still count. */
  load(done: () => void): void {
    const wanted = this.chosen;
    const apply = (): void => {
      if (wanted !== this.chosen) return;
      // A new object each time, since that is how a display knows to prepare again.
      this.#lively = { ...wanted };
      this.#still = { ...wanted, ...this.painter.still };
      done();
    };
    // Most changes need nothing new, and must not wait.
    if (this.options) apply();
    Promise.resolve(this.painter.load?.(wanted)).then(apply, (error) => {
      if (wanted !== this.chosen) return;
      this.replaces = [];
      this.report(error);
    });
  }

  advance(seconds: number): void {
    const step = this.isPaused ? 0 : seconds;
    this.delta = step * ((this.options as { speed?: number }).speed ?? 1);
    this.time += this.delta;
    this.elapsed += step;
  }

  resolve(): void {
    this.#settle?.resolve();
    this.#settle = undefined;
  }

  /** Tells of a problem, once. The first error goes to `ready`, and later ones to the page's own handlers. */
  report(problem: unknown): void {
    if (`${problem}` !== this.#lastProblem) {
      if (isMismatch(problem)) console.warn(problem.message);
      else if (this.#settle) this.#settle.reject(problem);
      else reportError(problem);
    }
    this.#lastProblem = `${problem}`;
    this.resolve();
  }
}
