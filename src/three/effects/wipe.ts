import type { WebGLRenderTarget } from 'three';
import type { Host } from '../draw/host.ts';

const ZERO = /* @__PURE__ */ new Float32Array(4);

/** Clears a target to zero and its depth to the far plane, whatever the renderer's clear colour is. */
export function wipe({ copier, gl, renderer }: Host, target: WebGLRenderTarget): void {
  copier.enter(target);
  renderer.state.buffers.color.setMask(true);
  renderer.state.buffers.depth.setMask(true);
  gl.clearBufferfv(gl.COLOR, 0, ZERO);
  if (target.depthBuffer) renderer.clear(false, true, target.stencilBuffer);
  copier.leave();
}
