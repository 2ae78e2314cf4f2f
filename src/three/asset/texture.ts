import {
  ClampToEdgeWrapping,
  CubeTexture,
  Data3DTexture,
  DataArrayTexture,
  DataTexture,
  DataUtils,
  HalfFloatType,
  LinearFilter,
  LinearMipmapLinearFilter,
  LinearMipmapNearestFilter,
  MirroredRepeatWrapping,
  NearestFilter,
  NearestMipmapNearestFilter,
  RepeatWrapping,
  RGBAFormat,
  SRGBColorSpace,
  Texture,
  type TextureDataType,
  UnsignedByteType,
} from 'three';
import type { TextureAsset, TextureImport } from '../../format/material.ts';
import type { ColorSpace, TextureDimension } from '../../format/shader.ts';
import { decodeFile, encoded } from './image.ts';
import { changesPixels, importPixels } from './importer.ts';
import { cubeFaces, slicesOf } from './layouts.ts';
import { AS_STORED, isFloat, type Pixels, pixelsOf, upsideDown } from './pixels.ts';

export type Sampling = Omit<TextureAsset, 'url'>;

const WRAPS = { repeat: RepeatWrapping, clamp: ClampToEdgeWrapping, mirror: MirroredRepeatWrapping };
const FILTERS = {
  point: { near: NearestFilter, far: NearestMipmapNearestFilter },
  linear: { near: LinearFilter, far: LinearMipmapNearestFilter },
  trilinear: { near: LinearFilter, far: LinearMipmapLinearFilter },
};

/** Floats go as halves, which every GPU can filter. */
function storageOf(layers: Pixels[]): { data: Uint8Array | Uint16Array; type: TextureDataType } {
  const { length } = layers[0].data;
  const isHalf = isFloat(layers[0]);
  const data = new (isHalf ? Uint16Array : Uint8Array)(length * layers.length);
  const toHalf = (value: number): number => DataUtils.toHalfFloat(Math.max(-65504, Math.min(value, 65504)));
  for (const [at, layer] of layers.entries()) data.set(isHalf ? layer.data.map(toHalf) : layer.data, at * length);
  return { data, type: isHalf ? HalfFloatType : UnsignedByteType };
}

function flat(pixels: Pixels): DataTexture {
  const { data, type } = storageOf([pixels]);
  return new DataTexture(data, pixels.width, pixels.height, RGBAFormat, type);
}

function layered(
  Kind: typeof Data3DTexture | typeof DataArrayTexture,
  pixels: Pixels,
  settings: TextureImport,
): Texture {
  const slices = slicesOf(pixels, settings.slices);
  const { data, type } = storageOf(slices);
  return Object.assign(new Kind(data, slices[0].width, slices[0].height, slices.length), { type });
}

const LAYOUTS: Record<TextureDimension, (pixels: Pixels, settings: TextureImport) => Texture> = {
  '2d': (pixels, settings) => flat(upsideDown(importPixels(pixels, settings))),
  cube(pixels, settings) {
    const faces = cubeFaces(pixels, settings.cube).map((face) => flat(importPixels(face, settings)));
    return Object.assign(new CubeTexture(faces), { type: faces[0].type });
  },
  '3d': (pixels, settings) => layered(Data3DTexture, importPixels(pixels, { ...settings, ...UNSIZED }), settings),
  '2dArray': (pixels, settings) =>
    layered(DataArrayTexture, importPixels(pixels, { ...settings, ...UNSIZED }), settings),
};

/** A sheet of slices must keep its size, or they would blur into one another. */
const UNSIZED = { maxSize: undefined, powerOfTwo: undefined };

export async function toTexture(
  image: ImageBitmap | Pixels,
  sampling: Sampling,
  dimension: TextureDimension = '2d',
): Promise<Texture> {
  const settings = sampling.import ?? {};
  if ('data' in image) return sampled(LAYOUTS[dimension](image, settings), sampling);
  if (dimension !== '2d' || changesPixels(image, settings)) return toTexture(pixelsOf(image), sampling, dimension);
  // WebGL does not flip a bitmap as it uploads it.
  return sampled(new Texture(await createImageBitmap(image, { ...AS_STORED, imageOrientation: 'flipY' })), sampling);
}

/** A file as Unity imports it for a project in that colour space. */
export async function importTexture(
  file: Blob,
  sampling: Sampling,
  dimension: TextureDimension = '2d',
  colorSpace: ColorSpace = 'gamma',
): Promise<Texture> {
  const image = await decodeFile(file);
  const holdsLight = 'data' in image && isFloat(image);
  const isColor = sampling.srgb ?? !sampling.import?.normalMap;
  const texture = await toTexture(
    holdsLight && isColor && colorSpace === 'gamma' ? encoded(image) : image,
    sampling,
    dimension,
  );
  if (!holdsLight && isColor && colorSpace === 'linear') texture.colorSpace = SRGBColorSpace;
  return texture;
}

export function sampled<T extends Texture>(
  texture: T,
  { wrap, wrapV = wrap, filter, mipmaps, anisotropy = 1 }: Sampling,
): T {
  texture.wrapS = WRAPS[wrap];
  texture.wrapT = WRAPS[wrapV];
  texture.magFilter = FILTERS[filter].near;
  texture.minFilter = FILTERS[filter][mipmaps ? 'far' : 'near'];
  texture.anisotropy = anisotropy;
  texture.generateMipmaps = mipmaps;
  texture.needsUpdate = true;
  return texture;
}
