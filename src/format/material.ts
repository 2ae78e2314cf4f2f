import type { CompiledShader, SamplerState } from './shader.ts';

export const MATERIAL_VERSION = 1;

/** What Unity's importer does to an image's pixels, in the order of these fields. */
export interface TextureImport {
  /** In place of the file's own alpha: 1, or the mean of red, green and blue. */
  alpha?: 'none' | 'gray';
  /** Clear pixels take the colour of their nearest neighbours, so that filtering leaves no dark rim. */
  bleed?: true;
  /** The source of each channel: `r`, `g`, `b` or `a`, in capitals for one minus it, or `0` or `1`. */
  swizzle?: string;
  /** How each side of a 2D texture is rounded to a power of two. */
  powerOfTwo?: 'nearest' | 'larger' | 'smaller';
  maxSize?: number;
  /** The image holds heights, which become normals. `smooth` is Sobel's filter. */
  heights?: { bumpiness: number; smooth: boolean };
  /** Blue is worked out from red and green, as it is for Unity's two-channel normal maps. */
  normalMap?: true;
  /** How a cube map is laid out. `auto` goes by the image's shape. */
  cube?: 'auto' | 'panorama' | 'sphere';
  /** The grid of slices of a 3D or array texture. */
  slices?: [columns: number, rows: number];
}

export interface TextureAsset extends SamplerState {
  url: string;
  /** The wrap mode along v, where it differs from `wrap`. */
  wrapV?: SamplerState['wrap'];
  mipmaps: boolean;
  /** Whether it holds sRGB colours, which a Linear shader decodes. If absent, it does unless it is a normal map. */
  srgb?: boolean;
  anisotropy?: number;
  import?: TextureImport;
}

/** A Unity `.mat` file with its compiled shader: plain JSON. */
export interface MaterialAsset {
  /** The version of this format. */
  version: typeof MATERIAL_VERSION;
  /** The shader that the material names. */
  shader: CompiledShader;
  /** By Unity name. The tiling and offset of `_MainTex` are `_MainTex_ST`. */
  values: Record<string, number | number[]>;
  /** By Unity name. */
  textures: Record<string, TextureAsset>;
  /** Without them, those that the values turn on. */
  keywords?: string[];
  /** Overrides the shader's `Queue`. */
  queue?: number;
  /** The `LightMode`s that the material turns off. `shader` already lacks those passes. */
  disabledPasses?: string[];
}
