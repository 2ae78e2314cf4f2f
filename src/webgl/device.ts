import type { Drawable, LinkedProgram } from './program.ts';

/** A WebGL2 context, and the programs that have been linked in it. */
export interface Device {
  canvas: HTMLCanvasElement;
  gl: WebGL2RenderingContext;
  programs: Map<Drawable, LinkedProgram>;
}

export function createDevice(): Device {
  const canvas = document.createElement('canvas');
  const gl = canvas.getContext('webgl2', { antialias: false, depth: false });
  if (!gl) throw new Error('ripplelab: WebGL2 is not available');
  return { canvas, gl, programs: new Map() };
}

/** Frees the context now. Left to the garbage collector, it would still count toward the browser's limit. */
export function destroyDevice({ gl }: Device): void {
  gl.getExtension('WEBGL_lose_context')?.loseContext();
}

/** Setting a canvas's size clears and reallocates it, even when the size is the same. */
export function resizeCanvas(canvas: HTMLCanvasElement, width: number, height: number): void {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
}

/** A canvas's fonts are those of its `owner`. */
export function createContext(
  width: number,
  height: number,
  owner = document,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const canvas = owner.createElement('canvas');
  resizeCanvas(canvas, width, height);
  return canvas.getContext('2d', settings) as CanvasRenderingContext2D;
}
