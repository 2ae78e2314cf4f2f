import * as GL from '../webgl/constants.ts';
import { resizeCanvas } from '../webgl/device.ts';
import { createGpu } from '../webgl/gpu.ts';
import type { DrawFrame, Painter } from '../webgl/painter.ts';
import type { Texture } from '../webgl/program.ts';
import { createLayer, type Layer } from './layer.ts';
import { findDevice } from './pool.ts';
import { createContext, type Picture } from './source.ts';
import { snappedLength, type View } from './view.ts';

/** All that exists only while an effect is showing: a canvas on the page, and memory on the GPU. */
export interface Display<Options> extends Layer {
  gl: WebGL2RenderingContext;
  /** Draws a frame. Only what differs from the last one is set up again, and a `live` picture always differs. */
  draw(view: View, picture: Picture, live: boolean, options: Options, time: number, delta: number): void;
  close(): void;
}

/** About Chromium's limit on a drawing buffer. */
const MAX_PIXELS = 3e7;

/** Undefined while the context is lost. */
export function openDisplay<Options>(
  first: View,
  painter: Painter<Options>,
  onChange: () => void,
): Display<Options> | undefined {
  const device = findDevice();
  const { gl, canvas: source } = device;
  if (gl.isContextLost()) return;
  device.isBorrowed = true;

  const maxSide: number = gl.getParameter(GL.MAX_TEXTURE_SIZE);
  const gpu = createGpu(device);
  const copy = device.isShared ? createContext() : undefined;
  const { canvas } = copy ?? device;
  const layer = createLayer(first, canvas, onChange);
  const scratch = createContext();
  let shownView: View | undefined;
  let shownPicture: Picture | undefined;
  let shownOptions: Options | undefined;
  let texture: Texture;
  let drawFrame: DrawFrame;
  let shrink: number;

  return {
    ...layer,
    gl,
    draw(view, picture, live, options, time, delta) {
      // When the element is resized, the old picture is stretched until the new one has loaded.
      const isNew = picture !== shownPicture;
      if (isNew) {
        const width = snappedLength(view.rect.x + view.left, view.width, view.scale) || 1;
        const height = snappedLength(view.rect.y + view.top, view.height, view.scale) || 1;
        shrink = Math.min(1, maxSide / width, maxSide / height, Math.sqrt(MAX_PIXELS / width / height));
        gpu.width = Math.ceil(width * shrink);
        gpu.height = Math.ceil(height * shrink);
        resizeCanvas(canvas, gpu.width, gpu.height);
        resizeCanvas(source, Math.max(source.width, gpu.width), Math.max(source.height, gpu.height));
      }
      if (isNew || live || (view !== shownView && picture.scrolls)) {
        const { width, height } = picture.size?.(maxSide) ?? gpu;
        const plain = painter.plainPicture;
        resizeCanvas(scratch.canvas, width, height);
        scratch.reset();
        scratch.scale(shrink, shrink);
        picture.paint(scratch, view);
        texture = gpu.upload(
          'picture',
          scratch.canvas,
          plain ? GL.CLAMP_TO_EDGE : GL.MIRRORED_REPEAT,
          !plain,
          picture.filter,
        );
        if (!live) resizeCanvas(scratch.canvas, 1, 1);
      }
      if (isNew || options !== shownOptions)
        drawFrame = painter.prepare(gpu, texture, options, view.width || 1, view.height || 1);
      drawFrame(time, delta);
      copy?.reset();
      copy?.drawImage(source, 0, gpu.height - source.height);
      if (isNew || view !== shownView) layer.track(view, picture.isOpaque);
      shownView = view;
      shownPicture = picture;
      shownOptions = options;
    },
    close() {
      layer.remove();
      gpu.dispose();
      resizeCanvas(canvas, 1, 1);
      device.isBorrowed = false;
    },
  };
}
