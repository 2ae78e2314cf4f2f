import { globals } from '../globals.ts';

let held: number | undefined;

function release(): void {
  held = undefined;
}

/** The wall clock, read once for each task, so that `heightAt` and every draw of a frame use the same time. */
function now(): number {
  if (held === undefined) {
    held = performance.now() / 1000;
    queueMicrotask(release);
  }
  return held;
}

/** An effect's own time. It starts at zero, and does not jump when the speed changes. */
export class EffectClock {
  /** Whether the last reading came from the wall clock. */
  isRunning = true;

  #born = Number.NaN;
  #source = 0;
  #speed = Number.NaN;
  #offset = 0;

  /** `fixed` and then `globals.time` take the place of the seconds since the first reading. */
  read(fixed: number | undefined, speed: number): number {
    const given = fixed ?? globals.time;
    this.isRunning = given === undefined;
    if (given !== undefined) return given * speed;
    if (Number.isNaN(this.#born)) this.#born = now();
    else this.#offset += this.#source * (this.#speed - speed);
    this.#source = now() - this.#born;
    this.#speed = speed;
    return this.#offset + this.#source * speed;
  }
}
