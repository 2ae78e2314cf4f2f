import {
  ClampToEdgeWrapping,
  DataTexture,
  LinearFilter,
  LinearMipmapLinearFilter,
  RepeatWrapping,
  type Texture,
} from 'three';
import type { PixelMap } from '../../effects/effect.ts';
import { isTexture } from '../values/uniform-value.ts';

const originals = /* @__PURE__ */ new WeakMap<PixelMap, DataTexture>();

function originalOf(map: PixelMap): DataTexture {
  const texture = originals.get(map) ?? new DataTexture(map.pixels, map.width, map.height);
  originals.set(map, texture);
  texture.wrapS = texture.wrapT = RepeatWrapping;
  texture.magFilter = LinearFilter;
  texture.minFilter = LinearMipmapLinearFilter;
  texture.generateMipmaps = true;
  return texture;
}

/** Effects scroll their maps, and three.js's default of clamping would smear them. */
function repeating(texture: Texture): Texture {
  if (texture.wrapS !== ClampToEdgeWrapping || texture.wrapT !== ClampToEdgeWrapping) return texture;
  texture.wrapS = texture.wrapT = RepeatWrapping;
  if (texture.version > 0) texture.needsUpdate = true;
  return texture;
}

/** One material's maps. A map made by code is cloned for each material: three.js uploads it once, and frees it with the last clone. */
export class Maps {
  readonly #clones = new Map<PixelMap, Texture>();

  textureOf(source: PixelMap | Texture): Texture {
    if (isTexture(source)) return repeating(source);
    const clone = this.#clones.get(source) ?? originalOf(source).clone();
    this.#clones.set(source, clone);
    return clone;
  }

  dispose(): void {
    for (const clone of this.#clones.values()) clone.dispose();
  }
}
