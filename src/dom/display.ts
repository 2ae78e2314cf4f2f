import * as GL from '../webgl/constants.ts';
import { resizeCanvas } from '../webgl/device.ts';
import type { DrawFrame, Painter } from '../webgl/painter.ts';
import type { Texture } from '../webgl/program.ts';
import { createLayer, type Layer } from './layer.ts';
import { borrow } from './pool.ts';
import { createContext, type Picture } from './source.ts';
import { snappedLength, type View } from './view.ts';

/** All that exists only while an effect is showing: a canvas on the page, and memory on the GPU. */
export interface Display<Options> {
  layer: Layer;
  isLost(): boolean;
  /** Draws a frame. Only what differs from the last one is set up again, and a `live` picture always differs. */
  draw(view: View, picture: Picture, live: boolean, options: Options, time: number, delta: number): void;
  close(): void;
}

/** Chromium's limit on a drawing buffer. */
const MAX_PIXELS = 33e6;

/** Undefined while there is no context to draw with. */
export function openDisplay<Options>(
  first: View,
  painter: Painter<Options>,
  onChange: () => void,
): Display<Options> | undefined {
  const lease = borrow();
  if (!lease) return;
  const { gpu } = lease;
  const maxSide: number = gpu.gl.getParameter(GL.MAX_TEXTURE_SIZE);
  const layer = createLayer(first, lease.canvas, onChange);
  const scratch = createContext();
  let shownView: View | undefined;
  let shownPicture: Picture | undefined;
  let shownOptions: Options | undefined;
  let texture: Texture | undefined;
  let drawFrame: DrawFrame;
  let wantedWidth: number;
  let wantedHeight: number;

  /** What a size has to be multiplied by for the GPU to take it. */
  const fit = (width: number, height: number): number =>
    Math.min(1, maxSide / Math.max(width, height), Math.sqrt(MAX_PIXELS / width / height));

  function upload(view: View, picture: Picture, live: boolean): void {
    const width = picture.size?.[0] ?? wantedWidth;
    const height = picture.size?.[1] ?? wantedHeight;
    const shrink = fit(width, height);
    resizeCanvas(scratch.canvas, Math.ceil(width * shrink), Math.ceil(height * shrink));
    scratch.setTransform(shrink, 0, 0, shrink, 0, 0);
    scratch.clearRect(0, 0, width, height);
    picture.paint(scratch, view);
    const plain = painter.plainPicture;
    const uploaded = gpu.upload('picture', scratch.canvas, plain ? GL.CLAMP_TO_EDGE : GL.MIRRORED_REPEAT, !plain);
    if (uploaded !== texture) shownOptions = undefined;
    texture = uploaded;
    if (!live) resizeCanvas(scratch.canvas, 1, 1);
  }

  return {
    layer,
    isLost: () => gpu.gl.isContextLost(),
    draw(view, picture, live, options, time, delta) {
      // A picture that is on its way for a new size is worth waiting for. Until then, the old one is stretched.
      const isNew = picture !== shownPicture;
      if (isNew) {
        const { rect, left, top, width, height, scale } = view;
        wantedWidth = Math.max(1, snappedLength(rect.x + left, width, scale));
        wantedHeight = Math.max(1, snappedLength(rect.y + top, height, scale));
        const shrink = fit(wantedWidth, wantedHeight);
        lease.resize(Math.ceil(wantedWidth * shrink), Math.ceil(wantedHeight * shrink));
        shownOptions = undefined;
      }
      if (isNew || live || (view !== shownView && picture.scrolls)) upload(view, picture, live);
      if (options !== shownOptions)
        drawFrame = painter.prepare(gpu, texture as Texture, options, view.width, view.height);
      drawFrame(time, delta);
      lease.present();
      if (isNew || view !== shownView) layer.follow(view, picture.isOpaque);
      shownView = view;
      shownPicture = picture;
      shownOptions = options;
    },
    close() {
      layer.remove();
      lease.release();
    },
  };
}
