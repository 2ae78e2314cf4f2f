import type { CompiledShader, SamplerState } from './shader.ts';

export const MATERIAL_VERSION = 1;

export interface TextureAsset extends SamplerState {
  url: string;
  /** The wrap mode along v, where it differs from `wrap`. */
  wrapV?: SamplerState['wrap'];
  mipmaps: boolean;
  /** Whether it holds sRGB colours, which a Linear shader decodes. If absent, it does unless it is a normal map. */
  srgb?: boolean;
}

/** A Unity `.mat` file with its compiled shader: plain JSON. */
export interface MaterialAsset {
  version: typeof MATERIAL_VERSION;
  shader: CompiledShader;
  /** By Unity name. The tiling and offset of `_MainTex` are `_MainTex_ST`. */
  values: Record<string, number | number[]>;
  textures: Record<string, TextureAsset>;
  /** Without them, those that the values turn on. */
  keywords?: string[];
  /** Overrides the shader's `Queue`. */
  queue?: number;
}
