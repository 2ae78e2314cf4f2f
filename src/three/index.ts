export type { MaterialAsset } from '../format/material.ts';
export { loadMaterial } from './asset/material.ts';
export { type BlitOptions, blit } from './blit.ts';
export {
  DistortMaterial,
  type DistortMaterialOptions,
  LitMaterial,
  type LitMaterialOptions,
  RipplesMaterial,
  type RipplesMaterialOptions,
  SpriteSheetMaterial,
  type SpriteSheetMaterialOptions,
  WavesMaterial,
  type WavesMaterialOptions,
} from './effects/materials.ts';
export {
  DistortPass,
  type DistortPassOptions,
  EmittersPass,
  type EmittersPassOptions,
  RipplesPass,
  type RipplesPassOptions,
  WavesPass,
  type WavesPassOptions,
} from './effects/passes.ts';
export type { PoolOptions } from './effects/pool/options.ts';
export { Pool } from './effects/pool/pool.ts';
export { type DropOptions, RippleSurface, type RippleSurfaceOptions } from './effects/ripples/surface.ts';
export { SeaMaterial } from './effects/sea/material.ts';
export type { SeaOptions } from './effects/sea/options.ts';
export { Sea } from './effects/sea/sea.ts';
export type { SplashOptions } from './effects/water/drops.ts';
export type { FloatHandle, FloatOptions } from './effects/water/float.ts';
export { globals } from './globals.ts';
export { UnityMaterial, type UnityMaterialOptions } from './material.ts';
export { UnityPass, type UnityPassOptions } from './pass.ts';
export type { UniformValue } from './values/uniform-value.ts';
