/** RGBA, top row first. Bytes run to 255, and floats, which are linear light, to 1 and beyond. */
export interface Pixels {
  data: Uint8ClampedArray | Float32Array;
  width: number;
  height: number;
}

/** The file's own numbers: a texture may hold normals or a mask, and a colour profile must not change them. */
export const AS_STORED = { premultiplyAlpha: 'none', colorSpaceConversion: 'none' } as const;

export const isFloat = ({ data }: Pixels): boolean => data instanceof Float32Array;

/** The number that stands for 1. */
export const unitOf = (pixels: Pixels): number => (isFloat(pixels) ? 1 : 255);

export function blankLike(pixels: Pixels, width: number, height: number): Pixels {
  return { data: new (isFloat(pixels) ? Float32Array : Uint8ClampedArray)(4 * width * height), width, height };
}

interface Channels {
  width: number;
  height: number;
  count: number;
  isGrey: boolean;
  holdsFloats?: boolean;
}

/** An image from a file's channels, which `read` gives pixel by pixel. As in Unity, the first extra one is alpha. */
export function fromChannels(
  { width, height, count, isGrey, holdsFloats }: Channels,
  read: (channel: number, at: number) => number,
): Pixels {
  const area = width * height;
  const data = holdsFloats ? new Float32Array(4 * area).fill(1) : new Uint8ClampedArray(4 * area).fill(255);
  for (const [lane, channel] of (isGrey ? [0, 0, 0, 1] : [0, 1, 2, 3]).entries()) {
    if (channel < count) for (let at = 0; at < area; at++) data[4 * at + lane] = read(channel, at);
  }
  return { data, width, height };
}

/** A part of an image. With `flipped`, its bottom row comes first. */
export function crop(
  source: Pixels,
  left: number,
  top: number,
  width: number,
  height: number,
  flipped = false,
): Pixels {
  const part = blankLike(source, width, height);
  for (let row = 0; row < height; row++) {
    const start = 4 * ((top + row) * source.width + left);
    part.data.set(source.data.subarray(start, start + 4 * width), 4 * width * (flipped ? height - 1 - row : row));
  }
  return part;
}

export const upsideDown = (pixels: Pixels): Pixels => crop(pixels, 0, 0, pixels.width, pixels.height, true);

/** Through WebGL, as a 2D canvas would premultiply alpha and lose the colour of clear pixels. */
export function pixelsOf(image: ImageBitmap | HTMLImageElement): Pixels {
  const { width, height } = image;
  // Some builds of WebKit have no WebGL in an OffscreenCanvas, and a worker has nothing else.
  const gl =
    typeof document === 'undefined'
      ? new OffscreenCanvas(1, 1).getContext('webgl2')
      : document.createElement('canvas').getContext('webgl2');
  if (!gl || Math.max(width, height) > gl.getParameter(gl.MAX_TEXTURE_SIZE)) {
    throw new Error(`this browser cannot hold a texture of ${width}x${height}`);
  }
  const texture = gl.createTexture();
  gl.bindTexture(gl.TEXTURE_2D, texture);
  gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.NONE);
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image);
  gl.bindFramebuffer(gl.FRAMEBUFFER, gl.createFramebuffer());
  gl.framebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
  const data = new Uint8ClampedArray(4 * width * height);
  gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, data);
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return { data, width, height };
}
