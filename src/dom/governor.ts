/** Frames are timed over this many milliseconds. */
const WINDOW = 400;
/** Under 40 frames a second. */
const SLOW_FRAME = 25;
const STEP = 0.7;
/** No GPU is held back by a picture of this many pixels. */
const FEWEST_PIXELS = 3e5;
const LEAST_SCALE = 0.3;

/** Lowers the drawing resolution while frames are slow, and gives it back if that does not help. */
export class Governor {
  scale = 1;
  #windowStart = 0;
  #frames = 0;
  /** The time of a frame at full resolution, once that has been found slow. */
  #fullCost = 0;
  #isSettled = false;

  /** The next frame does not follow on from the last. */
  interrupt(): void {
    this.#frames = 0;
  }

  /** Counts a frame, of this many pixels at full resolution. */
  count(pixels: number): void {
    const now = performance.now();
    if (this.#frames++ === 0) this.#windowStart = now;
    // One long task is not a slow GPU, so a window has several frames.
    if (this.#isSettled || this.#frames < 6 || now - this.#windowStart < WINDOW) return;
    const cost = (now - this.#windowStart) / (this.#frames - 1);
    this.#frames = 0;
    if (cost < SLOW_FRAME) return;

    const lower = this.scale * STEP;
    if (this.scale === 1) this.#fullCost = cost;
    if (lower >= LEAST_SCALE && pixels * lower ** 2 >= FEWEST_PIXELS) {
      this.scale = lower;
    } else {
      // The display may be held to 30 frames a second, or the page may be busy.
      if (cost > this.#fullCost * 0.85) this.scale = 1;
      this.#isSettled = true;
    }
  }
}
