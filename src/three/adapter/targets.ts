// Work on render targets that three.js has no public way to do.
import { type Texture, Vector4, type WebGLRenderer, type WebGLRenderTarget } from 'three';
import { unsupportedThree } from './requirements.ts';

type Target = WebGLRenderTarget & { isXRRenderTarget?: boolean };

/** Whether materials tone map and encode their colours for this target, as they do for the canvas. */
export function isDisplay(target: Target | null): boolean {
  return target === null || target.isXRRenderTarget === true;
}

/** Passes a target off as a headset's, so that three.js draws on it with the very programs that it has for the canvas. */
export function setDisplay(target: Target, on: boolean): void {
  target.isXRRenderTarget = on;
}

/** Makes `getCurrentViewport` return the renderer's own vector in place of a copy. */
const OWN_VIEWPORT = /* @__PURE__ */ Object.assign(/* @__PURE__ */ new Vector4(), { copy: (own: Vector4) => own });

/** Puts back the part of a target that one eye of an `ArrayCamera` draws on. `setViewport` would also change the canvas's. */
export function setCurrentViewport(renderer: WebGLRenderer, viewport: Vector4): void {
  renderer.state.viewport(renderer.getCurrentViewport(OWN_VIEWPORT).copy(viewport));
}

/** The last material may have masked them, which would also mask a clear or a copy. */
export function enableWrites({ state }: WebGLRenderer): void {
  state.buffers.color.setMask(true);
  state.buffers.depth.setMask(true);
}

/** Copies a framebuffer, with its samples resolved, to the current target. three.js resolves only as a render ends. */
export function resolveFramebuffer(
  renderer: WebGLRenderer,
  source: WebGLFramebuffer | null,
  width: number,
  height: number,
): void {
  const gl = renderer.getContext() as WebGL2RenderingContext;
  // The binding is put back, so that three.js's record of it stays true.
  const read = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, source);
  enableWrites(renderer);
  gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
  gl.bindFramebuffer(gl.READ_FRAMEBUFFER, read);
}

/** Binds a texture while `use` runs. `copyFramebufferToTexture` can fill only a whole one. */
export function withTextureBound(renderer: WebGLRenderer, texture: Texture, use: () => void): void {
  const { __webglTexture } = renderer.properties.get(texture) as { __webglTexture?: WebGLTexture };
  if (!__webglTexture) throw unsupportedThree("record of a texture's WebGL object");
  renderer.state.bindTexture(renderer.getContext().TEXTURE_2D, __webglTexture);
  use();
  renderer.state.unbindTexture();
}
