import { INTEGER } from '../../runtime/options.ts';
import type { Effect } from '../effect.ts';
import shader from './sprite.shader?compiled';

/** The options of `sprite`. Frames run from the sheet's top left, row by row. */
export interface SpriteOptions {
  /** How fast time runs. 0 holds the current frame. */
  speed: number;
  /** Frames across the sheet. */
  columns: number;
  /** Frames down the sheet. */
  rows: number;
  /** How many cells hold a frame, if the last row is not full. 0 is all of them. */
  frames: number;
  /** Frames a second. */
  fps: number;
}

function frameCount({ columns, rows, frames }: SpriteOptions): number {
  return Math.min(frames || columns * rows, columns * rows);
}

export const spriteEffect: Effect<SpriteOptions> = {
  name: 'sprite',
  shader,
  options: {
    speed: { default: 1, min: 0, max: 10 },
    columns: { default: 1, min: 1, max: 256, type: INTEGER },
    rows: { default: 1, min: 1, max: 256, type: INTEGER },
    frames: { default: 0, min: 0, max: 65536, type: INTEGER },
    fps: { default: 12, min: 0.1, max: 120 },
  },
  uniforms: (options) => ({
    _Columns: options.columns,
    _Rows: options.rows,
    _Frames: options.frames,
    _Fps: options.fps,
  }),
  period: (options) => frameCount(options) / options.fps,
};
