import type { FrameSource } from './job.ts';

/**
 * Frames that fail, rather than come out blank, once the GPU process has died. A context says that it is lost only some
 * time after it starts to give zeros, and a renderer may restore it, with its simulation wiped, between two frames. So
 * a context of our own, which is never restored, must give back a white pixel after each step.
 */
export async function guardFrames(open: () => Promise<FrameSource>): Promise<FrameSource> {
  const gl = Object.assign(document.createElement('canvas'), { width: 1, height: 1 }).getContext('webgl2');
  if (!gl) throw new Error('this browser offers no WebGL2');
  gl.clearColor(1, 1, 1, 1);
  const confirm = (): void => {
    const pixel = new Uint8Array(4);
    gl.clear(gl.COLOR_BUFFER_BIT);
    gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
    if (pixel[0] === 255) return;
    throw new Error("the browser's GPU process stopped. A loop with no end, or too little memory, can do that");
  };
  const source = await open().finally(confirm);
  const pixels = async (time: number): Promise<Uint8Array> => source.pixels(time);
  return { size: source.size, pixels: (time) => pixels(time).finally(confirm) };
}
