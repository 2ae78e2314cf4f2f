import { MAX_FRAME_SECONDS } from '../../runtime/clock.ts';
import { createTimeUniforms, writeTimeUniforms } from '../../runtime/time.ts';

/** Renders closer together than this are one frame, such as the passes of a composer, and see one time. */
const SAME_FRAME_SECONDS = 0.002;

const uniforms = /* @__PURE__ */ createTimeUniforms();
const values: ReadonlyMap<string, Float32Array> = /* @__PURE__ */ new Map(/* @__PURE__ */ Object.entries(uniforms));
const clock = { now: Number.NEGATIVE_INFINITY, delta: 1 / 60, written: Number.NaN };

export function tickClock(): void {
  const now = performance.now() / 1000;
  if (now - clock.now < SAME_FRAME_SECONDS) return;
  if (clock.now >= 0) clock.delta = Math.min(now - clock.now, MAX_FRAME_SECONDS);
  clock.now = now;
}

export function isTimeUniform(name: string): boolean {
  return values.has(name);
}

/** Unity's time uniforms for this frame, or for a fixed time. The result is overwritten by the next call. */
export function timeValues(fixed: number | undefined): ReadonlyMap<string, Float32Array> {
  const seconds = fixed ?? clock.now;
  if (clock.written !== seconds) {
    clock.written = seconds;
    writeTimeUniforms(uniforms, seconds, fixed === undefined ? clock.delta : 1 / 60);
  }
  return values;
}
