import * as GL from './constants.ts';
import type { Device } from './device.ts';
import { type Drawable, linkProgram, type Texture, type Values } from './program.ts';

/** One picture's use of a device. It owns textures by name, so that asking again reuses them. */
export interface Gpu {
  gl: WebGL2RenderingContext;
  /** The size of the output, in pixels. It lies in the bottom-left corner of the device's canvas. */
  width: number;
  height: number;
  /** A texture to draw into. It starts as zeros, and keeps its contents while its size is the same. */
  target(name: string, width: number, height: number, format: number, filter: number): Texture;
  /** A texture with these pixels. It is left bound. */
  upload(
    name: string,
    source: HTMLCanvasElement | ImageBitmap,
    wrap: number,
    premultiply?: boolean,
    filter?: number,
  ): Texture;
  /** With no target, each of these works on the output. */
  clear(target?: Texture): void;
  /** Covers the target, or draws triangles from `vertices`: four floats each, read as TEXCOORD0. */
  draw(program: Drawable, values: Values, target?: Texture, vertices?: Float32Array, vertexCount?: number): void;
  dispose(): void;
}

/** As in Unity's Graphics.Blit, positions are also uvs. */
const QUAD = [0, 0, 1, 0, 0, 1, 0, 1, 1, 0, 1, 1];

export function createGpu({ gl, programs }: Device): Gpu {
  const textures = new Map<string, Texture>();
  const quad = gl.createBuffer();
  const stream = gl.createBuffer();
  gl.bindBuffer(GL.ARRAY_BUFFER, quad);
  gl.bufferData(GL.ARRAY_BUFFER, new Float32Array(QUAD), GL.STATIC_DRAW);

  function release(texture?: Texture): void {
    gl.deleteTexture(texture?.handle ?? null);
    gl.deleteFramebuffer(texture?.framebuffer ?? null);
  }

  /** The texture with this name, bound. It is made anew unless it has this size. */
  function obtain(name: string, width: number, height: number, wrap: number, filter: number): Texture {
    let texture = textures.get(name);
    if (texture?.width !== width || texture.height !== height) {
      release(texture);
      texture = { handle: gl.createTexture(), width, height };
      textures.set(name, texture);
    }
    gl.bindTexture(GL.TEXTURE_2D, texture.handle);
    gl.texParameteri(GL.TEXTURE_2D, GL.TEXTURE_MAG_FILTER, filter);
    gl.texParameteri(GL.TEXTURE_2D, GL.TEXTURE_MIN_FILTER, filter);
    gl.texParameteri(GL.TEXTURE_2D, GL.TEXTURE_WRAP_S, wrap);
    gl.texParameteri(GL.TEXTURE_2D, GL.TEXTURE_WRAP_T, wrap);
    return texture;
  }

  function aim(target?: Texture): void {
    gl.bindFramebuffer(GL.FRAMEBUFFER, target?.framebuffer ?? null);
    gl.viewport(0, 0, (target ?? gpu).width, (target ?? gpu).height);
  }

  const gpu: Gpu = {
    gl,
    width: 1,
    height: 1,
    target(name, width, height, format, filter) {
      const texture = obtain(name, width, height, GL.CLAMP_TO_EDGE, filter);
      if (!texture.framebuffer) {
        texture.framebuffer = gl.createFramebuffer();
        gl.texStorage2D(GL.TEXTURE_2D, 1, format, width, height);
        aim(texture);
        gl.framebufferTexture2D(GL.FRAMEBUFFER, GL.COLOR_ATTACHMENT0, GL.TEXTURE_2D, texture.handle, 0);
      }
      return texture;
    },
    upload(name, source, wrap, premultiply = false, filter = GL.LINEAR) {
      const texture = obtain(name, source.width, source.height, wrap, filter);
      gl.pixelStorei(GL.UNPACK_FLIP_Y_WEBGL, true);
      gl.pixelStorei(GL.UNPACK_PREMULTIPLY_ALPHA_WEBGL, premultiply);
      gl.texImage2D(GL.TEXTURE_2D, 0, GL.RGBA, GL.RGBA, GL.UNSIGNED_BYTE, source);
      return texture;
    },
    clear(target) {
      aim(target);
      gl.clear(GL.COLOR_BUFFER_BIT);
    },
    draw(program, values, target, vertices, vertexCount = 6) {
      let linked = programs.get(program);
      if (!linked) {
        linked = linkProgram(gl, program);
        programs.set(program, linked);
      }
      aim(target);
      gl.useProgram(linked.handle);
      for (let i = 0; i < linked.setters.length; i++) linked.setters[i](values);
      gl.bindBuffer(GL.ARRAY_BUFFER, vertices ? stream : quad);
      if (vertices) gl.bufferData(GL.ARRAY_BUFFER, vertices, GL.DYNAMIC_DRAW, 0, vertexCount * 4);
      for (let location = 0; location < 2; location++) {
        gl.enableVertexAttribArray(location);
        gl.vertexAttribPointer(location, vertices ? 4 : 2, GL.FLOAT, false, 0, 0);
      }
      gl.drawArrays(GL.TRIANGLES, 0, vertexCount);
    },
    dispose() {
      textures.forEach(release);
      gl.deleteBuffer(quad);
      gl.deleteBuffer(stream);
    },
  };
  return gpu;
}
