import { HalfFloatType, type Texture, UnsignedByteType, Vector2, type WebGLRenderTarget } from 'three';
import { TargetPool, unfiltered } from '../textures/target-pool.ts';
import type { Frame } from './frame.ts';

const corner = /* @__PURE__ */ new Vector2();

/** Copies of what a frame has drawn so far. */
export class Grabber {
  private readonly frame: Frame;
  private readonly resolved = new TargetPool(unfiltered);
  private readonly named = new Map<string, TargetPool>();

  constructor(frame: Frame) {
    this.frame = frame;
  }

  /** The viewport in gamma space, in a texture that is kept under `name`. */
  grab(name: string, isLinear: boolean): Texture {
    const { host, target, viewport } = this.frame;
    const pool = this.named.get(name) ?? new TargetPool();
    this.named.set(name, pool);
    const isDeep = target !== null && target.texture.type !== UnsignedByteType;
    const copy = pool.get(viewport.z, viewport.w, isDeep ? HalfFloatType : UnsignedByteType);
    if (target) {
      host.copier.copy('FLAT', this.resolve(target), copy, isLinear ? 'toGamma' : 'none');
    } else {
      const plain = isLinear ? this.resolved.get(viewport.z, viewport.w, UnsignedByteType) : copy;
      host.renderer.initRenderTarget(plain);
      host.renderer.copyFramebufferToTexture(plain.texture, corner.set(viewport.x, viewport.y));
      this.fillOverhang(plain);
      if (isLinear) host.copier.copy('FLAT', plain.texture, copy, 'toGamma');
    }
    return copy.texture;
  }

  /** At a fractional pixel ratio, three.js rounds the viewport up and the canvas down. The edge fills that gap. */
  private fillOverhang({ texture, width, height }: WebGLRenderTarget): void {
    const { gl, renderer } = this.frame.host;
    const { x, y } = this.frame.viewport;
    const columns = Math.min(width, gl.drawingBufferWidth - x);
    const rows = Math.min(height, gl.drawingBufferHeight - y);
    if ((columns === width && rows === height) || columns <= 0 || rows <= 0) return;
    const right = x + columns - 1;
    const top = y + rows - 1;
    const { __webglTexture } = renderer.properties.get(texture) as { __webglTexture: WebGLTexture };
    renderer.state.bindTexture(gl.TEXTURE_2D, __webglTexture);
    gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, width - 1, 0, right, y, 1, rows);
    gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, 0, height - 1, x, top, columns, 1);
    gl.copyTexSubImage2D(gl.TEXTURE_2D, 0, width - 1, height - 1, right, top, 1, 1);
    renderer.state.unbindTexture();
  }

  /** The target as it is, with its samples resolved. The copier's region is left on the viewport's part of it. */
  resolve({ texture, width, height }: WebGLRenderTarget): Texture {
    const { gl, renderer, copier } = this.frame.host;
    const { x, y, z, w } = this.frame.viewport;
    const copy = this.resolved.get(width, height, texture.type, texture);
    const drawn = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING);
    copier.enter(copy);
    // Bound behind three.js's back and then put back, so that its record of the bindings stays true.
    const read = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, drawn);
    renderer.state.buffers.color.setMask(true);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, read);
    copier.leave();
    copier.region.set(z / width, w / height, x / width, y / height);
    return copy.texture;
  }

  dispose(): void {
    this.resolved.dispose();
    for (const pool of this.named.values()) pool.dispose();
  }
}
