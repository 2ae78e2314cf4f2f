import { type TransitionOptions, transitionEffect } from '../effects/transition/transition.ts';
import * as GL from './constants.ts';
import { effectPainter } from './effect-painter.ts';
import type { Painter, SizedImage } from './painter.ts';
import { createThumbnail, isOpaque } from './thumbnail.ts';

/** From 0 to 1, this many seconds after the start. */
export function progressAt({ progress, duration }: TransitionOptions, seconds: number): number {
  return progress ?? (seconds < duration ? seconds / duration : 1);
}

/** `onFrame` is asked for the progress of each frame. */
export function transitionPainter<Options extends TransitionOptions>(
  loadNext: (options: Options) => Promise<SizedImage>,
  onFrame: (options: Options, seconds: number) => number = progressAt,
): Painter<Options> {
  let next: SizedImage;
  /** The next picture as it was laid out for this `photo`, which is new whenever the picture has been painted again. */
  let fitted: { photo: unknown; canvas: HTMLCanvasElement } | undefined;
  let isNextOpaque = false;
  const progress = [0];
  const painter = effectPainter(transitionEffect, (gpu, _, { fit, photo }) => {
    if (fitted?.photo !== photo) {
      fitted = { photo, canvas: fit?.(next) as HTMLCanvasElement };
      isNextOpaque = isOpaque(createThumbnail(fitted.canvas));
    }
    const canvas = fitted?.canvas as HTMLCanvasElement;
    return { _NextTex: gpu.map('next', canvas, GL.MIRRORED_REPEAT, true), _Progress: progress };
  }) as Painter<Options>;
  return {
    ...painter,
    refracts: true,
    uncovers: () => !isNextOpaque,
    async load(options) {
      next = await loadNext(options);
    },
    prepare(gpu, picture, options, layout) {
      const draw = painter.prepare(gpu, picture, options, layout);
      return (time, delta, elapsed) => {
        progress[0] = onFrame(options, elapsed);
        draw(time, delta, elapsed);
      };
    },
  };
}
