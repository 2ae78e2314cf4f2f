import type { Rect } from '../effects/area.ts';
import * as GL from '../webgl/constants.ts';
import { createContext, resizeCanvas } from '../webgl/device.ts';
import { createGpu, type Gpu } from '../webgl/gpu.ts';
import type { DrawFrame, PainterLayout } from '../webgl/painter.ts';
import type { Texture } from '../webgl/program.ts';
import { createThumbnail, isOpaque } from '../webgl/thumbnail.ts';
import { Governor } from './governor.ts';
import { Layer } from './layer/layer.ts';
import type { Photo } from './picture/photo.ts';
import type { Picture } from './picture/picture.ts';
import type { Playback } from './playback.ts';
import { findDevice } from './pool.ts';
import { type Box, snap, type View } from './view.ts';

/** The most that a canvas may have on older iPhones. */
const MAX_PIXELS = 4096 * 4096;

const INSPECTION_DELAY = 90;

interface Pass {
  effect: Playback;
  /** What `draw` was prepared with. */
  options: object | undefined;
  draw: DrawFrame;
}

/** All that exists only while effects are showing, or about to: a canvas, and memory on the GPU. */
export class Display {
  readonly layer: Layer;
  readonly governor = new Governor();
  readonly #device = findDevice();
  readonly #gpu = createGpu(this.#device);
  readonly #maxSide: number = this.#device.gl.getParameter(GL.MAX_TEXTURE_SIZE);
  readonly #hasWideScreen = matchMedia('(color-gamut: p3)').matches && 'drawingBufferColorSpace' in this.#device.gl;
  /** Frames are copied into this from the shared device. */
  readonly #copy = this.#device.isShared ? createContext(1, 1) : undefined;
  /** Each effect has textures of its own, which last while others come and go. */
  readonly #gpus = new Map<Playback, Gpu>();
  #scratch!: CanvasRenderingContext2D;
  #colorSpace?: PredefinedColorSpace;
  #passes: Pass[] = [];
  #view?: View;
  #trackedView?: View;
  #picture?: Picture;
  #texture!: Texture;
  #photo: Rect = [0, 0, 1, 1];
  /** Of a picture that has not been inspected yet. */
  #thumbnail?: CanvasRenderingContext2D;
  #isWhole = false;
  #isOpaque = false;
  /** The output hid the whole picture when the layer was last tracked. */
  #didCover = false;
  /** The canvas at full resolution, in device pixels from the picture's corner. */
  #box: Box = [];
  /** What the last upload was made for. */
  #format = '';

