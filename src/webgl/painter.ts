import type { Layout } from '../effects/area.ts';
import type { OptionSpecs } from '../runtime/options.ts';
import type { Gpu } from './gpu.ts';
import type { Texture } from './program.ts';

/** Draws the frame for this time, in seconds. `time` and `delta` are scaled by the speed, and `elapsed` is not. */
export type DrawFrame = (time: number, delta: number, elapsed: number) => void;

export interface SizedImage {
  image: CanvasImageSource;
  /** In CSS pixels. */
  width: number;
  height: number;
}

export interface PainterLayout extends Layout {
  /** The same picture lies beneath the output, which may stay transparent where nothing moves. */
  isOverlay?: boolean;
  /** Paints the picture with this image in the place of its photo. */
  fit?(photo: SizedImage): HTMLCanvasElement;
}

/** One running effect, apart from where its picture comes from and when its frames are drawn. */
export interface Painter<Options> {
  name: string;
  options: OptionSpecs<Options>;
  /** Completes and checks a new set of options, where their specs cannot. */
  refine?(options: Options, previous?: Options): void;
  /** Fetches what these options need, before `prepare` sees them. */
  load?(options: Options): Promise<void>;
  /** Makes all that a frame needs, and draws nothing. It is called again whenever any argument changes. */
  prepare(gpu: Gpu, picture: Texture, options: Options, layout: PainterLayout): DrawFrame;
  /** Whether the next frame would differ from the last. */
  isMoving(options: Options): boolean;
  /** Options with which nothing moves by itself. */
  still: Partial<Options>;
  /** The room that it draws in beneath the picture, as a fraction of the picture's height. */
  extension?(options: Options): number;
  /** At rest the output is the picture itself, so there is nothing to show. */
  settles?: boolean;
  /** It has no colours of its own, and only moves and shades the picture's. */
  refracts?: boolean;
  /** Whether its output, as last prepared, may be transparent where the picture is not. */
  uncovers?(): boolean;
  /** The picture should reach the shader as in Unity: clamped, and not premultiplied. */
  plainPicture?: boolean;
}

/** WebGL reads a typed array as it is, but boxes each number of any other. */
export function texelSize({ width, height }: Texture): Float32Array {
  return new Float32Array([1 / width, 1 / height, width, height]);
}
