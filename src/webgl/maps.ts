import type { MapSource, PixelMap } from '../effects/effect.ts';
import * as GL from './constants.ts';
import { createContext } from './device.ts';
import type { Gpu } from './gpu.ts';
import { loadStill, type Still } from './load-image.ts';
import { type PainterLayout, texelSize } from './painter.ts';
import type { Texture, Values } from './program.ts';

export interface MapSettings {
  /** Lays the map out as the photo is. It is then clamped. */
  fit?: PainterLayout['fit'];
  /** The shader must read it as linear light. */
  isSrgb?: boolean;
}

/** The textures of one effect other than its picture. They repeat, and have mipmaps. */
export interface Maps {
  /** Replaces the maps once all of these have arrived. If one fails, the old ones stay. */
  load(sources: Record<string, MapSource>): Promise<void>;
  bind(gpu: Gpu, values: Values, settingsOf?: (name: string) => MapSettings): void;
}

export function createMaps(): Maps {
  let decoded = new Map<MapSource, Promise<Still>>();
  let images: (readonly [name: string, image: Still])[] = [];
  const bound = new WeakMap<Texture, Still>();
  return {
    async load(sources) {
      const wanted = new Map(Object.values(sources).map((source) => [source, decoded.get(source) ?? decode(source)]));
      decoded = wanted;
      const arrived = await Promise.all(
        Object.entries(sources).map(async ([name, source]) => [name, (await wanted.get(source)) as Still] as const),
      );
      if (decoded === wanted) images = arrived;
    },
    bind(gpu, values, settingsOf) {
      for (const [name, image] of images) {
        const { fit, isSrgb } = settingsOf?.(name) ?? {};
        const source = fit ? fit({ image: upright(image), width: image.width, height: image.height }) : image;
        const texture = gpu.map(`map ${name}`, source, fit ? GL.CLAMP_TO_EDGE : GL.REPEAT);
        if (isSrgb && bound.get(texture) !== source) {
          gpu.gl.texImage2D(GL.TEXTURE_2D, 0, GL.SRGB8_ALPHA8, GL.RGBA, GL.UNSIGNED_BYTE, source);
          gpu.gl.generateMipmap(GL.TEXTURE_2D);
        }
        bound.set(texture, source);
        bindTexture(values, name, texture);
      }
    },
  };
}

/** Sets a sampler, and the uniforms that Unity sets along with it. */
export function bindTexture(values: Values, name: string, texture: Texture): void {
  values[name] = texture;
  values[`${name}_TexelSize`] = texelSize(texture);
  values[`${name}_ST`] ??= [1, 1, 0, 0];
}

/** Bytes never go through a bitmap, which WebKit would premultiply. */
async function decode(source: MapSource): Promise<Still> {
  if (source instanceof ImageData) return new ImageData(source.data.slice(), source.width);
  return typeof source !== 'string' && 'pixels' in source ? topRowFirst(source) : loadStill(source);
}

function topRowFirst({ width, height, pixels }: PixelMap): ImageData {
  const image = new ImageData(width, height);
  const stride = width * 4;
  for (let row = 0; row < height; row++) {
    image.data.set(pixels.subarray(row * stride, (row + 1) * stride), (height - 1 - row) * stride);
  }
  return image;
}

const uprights = /* @__PURE__ */ new WeakMap<Still, HTMLCanvasElement>();

/** A map in a form that a canvas can draw, the right way up. */
function upright(image: Still): HTMLImageElement | HTMLCanvasElement {
  if ('localName' in image) return image;
  if (!uprights.has(image)) {
    const context = createContext(image.width, image.height);
    context.setTransform(1, 0, 0, -1, 0, image.height);
    if (image instanceof ImageData) context.putImageData(image, 0, 0);
    else context.drawImage(image, 0, 0);
    uprights.set(image, context.canvas);
  }
  return uprights.get(image) as HTMLCanvasElement;
}
