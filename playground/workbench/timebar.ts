import { MAX_FRAME_SECONDS } from '../../src/runtime/clock.ts';
import { h, iconButton } from '../ui/dom.ts';
import { showPlaying, startsPlaying } from '../ui/play.ts';
import type { Moment } from '../work/schema.ts';

/** The bar covers this many seconds, and more as time passes. */
const SPAN = 20;
const READOUTS_PER_SECOND = 10;

export class Timebar {
  readonly element: HTMLElement;
  time = 0;
  #isPlaying = false;
  #shown = -1;
  readonly #play = iconButton('play', 'Play', () => this.setPlaying(!this.#isPlaying));
  readonly #track = h('input', {
    type: 'range',
    ariaLabel: 'Time',
    min: '0',
    max: String(SPAN),
    step: '0.01',
    value: '0',
  });
  readonly #readout = h('span', 'readout');
  readonly #moment: Moment;
  readonly #onChange: () => void;

  constructor(moment: Moment, onChange: () => void) {
    this.#moment = moment;
    this.#onChange = onChange;
    this.time = moment.pausedAt ?? 0;
    this.#set(moment.pausedAt === undefined && startsPlaying());
    this.#track.oninput = () => {
      this.time = this.#track.valueAsNumber;
      this.setPlaying(false);
    };
    const restart = iconButton('restart', 'Back to the start', () => this.rewind());
    this.element = h('div', 'bar timebar', this.#play, restart, this.#track, this.#readout);
  }

  get isPlaying(): boolean {
    return this.#isPlaying;
  }

  setPlaying(isPlaying: boolean): void {
    this.#set(isPlaying);
    this.#moment.pausedAt = isPlaying ? undefined : this.time;
    this.#onChange();
  }

  /** Pauses until the result is called. */
  hold(): () => void {
    const wasPlaying = this.#isPlaying;
    // Not in the moment, so that a link made meanwhile still plays.
    this.#set(false);
    this.#onChange();
    return () => wasPlaying && this.setPlaying(true);
  }

  rewind(): void {
    this.time = 0;
    this.#track.max = String(SPAN);
    this.setPlaying(this.#isPlaying);
  }

  tick(seconds: number): void {
    if (!this.#isPlaying) return;
    this.time += Math.min(seconds, MAX_FRAME_SECONDS);
    if (Math.abs(this.time - this.#shown) > 1 / READOUTS_PER_SECOND) this.#show();
  }

  #set(isPlaying: boolean): void {
    this.#isPlaying = isPlaying;
    showPlaying(this.#play, isPlaying);
    this.#show();
  }

  #show(): void {
    this.#shown = this.time;
    this.#track.max = String(Math.max(Number(this.#track.max), SPAN * Math.ceil(this.time / SPAN)));
    this.#track.valueAsNumber = this.time;
    this.#readout.textContent = `${this.time.toFixed(1)} s`;
  }
}
