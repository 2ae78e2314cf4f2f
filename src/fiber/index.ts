export { DistortMaterial, LitMaterial, RipplesMaterial, SpriteSheetMaterial, WavesMaterial } from './materials.ts';
export { DistortPass, EmittersPass, RipplesPass, UnityPass, WavesPass } from './passes.ts';
export { RippleSurface } from './ripple-surface.ts';
export { UnityMaterial } from './unity-material.ts';
export { Floating, Pool, Sea, SeaMaterial } from './water.ts';
