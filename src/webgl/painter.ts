import type { Gpu } from './gpu.ts';
import type { Texture } from './program.ts';

/** Draws the frame for this time. Both arguments are in seconds, already scaled by the speed. */
export type DrawFrame = (time: number, delta: number) => void;

/** One running effect, apart from where its picture comes from and when its frames are drawn. */
export interface Painter<Options, Changes = Partial<Options>> {
  name: string;
  /** Checks `changes` and lays them over the current options. */
  resolve(changes?: Changes, current?: Options): Options;
  /** Fetches what these options need, before `prepare` sees them. */
  load?(options: Options): Promise<void>;
  /** Called again whenever any argument changes. The size is in CSS pixels. */
  prepare(gpu: Gpu, picture: Texture, options: Options, width: number, height: number): DrawFrame;
  /** Whether the next frame would differ from the last. */
  isMoving(options: Options): boolean;
  /** Options with which nothing moves by itself. */
  still: Partial<Options>;
  /** At rest the output is the picture itself, so there is nothing to show. */
  settles?: boolean;
  /** The picture should reach the shader as in Unity: clamped, and not premultiplied. */
  plainPicture?: boolean;
}

/** WebGL reads a typed array as it is, but boxes each number of any other. */
export function texelSize({ width, height }: Texture): Float32Array {
  return new Float32Array([1 / width, 1 / height, width, height]);
}
