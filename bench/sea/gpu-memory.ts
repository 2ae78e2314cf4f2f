const BYTES_PER_TEXEL: Record<string, number> = { R16F: 2, RG8: 2, RGBA16F: 8, RGBA32F: 16 };

/** The bytes of the textures, renderbuffers and buffers that are made while `run` runs. Other formats count as four. */
export function bytesAllocatedBy(run: () => void): number {
  const prototype = WebGL2RenderingContext.prototype;
  const { texStorage2D, texImage2D, renderbufferStorage, bufferData, generateMipmap } = prototype;
  const sizes = new Map<unknown, number>();
  const names = Object.keys(BYTES_PER_TEXEL) as 'R16F'[];
  const bytesOf = (format: number): number =>
    BYTES_PER_TEXEL[names.find((name) => prototype[name] === format) ?? ''] ?? 4;
  const bound = (gl: WebGL2RenderingContext, target: number): unknown =>
    gl.getParameter(target === gl.TEXTURE_2D ? gl.TEXTURE_BINDING_2D : gl.TEXTURE_BINDING_CUBE_MAP);
  const mipmapped = new Set<unknown>();
  function noteTexture(
    gl: WebGL2RenderingContext,
    target: number,
    format: number,
    width: number,
    height: number,
  ): void {
    sizes.set(bound(gl, target), width * height * bytesOf(format) * (target === gl.TEXTURE_2D ? 1 : 6));
  }
  prototype.texStorage2D = function (...args) {
    noteTexture(this, args[0], args[2], args[3], args[4]);
    texStorage2D.apply(this, args);
  };
  prototype.texImage2D = function (this: WebGL2RenderingContext, ...args: unknown[]) {
    const [target, , format, width, height] = args as number[];
    if (args.length > 6) noteTexture(this, target, format, width, height);
    Reflect.apply(texImage2D, this, args);
  };
  prototype.generateMipmap = function (target) {
    mipmapped.add(bound(this, target));
    generateMipmap.call(this, target);
  };
  prototype.renderbufferStorage = function (...args) {
    sizes.set(this.getParameter(this.RENDERBUFFER_BINDING), args[2] * args[3] * bytesOf(args[1]));
    renderbufferStorage.apply(this, args);
  };
  prototype.bufferData = function (this: WebGL2RenderingContext, ...args: unknown[]) {
    sizes.set(args[1], (args[1] as ArrayBufferView).byteLength ?? args[1]);
    Reflect.apply(bufferData, this, args);
  };
  try {
    run();
  } finally {
    Object.assign(prototype, { texStorage2D, texImage2D, renderbufferStorage, bufferData, generateMipmap });
  }
  return [...sizes].reduce((sum, [object, size]) => sum + size * (mipmapped.has(object) ? 4 / 3 : 1), 0);
}
