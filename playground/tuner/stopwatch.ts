import { MAX_FRAME_SECONDS } from '../../src/runtime/clock.ts';

/** Counts time frame by frame, as a running effect does, so that an export can draw the same moment. */
export class Stopwatch {
  seconds = 0;
  #frame = 0;

  get isRunning(): boolean {
    return this.#frame !== 0;
  }

  set isRunning(isRunning: boolean) {
    if (isRunning === this.isRunning) return;
    cancelAnimationFrame(this.#frame);
    const tick = (now: number, last = now): void => {
      this.seconds += Math.min((now - last) / 1000, MAX_FRAME_SECONDS);
      this.#frame = requestAnimationFrame((next) => tick(next, now));
    };
    this.#frame = isRunning ? requestAnimationFrame((now) => tick(now)) : 0;
  }

  reset(): void {
    this.seconds = 0;
  }
}
