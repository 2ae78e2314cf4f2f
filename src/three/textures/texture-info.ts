import type { CubeTexture, Data3DTexture, DataArrayTexture, Texture } from 'three';
import { Vector2, Vector4 } from 'three';
import type { TextureDimension } from '../../format/shader.ts';
import type { NumericValue } from '../../material/numeric-value.ts';

/** The `_HDR` of a texture that holds its colours as they are. */
const PLAIN_HDR: readonly number[] = [1, 1, 0, 0];

const result = /* @__PURE__ */ new Vector4();
const size = /* @__PURE__ */ new Vector2();

export function dimensionOf(texture: Texture): TextureDimension {
  if ((texture as CubeTexture).isCubeTexture) return 'cube';
  if ((texture as Data3DTexture).isData3DTexture) return '3d';
  return (texture as DataArrayTexture).isDataArrayTexture || 'isCompressedArrayTexture' in texture ? '2dArray' : '2d';
}

export function isLoaded(texture: Texture): boolean {
  return (
    texture.version > 0 ||
    texture.isRenderTargetTexture ||
    'isDepthTexture' in texture ||
    'isExternalTexture' in texture ||
    ('isVideoTexture' in texture && sizeOf(texture).x > 0)
  );
}

/**
 * Whether the picture's top row is at v = 0, as in glTF. `GLTFLoader` leaves a `mimeType` on its textures. Any other
 * bitmap may have been turned over when it was decoded, and data has no top.
 */
export function isTopDown(texture: Texture): boolean {
  if (texture.flipY) return false;
  const image = texture.image as Partial<Element> | null;
  return texture.userData.mimeType !== undefined || image?.tagName !== undefined;
}

/** The result is overwritten by the next call, as are those below. */
export function sizeOf(texture: Texture): Vector2 {
  const given = Array.isArray(texture.image) ? texture.image[0] : texture.image;
  const image = given?.isDataTexture ? given.image : given;
  return size.set(
    image?.videoWidth ?? image?.naturalWidth ?? image?.width ?? 0,
    image?.videoHeight ?? image?.naturalHeight ?? image?.height ?? 0,
  );
}

export function texelSizeOf(texture: Texture | undefined): Vector4 {
  const { x, y } = texture ? sizeOf(texture) : size.set(1, 1);
  return x > 0 ? result.set(1 / x, 1 / y, x, y) : result.set(1, 1, 1, 1);
}

/** A texture's repeat and offset as Unity's `_ST`. */
export function tilingOf(texture: Texture | undefined): Vector4 {
  if (!texture) return result.set(1, 1, 0, 0);
  const { repeat, offset } = texture;
  return result.set(repeat.x, repeat.y, offset.x, isTopDown(texture) ? 1 - repeat.y - offset.y : offset.y);
}

/** The uniforms that go with a texture, such as `_MainTex_ST`, by suffix. */
export const TEXTURE_UNIFORMS: Record<string, (texture: Texture | undefined) => NumericValue> = {
  ST: tilingOf,
  TexelSize: texelSizeOf,
  HDR: () => PLAIN_HDR,
};
