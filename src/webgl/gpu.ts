import * as GL from './constants.ts';
import type { Device } from './device.ts';
import type { Still } from './load-image.ts';
import { type Drawable, type LinkedProgram, linkProgram, type Texture, type Values } from './program.ts';

/** One picture's use of a device. It owns textures by name, so that asking again reuses them. */
export interface Gpu {
  gl: WebGL2RenderingContext;
  /** The size of the output, in pixels. It lies in the bottom-left corner of the device's canvas. */
  width: number;
  height: number;
  /** Takes the place of the canvas, when another effect follows. */
  output?: Texture;
  /** Drawing and clearing keep within this left, bottom, right and top, in uv. */
  region: ArrayLike<number>;
  /** A texture to draw into. It starts as zeros, and keeps its contents while its size is the same. */
  target(name: string, width: number, height: number, format: number, filter: number, wrap?: number): Texture;
  /** A texture with these pixels, as they are stored. It is left bound. */
  upload(name: string, source: Still, wrap: number, premultiply?: boolean, filter?: number): Texture;
  /** A texture with mipmaps. The same `source` is uploaded only once. */
  map(name: string, source: Still, wrap: number, premultiply?: boolean): Texture;
  /** Links a program ahead of its first draw. */
  link(program: Drawable): LinkedProgram;
  /** With no target, each of these works on the output. */
  clear(target?: Texture): void;
  /** Covers the target, or draws triangles from `vertices`: four floats each, read as TEXCOORD0. */
  draw(program: Drawable, values: Values, target?: Texture, vertices?: Float32Array, vertexCount?: number): void;
  dispose(): void;
}

/** As in Unity's Graphics.Blit, positions are also uvs. */
const QUAD = [0, 0, 1, 0, 0, 1, 0, 1, 1, 0, 1, 1];

export const EVERYWHERE: ArrayLike<number> = [0, 0, 1, 1];

export function createGpu({ gl, programs }: Device): Gpu {
  const textures = new Map<string, Texture>();
  const quad = gl.createBuffer();
  const stream = gl.createBuffer();
  gl.bindBuffer(GL.ARRAY_BUFFER, quad);
  gl.bufferData(GL.ARRAY_BUFFER, new Float32Array(QUAD), GL.STATIC_DRAW);
  gl.enable(GL.SCISSOR_TEST);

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

  function aim(target = gpu.output): void {
    const { width, height } = target ?? gpu;
    const { region } = gpu;
    const left = Math.floor(region[0] * width);
    const bottom = Math.floor(region[1] * height);
    gl.bindFramebuffer(GL.FRAMEBUFFER, target?.framebuffer ?? null);
    gl.viewport(0, 0, width, height);
    gl.scissor(
      left,
      bottom,
      Math.max(Math.ceil(region[2] * width) - left, 0),
      Math.max(Math.ceil(region[3] * height) - bottom, 0),
    );
  }

  const gpu: Gpu = {
    gl,
    width: 1,
    height: 1,
    region: EVERYWHERE,
    target(name, width, height, format, filter, wrap = GL.CLAMP_TO_EDGE) {
      const texture = obtain(name, width, height, wrap, filter);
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
      gl.pixelStorei(GL.UNPACK_COLORSPACE_CONVERSION_WEBGL, 0);
      gl.pixelStorei(GL.UNPACK_PREMULTIPLY_ALPHA_WEBGL, premultiply);
      gl.texImage2D(GL.TEXTURE_2D, 0, GL.RGBA, GL.RGBA, GL.UNSIGNED_BYTE, source);
      return texture;
    },
    map(name, source, wrap, premultiply) {
      if (textures.get(name)?.source !== source) {
        gpu.upload(name, source, wrap, premultiply).source = source;
        gl.texParameteri(GL.TEXTURE_2D, GL.TEXTURE_MIN_FILTER, GL.LINEAR_MIPMAP_LINEAR);
        gl.generateMipmap(GL.TEXTURE_2D);
      }
      return textures.get(name) as Texture;
    },
    clear(target) {
      aim(target);
      gl.clear(GL.COLOR_BUFFER_BIT);
    },
    link(program) {
      if (!programs.has(program)) programs.set(program, linkProgram(gl, program));
      return programs.get(program) as LinkedProgram;
    },
    draw(program, values, target, vertices, vertexCount = 6) {
      const linked = gpu.link(program);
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
