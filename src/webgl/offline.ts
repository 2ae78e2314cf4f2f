// Draws a named effect at exact times, for stills and videos.
import { WHOLE } from '../effects/area.ts';
import { type AnyOptions, FILMED, type FilmName } from '../effects/catalog.ts';
import type { FieldOptions, RippleField } from '../effects/ripples/field.ts';
import { replayDrops, type TimedDrop } from '../effects/ripples/replay.ts';
import type { TransitionOptions } from '../effects/transition/transition.ts';
import { demand, resolveOptions } from '../runtime/options.ts';
import * as GL from './constants.ts';
import { createContext, createDevice, destroyDevice, resizeCanvas } from './device.ts';
import { effectPainter, litPainter, waterPainter } from './effect-painter.ts';
import { createGpu } from './gpu.ts';
import { loadImage } from './load-image.ts';
import type { DrawFrame, Painter, SizedImage } from './painter.ts';
import type { Texture } from './program.ts';
import { REFLECTION_DROPS, reflectionPainter } from './reflection-painter.ts';
import { ripplesPainter } from './ripples-painter.ts';
import { transitionPainter } from './transition-painter.ts';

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

/** The picture is stretched to the film's size, less any room that the effect needs beneath it. A video or a canvas is read again for each frame, wherever it then stands. */
export async function createFilm(
  name: FilmName,
  picture: CanvasImageSource | undefined,
  { width, height, options: changes, drops = [] }: FilmSettings,
): Promise<Film> {
  demand(Object.hasOwn(FILMED, name), 'render', 'effect', `one of ${Object.keys(FILMED).join(', ')}`, name);
  const options = resolveOptions(name, FILMED[name].options, changes);
  // Drops are replayed from the start whenever time goes back.
  const dropsFromStart = (): RippleField => fieldFor(name, drops, options);
  let field = dropsFromStart();
  const painter = painterFor(name, {
    drop: (...drop) => field.drop(...drop),
    advance: (...frame) => field.advance(...frame),
    isMoving: () => drops.length > 0,
    queuedDrops: () => field.queuedDrops(),
  });
  const speed = Number(options.speed ?? 1);
  await painter.load?.(options);

  const share = 1 / (1 + (painter.extension?.(options) ?? 0));
  // A sheet is cut into frames, so it keeps its own size.
  const sheet = name === 'sprite' ? (picture as (ImageBitmap & Partial<HTMLVideoElement>) | undefined) : undefined;
  const read = (): HTMLCanvasElement =>
    stretch(picture, sheet?.videoWidth ?? sheet?.width ?? width, sheet?.videoHeight ?? sheet?.height ?? height, share);
  let source = read();
  const device = createDevice();
  resizeCanvas(device.canvas, width, height);
  if (device.gl.drawingBufferWidth !== width || device.gl.drawingBufferHeight !== height) {
    destroyDevice(device);
    throw new RangeError(`ripplelab: this browser cannot draw ${width}×${height} pixels`);
  }

  let gpu = createGpu(device);
  const upload = (): Texture => gpu.upload('picture', source, GL.MIRRORED_REPEAT, true);
  function start(): DrawFrame {
    gpu.width = width;
    gpu.height = height;
    return painter.prepare(gpu, upload(), options, {
      width,
      height,
      photo: WHOLE,
      fit: (next) => cover(next, width, height),
    });
  }
  let drawFrame = start();
  let latest = 0;

  return {
    canvas: device.canvas,
    draw(seconds) {
      demand(Number.isFinite(seconds) && seconds >= 0, name, 'time', 'a number from 0', seconds);
      if (hasField(name) && seconds < latest) {
        gpu.dispose();
        gpu = createGpu(device);
        field = dropsFromStart();
        drawFrame = start();
      }
      if (picture instanceof HTMLVideoElement || picture instanceof HTMLCanvasElement) {
        source = read();
        upload();
      }
      latest = seconds;
      drawFrame(seconds * speed, 0, seconds);
    },
    pixels() {
      const copy = stretch(device.canvas, width, height).getContext('2d') as CanvasRenderingContext2D;
      return copy.getImageData(0, 0, width, height).data;
    },
    dispose: () => destroyDevice(device),
  };
}

const hasField = (name: FilmName): boolean => name === 'ripples' || name === 'reflection';

function fieldFor(name: FilmName, drops: readonly TimedDrop[], options: AnyOptions): RippleField {
  const inOrder = drops.toSorted((a, b) => a.time - b.time);
  return replayDrops(inOrder, () => (name === 'ripples' ? options : REFLECTION_DROPS) as FieldOptions);
}

export function painterFor(name: FilmName, field: RippleField): Painter<AnyOptions> {
  const effect = FILMED[name];
  const special = {
    lit: litPainter,
    ripples: ripplesPainter,
    reflection: reflectionPainter,
    transition: () => transitionPainter(loadNext),
  };
  if (name in special) return special[name as keyof typeof special](field) as unknown as Painter<AnyOptions>;
  return ('mask' in effect.options ? waterPainter(effect) : effectPainter(effect)) as Painter<AnyOptions>;
}

/** The picture takes the top `share` of the height. */
function stretch(picture: CanvasImageSource | undefined, width: number, height: number, share = 1): HTMLCanvasElement {
  const context = createContext(width, height);
  context.imageSmoothingQuality = 'medium';
  if (picture) context.drawImage(picture, 0, 0, width, Math.round(height * share));
  return context.canvas;
}

async function loadNext({ next }: TransitionOptions & { next?: unknown }): Promise<SizedImage> {
  demand(typeof next === 'string', 'transition', 'next', 'the picture to change to', next);
  const image = await loadImage(next);
  return { image, width: image.width, height: image.height };
}

/** As `object-fit: cover` does. */
function cover(photo: SizedImage, width: number, height: number): HTMLCanvasElement {
  const context = createContext(width, height);
  const scale = Math.max(width / photo.width, height / photo.height);
  const [wide, tall] = [photo.width * scale, photo.height * scale];
  context.imageSmoothingQuality = 'medium';
  context.drawImage(photo.image, (width - wide) / 2, (height - tall) / 2, wide, tall);
  return context.canvas;
}