  constructor() {
    this.#device.isBorrowed = true;
    this.layer = new Layer((this.#copy ?? this.#device).canvas);
  }

  get isLost(): boolean {
    return this.#device.gl.isContextLost();
  }

  /** Gets all ready for a frame, but for the page itself. Only what differs from the last time is set up again. */
  prime(view: View, picture: Picture, effects: Playback[]): void {
    const isPlain = !!effects[0].painter.plainPicture;
    const scale = effects.every(({ options }) => options?.adaptive) ? this.governor.scale : 1;
    this.#chooseGamut(view, effects);
    const format = [this.#colorSpace, isPlain, scale, view.below].join();
    const isNew = picture !== this.#picture || format !== this.#format;
    const hasScrolled = view !== this.#view && picture.scrolls;
    this.#view = view;
    this.#picture = picture;
    this.#format = format;
    // When the element is resized, the old picture is stretched until the new one has loaded.
    if (isNew) this.#resize(view, scale);
    if (isNew || hasScrolled || picture.isLive?.()) this.#upload(picture, isPlain, isNew);
    if (isNew) this.#trackedView = undefined;
    const isChanged = (pass: Pass, at: number): boolean =>
      pass.effect !== effects[at] || pass.options !== effects[at].options;
    if (isNew || hasScrolled || effects.length !== this.#passes.length || this.#passes.some(isChanged))
      this.#prepare(effects);
    if (isNew) {
      // A canvas gets its memory when it is first drawn to.
      this.#makeRoom();
      this.#gpu.clear();
      setTimeout(() => this.#inspect(), INSPECTION_DELAY);
    }
  }

  draw(view: View, picture: Picture, effects: Playback[]): void {
    const { canvas } = this.#device;
    const { width, height } = this.#gpu;
    this.prime(view, picture, effects);
    this.#inspect();
    if (!this.#isWhole) throw new Error('ripplelab: the GPU has no memory left for this picture');
    const covers = this.#isOpaque && !effects.some(({ painter }) => painter.uncovers?.());
    if (view !== this.#trackedView || covers !== this.#didCover) {
      const wasOverlay = this.layer.isOverlay;
      this.layer.track(view, picture, covers);
      this.#didCover = covers;
      this.#trackedView = view;
      if (this.layer.isOverlay !== wasOverlay) this.#prepare(effects);
    }
    this.#makeRoom();
    for (const { effect, draw } of this.#passes) draw(effect.time, effect.delta, effect.elapsed);
    this.#copy?.clearRect(0, 0, width, height);
    this.#copy?.drawImage(canvas, 0, this.#gpu.height - canvas.height);
    this.governor.count(this.#box[2] * this.#box[3]);
  }

  close(): void {
    this.#thumbnail = undefined;
    this.layer.remove();
    for (const gpu of [this.#gpu, ...this.#gpus.values()]) gpu.dispose();
    resizeCanvas((this.#copy ?? this.#device).canvas, 1, 1);
    this.#device.isBorrowed = false;
  }

  /** A wide-gamut screen gets the picture's full colours, unless an effect adds its own, which are sRGB. */
  #chooseGamut({ element }: View, effects: Playback[]): void {
    const { gl } = this.#device;
    const isWide =
      this.#hasWideScreen && !this.#copy && effects.every(({ painter, chosen }) => painter.refracts && !chosen.color);
    const colorSpace = isWide ? 'display-p3' : 'srgb';
    if (colorSpace === this.#colorSpace) return;
    this.#colorSpace = colorSpace;
    this.#scratch = createContext(1, 1, element.ownerDocument, { colorSpace });
    // Not every browser can paint a wide picture.
    const painted = this.#scratch.getContextAttributes().colorSpace ?? 'srgb';
    if (gl.drawingBufferColorSpace && gl.drawingBufferColorSpace !== painted) gl.drawingBufferColorSpace = painted;
  }

  #resize(view: View, scale: number): void {
    const gpu = this.#gpu;
    this.#box = snap(view, [0, -view.above, view.width, view.above + view.height + view.below]);
    const [, , width, height] = this.#box;
    const shrink = Math.min(scale, this.#maxSide / Math.max(width, height), Math.sqrt(MAX_PIXELS / width / height));
    gpu.width = Math.floor(width * shrink) || 1;
    gpu.height = Math.floor(height * shrink) || 1;
    resizeCanvas((this.#copy ?? this.#device).canvas, gpu.width, gpu.height);
  }

  /** The shared canvas grows to hold the largest of its users, for as long as that is within the limit. */
  #makeRoom(): void {
    const { canvas } = this.#device;
    const { width, height } = this.#gpu;
    const wide = Math.max(canvas.width, width);
    const tall = Math.max(canvas.height, height);
    if (wide * tall > MAX_PIXELS) resizeCanvas(canvas, width, height);
    else resizeCanvas(canvas, wide, tall);
  }

  /** Paints the picture at the size of the output. */
  #paint(context: CanvasRenderingContext2D, standIn?: Photo): Box | undefined {
    const picture = this.#picture as Picture;
    const view = this.#view as View;
    const [, top, fullWidth, fullHeight] = this.#box;
    const [width, height] = picture.size?.map((side) => Math.min(side, this.#maxSide)) ?? [
      this.#gpu.width,
      this.#gpu.height,
    ];
    resizeCanvas(context.canvas, width, height);
    context.save();
    context.clearRect(0, 0, width, height);
    context.scale(width / fullWidth, height / fullHeight);
    context.translate(0, -top);
    const photo = picture.paint(context, view, standIn);
    // A photo that covers the element runs on into the room beneath it.
    const foot = snap(view, [0, 0, 0, view.height + view.above])[3];
    if (!picture.size) context.clearRect(0, foot, fullWidth, fullHeight);
    context.restore();
    return photo;
  }

  #upload(picture: Picture, isPlain: boolean, isNew: boolean): void {
    const { canvas } = this.#scratch;
    const view = this.#view as View;
    const [, top, width, height] = this.#box;
    const [x, y, w, h] = this.#paint(this.#scratch) ?? snap(view, [0, 0, view.width, view.height]);
    this.#photo = [x / width, 1 - (y + h - top) / height, w / width, h / height];
    this.#texture = this.#gpu.upload(
      'picture',
      canvas,
      isPlain ? GL.CLAMP_TO_EDGE : GL.MIRRORED_REPEAT,
      !isPlain,
      picture.filter,
    );
    // What a video shows may change, and a sheet is cut into frames, so neither counts as opaque.
    if (isNew) this.#thumbnail = createThumbnail(picture.isLive || picture.size ? undefined : canvas);
    if (!picture.isLive && !picture.scrolls) resizeCanvas(canvas, 1, 1);
  }

  /** Learns whether a new picture arrived, and is opaque. That waits for the GPU, so priming leaves it a moment. */
  #inspect(): void {
    if (!this.#thumbnail) return;
    this.#isOpaque = isOpaque(this.#thumbnail);
    this.#thumbnail = undefined;
    this.#isWhole = this.#device.gl.getError() !== GL.OUT_OF_MEMORY;
  }

  /** Each effect draws the one before it, and the last draws to the canvas. */
  #prepare(effects: Playback[]): void {
    const view = this.#view as View;
    const { width, height } = this.#gpu;
    const layout: PainterLayout = {
      width: view.width || 1,
      height: view.above + view.height + view.below || 1,
      photo: this.#photo,
      isOverlay: this.layer.isOverlay && effects.length === 1 && !this.#copy && !this.#picture?.hideContent,
      fit: (photo) => {
        const context = createContext(1, 1, view.element.ownerDocument, { colorSpace: this.#colorSpace });
        this.#paint(context, photo);
        return context.canvas;
      },
    };
    for (const [effect, gpu] of this.#gpus) {
      if (effects.includes(effect)) continue;
      gpu.dispose();
      this.#gpus.delete(effect);
    }
    let input = this.#texture;
    this.#passes = effects.map((effect, at) => {
      const gpu = Object.assign(this.#gpus.get(effect) ?? createGpu(this.#device), { width, height });
      this.#gpus.set(effect, gpu);
      const isLast = at === effects.length - 1;
      gpu.output = isLast ? undefined : gpu.target('output', width, height, GL.RGBA8, GL.LINEAR, GL.MIRRORED_REPEAT);
      const draw = effect.painter.prepare(gpu, input, effect.options as never, layout);
      input = gpu.output ?? input;
      return { effect, options: effect.options, draw };
    });
  }
}
