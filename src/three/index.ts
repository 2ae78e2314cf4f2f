export type { MaterialAsset } from '../format/material.ts';
export { loadMaterial } from './asset/material.ts';
export { type BlitOptions, blit } from './blit.ts';
export { globals } from './globals.ts';
export { UnityMaterial, type UnityMaterialOptions } from './material.ts';
export { UnityPass, type UnityPassOptions } from './pass.ts';
export type { UniformValue } from './values/uniform-value.ts';
