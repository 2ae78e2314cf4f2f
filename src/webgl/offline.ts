// Draws a named effect at exact times, for stills and videos.
import { type AnyOptions, EFFECTS, type EffectName } from '../effects/catalog.ts';
import type { FieldOptions } from '../effects/ripples/field.ts';
import { replayDrops, type TimedDrop } from '../effects/ripples/replay.ts';
import { demand } from '../runtime/options.ts';
import * as GL from './constants.ts';
import { createDevice, destroyDevice, resizeCanvas } from './device.ts';
import { effectPainter, litPainter } from './effect-painter.ts';
import { createGpu } from './gpu.ts';
import type { DrawFrame, Painter } from './painter.ts';
import type { Texture } from './program.ts';
import { ripplesPainter } from './ripples-painter.ts';

export interface FilmSettings {
  width: number;
  height: number;
  options?: AnyOptions;
  drops?: readonly TimedDrop[];
}

export interface Film {
  /** Holds the last frame, with premultiplied alpha, until the end of the task that drew it. */
  canvas: HTMLCanvasElement;
  /** The frame depends on nothing but the settings and this time. Going forward is the quick way for `ripples`. */
  draw(seconds: number): void;
  /** The last frame as straight RGBA, top row first. */
  pixels(): Uint8ClampedArray<ArrayBuffer>;
  dispose(): void;
}

/** The picture is stretched to the film's size. A video is read again for each frame, wherever it then stands. */
export async function createFilm(
  name: EffectName,
  picture: CanvasImageSource | undefined,
  { width, height, options: changes, drops = [] }: FilmSettings,
): Promise<Film> {
  demand(Object.hasOwn(EFFECTS, name), 'render', 'effect', `one of ${Object.keys(EFFECTS).join(', ')}`, name);
  const createPainter = (): Painter<AnyOptions> => painterFor(name, drops, () => options);
  const painter = createPainter();
  const options: AnyOptions = painter.resolve(changes);
  const speed = Number(options.speed ?? 1);
  await painter.load?.(options);

  // A sheet is cut into frames, so it keeps its own size.
  const sheet = name === 'sprite' ? (picture as (ImageBitmap & Partial<HTMLVideoElement>) | undefined) : undefined;
  const read = (): HTMLCanvasElement =>
    stretch(picture, sheet?.videoWidth ?? sheet?.width ?? width, sheet?.videoHeight ?? sheet?.height ?? height);
  let source = read();
  const device = createDevice();
  resizeCanvas(device.canvas, width, height);
  if (device.gl.drawingBufferWidth !== width || device.gl.drawingBufferHeight !== height) {
    destroyDevice(device);
    throw new RangeError(`ripplelab: this browser cannot draw ${width}×${height} pixels`);
  }

  let gpu = createGpu(device);
  const upload = (): Texture => gpu.upload('picture', source, GL.MIRRORED_REPEAT, true);
  function start(from: Painter<AnyOptions>): DrawFrame {
    gpu.width = width;
    gpu.height = height;
    return from.prepare(gpu, upload(), options, width, height);
  }
  let drawFrame = start(painter);
  let latest = 0;

  return {
    canvas: device.canvas,
    draw(seconds) {
      demand(Number.isFinite(seconds) && seconds >= 0, name, 'time', 'a number from 0', seconds);
      if (painter.settles && seconds < latest) {
        gpu.dispose();
        gpu = createGpu(device);
        drawFrame = start(createPainter());
      }
      if (picture instanceof HTMLVideoElement) {
        source = read();
        upload();
      }
      latest = seconds;
      drawFrame(seconds * speed, 0);
    },
    pixels() {
      const copy = stretch(device.canvas, width, height).getContext('2d') as CanvasRenderingContext2D;
      return copy.getImageData(0, 0, width, height).data;
    },
    dispose: () => destroyDevice(device),
  };
}

export function painterFor(
  name: EffectName,
  drops: readonly TimedDrop[],
  current: () => AnyOptions,
): Painter<AnyOptions> {
  if (name === 'lit') return litPainter() as unknown as Painter<AnyOptions>;
  if (name !== 'ripples') return effectPainter(EFFECTS[name].effect);
  const inOrder = drops.toSorted((a, b) => a.time - b.time);
  const field = replayDrops(inOrder, current as () => FieldOptions);
  return ripplesPainter(field) as unknown as Painter<AnyOptions>;
}

function stretch(picture: CanvasImageSource | undefined, width: number, height: number): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  resizeCanvas(canvas, width, height);
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  context.imageSmoothingQuality = 'medium';
  if (picture) context.drawImage(picture, 0, 0, width, height);
  return canvas;
}
